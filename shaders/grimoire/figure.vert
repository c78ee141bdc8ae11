#include colour.glsl

// One row of a figure. A row holds the eight cells of its left half, in three bits each.

out float vAcross;
// The cells, as two halves that are small enough to survive interpolation; and the opacity.
out vec3 vCells;
out vec3 vFirst;
out vec3 vSecond;
out vec3 vGlow;
out vec4 vTint;

vec2 placeCorner(Sprite row, vec2 corner) {
  vAcross = corner.x * 8.0;
  vCells = vec3(row.outer, row.inner, row.opacity);
  vFirst = unpackColour(row.first) * row.light;
  vSecond = unpackColour(row.second) * row.light;
  vGlow = unpackColour(row.glow);
  vTint = vec4(unpackColour(row.tint), row.tinted);
  return vec2(row.x + vAcross * row.scale, corner.y < 0.0 ? row.top : row.bottom);
}
