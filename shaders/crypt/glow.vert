#include palette.glsl

out vec2 vCorner;
out vec4 vLight;

// Light below this level rounds to nothing on the canvas.
const float FAINTEST = 0.5 / 255.0;

vec2 placeCorner(Sprite glow, vec2 corner) {
  // The quad ends where the wide falloff fades from sight, so that no invisible pixel is shaded.
  float leastFalloff = FAINTEST / max(WIDE_SHARE * glow.strength, FAINTEST);
  // This is the inverse of `falloff`.
  vCorner = corner * sqrt(max(0.0, 1.0 - pow(leastFalloff, 1.0 / 3.0)));
  // A little alpha makes many glows add up to lilac instead of white. It is too little to darken any stone.
  vLight = vec4(tintColour(glow.tint), 0.55) * glow.strength;
  return vec2(glow.x, glow.y) + vCorner * glow.radius;
}
