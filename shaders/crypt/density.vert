out vec2 vOnImage;
// The position in grains of the shimmer.
out vec2 vOnGrains;
// How far the shimmer is through its cycle, from 0 to 1.
out float vShimmer;
out float vOpacity;

// A cell is cut into grains about this many pixels wide. Larger grains would show as squares.
const float GRAIN_PIXELS = 1.8;

vec2 placeCorner(Sprite image, vec2 corner) {
  vOnImage = 0.5 + 0.5 * corner;
  vec2 onCells = vOnImage * vec2(image.columns, image.rows);
  vOnGrains = onCells * max(1.0, round(image.cellSize * uPixelsPerUnit / GRAIN_PIXELS));
  vShimmer = image.tick / SHIMMER_TICKS;
  vOpacity = image.opacity;
  return vec2(image.left, image.top) + onCells * image.cellSize;
}
