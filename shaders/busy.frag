// Work that no compiler can remove, for the profiler's check of its timer. The alpha of 0 blends each layer
// with the layers under it, so a GPU cannot skip a layer as hidden.

precision highp float;

out vec4 pixel;

void main() {
  vec3 value = gl_FragCoord.xyz;
  for (int turn = 0; turn < 16; turn++) value = sin(value.yzx + value);
  pixel = vec4(value, 0.0);
}
