#include colour.glsl

// One row of a figure. A row holds the eight cells of its left half, in three bits each.

out float vCellX;
// The cells, as two halves that are small enough to survive interpolation; and the opacity.
out vec3 vCells;
out vec3 vPrimary;
out vec3 vSecondary;
out vec3 vGlow;
out vec4 vTint;

vec2 placeCorner(Sprite row, vec2 corner) {
  vCellX = corner.x * 8.0;
  vCells = vec3(row.outer, row.inner, row.opacity);
  vPrimary = unpackColour(row.primary) * row.light;
  vSecondary = unpackColour(row.secondary) * row.light;
  vGlow = unpackColour(row.glow);
  vTint = vec4(unpackColour(row.tint), row.tintStrength);
  return vec2(row.x + vCellX * row.scale, corner.y < 0.0 ? row.top : row.bottom);
}
