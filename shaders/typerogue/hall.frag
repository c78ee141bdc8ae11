// A vaulted stone hall in one-point perspective, with scanlines.

in vec2 vPoint;
in vec3 vBackground;
in vec3 vColour;
in float vScroll;
in float vFlicker;

const vec2 HALF_SECTION = vec2(0.27, 0.135);

void main() {
  // The inverse depths of the wall, the vault and the floor along this ray. The largest value is the visible
  // surface.
  float wall = abs(vPoint.x) / HALF_SECTION.x;
  float vault = length(vPoint / vec2(HALF_SECTION.x, 0.19));
  float ground = vPoint.y / HALF_SECTION.y;
  float near = vPoint.y < 0.0 ? vault : max(wall, ground);
  bool isFloor = ground > wall;

  float along = 9.0 / max(near, 0.3) + vScroll;
  float across = isFloor ? 3.0 * vPoint.x / HALF_SECTION.x / near : 23.0 * vPoint.y / near;
  float stoneRow = floor(across);
  along += 0.5 * float(int(stoneRow) & 1);
  vec4 stone = cellNoise(ivec2(floor(along), stoneRow + (isFloor ? 40.0 : 20.0 * sign(vPoint.x))));
  vec2 toJoint = 0.5 - abs(fract(vec2(along, across)) - 0.5);
  float joint = 1.0 - smoothstep(0.0, 0.045, min(toJoint.x * 0.4 * near, toJoint.y));

  float fog = smoothstep(0.75, 1.7, near) * (1.0 - 0.75 * smoothstep(1.8, 4.0, near));
  vec2 fromTorch = vec2(abs(vPoint.x) - 0.43, vPoint.y + 0.02);
  float torch = falloff(fromTorch * 2.6) * vFlicker;
  float light = fog * (0.03 + 0.07 * stone.x + 0.2 * joint) * (1.0 + 3.0 * torch) + 0.1 * torch;
  // The floor is dimmed so that the words over it stay readable.
  if (isFloor) light *= 0.6;
  light += 0.1 * falloff(vPoint * vec2(4.0, 5.0));

  vec2 fromFlame = fromTorch * vec2(90.0 - 1700.0 * min(fromTorch.y, 0.0), 26.0 / vFlicker);
  light += 1.3 * falloff(fromFlame) + 0.4 * step(boxDistance(fromTorch - vec2(0.0, 0.05), vec2(0.012 - 0.12 * fromTorch.y, 0.026)), 0.0);
  float scanline = int(gl_FragCoord.y) % 3 == 0 ? 0.68 : 1.0;
  pixel = vec4(mix(vBackground, vColour, saturate(light * scanline)), 1.0);
}
