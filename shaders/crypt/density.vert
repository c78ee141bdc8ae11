out vec2 vOnImage;
// x is the number of cells that one crawler covers. y is the tick. z is how much deep stacks pale, from 0 to
// 1.
out vec3 vStyle;

vec2 placeCorner(Sprite image, vec2 corner) {
  vOnImage = 0.5 + 0.5 * corner;
  float cells = PI * CRAWLER_RADIUS * CRAWLER_RADIUS / (image.cellSize * image.cellSize);
  // The two factors make this picture as bright as a picture of blobs. Blobs have a bar, and spill out of a
  // small cell.
  vStyle = vec3(cells * (1.15 + 0.5 * cells), image.tick, image.remoteness);
  return vec2(image.left, image.top) + vOnImage * vec2(image.columns, image.rows) * image.cellSize;
}
