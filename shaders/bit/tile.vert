// In the picture's pixels. xy is measured from the room's corner, and zw from the tile's corner.
out vec4 vPixel;
// The tile's kind, which of its neighbours are solid, the theme, and the time in seconds.
out vec4 vTile;

vec2 placeCorner(Sprite tile, vec2 corner) {
  vec2 within = (corner + 1.0) * 0.5 * TILE;
  vPixel = vec4(vec2(tile.column, tile.row) * TILE + within, within);
  vTile = vec4(tile.kind, tile.neighbours, tile.theme, tile.seconds);
  return vec2(tile.x, tile.y) + within;
}
