#include palette.glsl

NOPERSPECTIVE out vec2 vCorner;
NOPERSPECTIVE out vec4 vLight;

// Less than this rounds to nothing on the canvas.
const float FAINTEST = 0.5 / 255.0;

vec2 placeCorner(Sprite glow, vec2 corner) {
  // The quad ends where the wide falloff fades from sight, which spares the pile scene a quarter of its glows' pixels.
  float leastFalloff = FAINTEST / max(WIDE_SHARE * glow.strength, FAINTEST);
  // The inverse of `falloff`.
  vCorner = corner * sqrt(max(0.0, 1.0 - pow(leastFalloff, 1.0 / 3.0)));
  // A trace of alpha, too little to darken any stone, makes many glows add up to lilac and not to white.
  vLight = vec4(tintColour(glow.tint), 0.55) * glow.strength;
  return vec2(glow.x, glow.y) + vCorner * glow.radius;
}
