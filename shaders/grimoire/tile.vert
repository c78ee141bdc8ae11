#include colour.glsl

// The position in world pixels: xy from the floor's corner, and zw from the tile's.
out vec4 vPixel;
// The tile's kind, its neighbour bits, the tileset, and the time in seconds (below zero while the hazard is idle).
out vec4 vTile;
out vec3 vFloor;
out vec3 vWall;
out vec3 vHazard;

vec2 placeCorner(Sprite tile, vec2 corner) {
  vec2 inTile = (corner + 1.0) * 0.5 * TILE;
  vPixel = vec4(vec2(tile.column, tile.row) * TILE + inTile, inTile);
  vTile = vec4(tile.kind, tile.neighbours, tile.tileset, tile.seconds);
  vFloor = unpackColour(tile.ground);
  vWall = unpackColour(tile.wall);
  vHazard = unpackColour(tile.hazard);
  // Computed from the column and row, so that neighbours get bit-identical edges and no seams show.
  return vPixel.xy - vec2(tile.cameraX, tile.cameraY);
}
