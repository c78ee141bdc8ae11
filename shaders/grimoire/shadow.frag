// What a wall or a prop casts on the page.

#include tile.glsl

void main() {
  pixel = vec4(vStyle.rgb, 1.0) * vStyle.a * smoothstep(0.0, 4.0, roundedDepth(4.0));
}
