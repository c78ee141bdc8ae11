// A hazard, as a wash of watercolour whose pigment has gathered at its edge. Its style is the angle of its swirl.
// The edge lies about a unit inside the tiles, and under three at a corner. That is less than the Seeker's radius, so they are plainly on the paint before it hurts.

#include tile.glsl

void main() {
  vec2 point = vPlace.xy;
  float waver = sin(point.x * 0.37 + 1.7 * sin(point.y * 0.29)) * sin(point.y * 0.43 + point.x * 0.11);
  float depth = roundedDepth(4.0) - 0.8 - 0.4 * waver;
  float swirl = sin(point.x * 0.071 + point.y * 0.043 + 0.5 * waver + vStyle.a);
  float edge = saturate(1.0 - depth / 4.5);
  vec3 colour = vStyle.rgb * (1.0 + 0.07 * swirl) * (1.0 - 0.4 * edge * edge);
  pixel = vec4(colour, 1.0) * smoothstep(-0.4, 1.4, depth) * (0.8 + 0.18 * edge);
}
