in vec4 vPlace;
in vec4 vShape;
in vec4 vColour;

const vec2 TO_LIGHT = vec2(-0.5, -0.8);
// A hard edge often runs exactly through a pixel's centre. This margin keeps rounding errors from deciding
// that pixel.
const float ON_THE_EDGE = 0.001;

void main() {
  float share = saturate(vPlace.x / max(vShape.x, 0.001));
  float radius = mix(vShape.y, vShape.z, share);
  vec2 offset = vec2(vPlace.x - share * vShape.x, vPlace.y);
  float style = round(vShape.w);
  if (style == GLOW) {
    pixel = vec4(vColour.rgb * falloff(offset / radius) * vColour.a, 0.0);
    return;
  }

  float distance = length(offset) - radius;
  if (style == RING) distance = abs(distance + 0.5) - 0.5;
  vec3 colour = vColour.rgb;
  if (style == SOLID) {
    vec2 normal = (vPlace.zw * offset.x + vec2(-vPlace.w, vPlace.z) * offset.y) / radius;
    float light = dot(normal, TO_LIGHT) - 0.45 * dot(normal, normal);
    if (HARD_EDGES > 0.0) light = floor(light * 2.4 + 0.5) / 2.4;
    colour *= 1.0 + 0.5 * light;
  }
  float coverage = HARD_EDGES > 0.0 ? step(distance, ON_THE_EDGE) : cover(distance);
  pixel = vec4(colour, 1.0) * coverage * vColour.a;
}
