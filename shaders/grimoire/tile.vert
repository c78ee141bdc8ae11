// One tile of a wall, a wash or a shadow.

// In world units: xy from the floor's corner, and zw from the tile's.
NOPERSPECTIVE out vec4 vPlace;
// Eight bits about the tiles around it, whose meaning is the layer's.
NOPERSPECTIVE out vec4 vLowBits;
NOPERSPECTIVE out vec4 vHighBits;
// Its colour, and a number whose meaning is the layer's.
NOPERSPECTIVE out vec4 vStyle;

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
