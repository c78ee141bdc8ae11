#include palette.glsl

out vec2 vCorner;
out vec4 vLight;

vec2 placeCorner(Sprite glow, vec2 corner) {
  vCorner = corner;
  // A trace of alpha, too little to darken any stone, makes many glows add up to lilac and not to white.
  vLight = vec4(tintColour(glow.tint), 0.55) * glow.strength;
  return vec2(glow.x, glow.y) + corner * glow.radius;
}
