// The shadow that a wall or a prop casts on the page. The tile's bits mean the same as in wall.frag.
// The tile's style is the shadow's opacity.

#include tile.glsl

const float SOFTNESS = 4.0;

void main() {
  vec4 sides = vec4(TILE - vPlace.zw, vPlace.zw);
  vec4 bySides = smoothstep(0.0, SOFTNESS, sides + TILE * (1.0 - vLowBits));
  vec4 byCorners = smoothstep(0.0, SOFTNESS, max(sides, sides.yzwx) + TILE * (1.0 - vHighBits));
  vec2 corners = min(byCorners.xy, byCorners.zw);
  float shade = min(bySides.x * bySides.y * bySides.z * bySides.w, min(corners.x, corners.y));
  pixel = vec4(vStyle.rgb, 1.0) * vStyle.a * shade;
}
