// One tile of a wall, a wash or a shadow.

// In world units. xy is measured from the floor's corner, and zw from the tile's corner.
out vec4 vPlace;
// Eight bits that describe the neighbouring tiles. Each layer gives the bits its own meaning.
out vec4 vLowBits;
out vec4 vHighBits;
// The tile's colour, and a number to which each layer gives its own meaning.
out vec4 vStyle;

vec2 placeCorner(Sprite tile, vec2 corner) {
  vec2 inTile = (corner + 1.0) * 0.5 * TILE;
  vPlace = vec4(vec2(tile.column, tile.row) * TILE + inTile, inTile);
  ivec4 bits = ivec4(tile.bits);
  vLowBits = vec4((bits >> ivec4(0, 1, 2, 3)) & 1);
  vHighBits = vec4((bits >> ivec4(4, 5, 6, 7)) & 1);
  vStyle = vec4(tile.red, tile.green, tile.blue, tile.style);
  // Computed from the column and row, so that neighbours get bit-identical edges and no seams show.
  return vPlace.xy - vec2(tile.cameraX, tile.cameraY);
}
