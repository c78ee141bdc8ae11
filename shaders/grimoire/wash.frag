// A hazard, as a wash of watercolour. The tile's style is the angle of the swirl.
//
// Each quad lies between the centres of four tiles, in the order of top left, top right, bottom left and
// bottom right. The low bits say which of the four tiles are hazards. The high bits say which tiles are not
// walls, which lets a wash run straight up to a wall. The pigment gathers where the blend is a half. That
// line follows the tiles' edges, and cuts their corners by less than the Seeker's radius.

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
