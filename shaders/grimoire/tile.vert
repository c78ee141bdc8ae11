#include colour.glsl

// In the floor's pixels: from its corner, and from the tile's.
out vec4 vPixel;
// The tile's kind, which of its neighbours are alike, the tileset, and the time in seconds (below zero while the hazard is idle).
out vec4 vTile;
out vec3 vFloor;
out vec3 vWall;
out vec3 vHazard;

vec2 placeCorner(Sprite tile, vec2 corner) {
  vec2 within = (corner + 1.0) * 0.5 * TILE;
  vPixel = vec4(vec2(tile.column, tile.row) * TILE + within, within);
  vTile = vec4(tile.kind, tile.neighbours, tile.tileset, tile.seconds);
  vFloor = unpackColour(tile.ground);
  vWall = unpackColour(tile.wall);
  vHazard = unpackColour(tile.hazard);
  // From the tile's column and row alone, so that neighbours share an edge to the bit.
  return vPixel.xy - vec2(tile.cameraX, tile.cameraY);
}
