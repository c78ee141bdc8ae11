// One chamber's page.

out vec2 vTexture;
out vec3 vPaper;

vec2 placeCorner(Sprite page, vec2 corner) {
  vTexture = (corner + 1.0) * 0.5;
  vPaper = vec3(page.red, page.green, page.blue);
  return (vec2(page.column, page.row) + vTexture) * PAGE_SIDE - vec2(page.cameraX, page.cameraY);
}
