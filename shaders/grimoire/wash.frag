// A hazard, as a wash of watercolour. Its style is the angle of its swirl.
//
// Each quad lies between the centres of four tiles, in the order of top left, top right, bottom left and bottom right.
// Its first four bits say which of them are hazard, and the rest which are not wall, so that a wash runs straight up to a wall.
// The pigment gathers where the blend is a half: on the tiles' edge, and within the Seeker's radius of their corners.

#include tile.glsl

void main() {
  vec2 point = vPlace.xy;
  vec2 share = vPlace.zw / TILE;
  vec4 weights = vec2(1.0 - share.x, share.x).xyxy * vec2(1.0 - share.y, share.y).xxyy;
  float blend = dot(weights, vLowBits) / max(dot(weights, vHighBits), 0.001);
  float waver = sin(point.x * 0.37 + 1.7 * sin(point.y * 0.29)) * sin(point.y * 0.43 + point.x * 0.11);
  blend += 0.16 * waver * blend * (1.0 - blend);

  float swirl = sin(point.x * 0.071 + point.y * 0.043 + 0.6 * waver + vStyle.a);
  float bleed = smoothstep(0.05, 0.5, blend);
  float body = smoothstep(0.37, 0.5, blend);
  float gathered = 1.0 - smoothstep(0.5, 0.9, blend);
  vec3 colour = vStyle.rgb * (1.0 - 0.22 * gathered * body);
  pixel = vec4(colour, 1.0) * (0.3 * bleed + body * (0.43 + 0.07 * swirl + 0.13 * gathered));
}
