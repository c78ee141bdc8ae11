#include palette.glsl

out vec2 vCorner;
out vec4 vLight;

vec2 placeCorner(Sprite glow, vec2 corner) {
  vCorner = corner;
  // A little alpha makes many glows add up to lilac instead of white. It is too little to darken any stone.
  vLight = vec4(tintColour(glow.tint), 0.55) * glow.strength;
  return vec2(glow.x, glow.y) + vCorner * glow.radius;
}
