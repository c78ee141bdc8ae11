#include palette.glsl

out vec2 vCorner;
out vec3 vLight;

vec2 placeCorner(Sprite glow, vec2 corner) {
  vCorner = corner;
  vLight = VIOLET * glow.strength;
  return vec2(glow.x, glow.y) + corner * glow.radius;
}
