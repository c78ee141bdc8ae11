// What a wall or a prop casts on the page. Its low bits are those of wall.frag, and its style is its opacity.

#include tile.glsl

const float SOFTNESS = 4.0;

void main() {
  vec4 toOpenSides = vec4(TILE - vPlace.zw, vPlace.zw) + TILE * (1.0 - vLowBits);
  vec2 shade = smoothstep(0.0, SOFTNESS, min(toOpenSides.xy, toOpenSides.zw));
  pixel = vec4(vStyle.rgb, 1.0) * vStyle.a * shade.x * shade.y;
}
