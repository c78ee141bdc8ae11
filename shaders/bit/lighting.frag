// Full-screen lighting: darkness away from the player and at the edges, two shafts of moonlight, and a red
// vignette.

in vec4 vOffsets;
in vec4 vShafts;
in vec3 vParams;

const vec3 MOON = RGB(150, 178, 235);
const vec3 NIGHT = RGB(4, 3, 10);
const vec3 BLOOD = RGB(120, 4, 12);
const float SLANT = 0.55;

// A threshold from 0 to 1, from the 4 by 4 Bayer matrix.
float dither(ivec2 at) {
  int mixed = at.x ^ at.y;
  return (float(((mixed & 1) << 3) | ((at.y & 1) << 2) | (mixed & 2) | ((at.y & 2) >> 1)) + 0.5) / 16.0;
}

// The patch that a barred window throws on the floor, and the dusty beam that leads to it.
float moonlight(vec2 offset) {
  float across = offset.x - SLANT * offset.y;
  float isLit = step(abs(across), 15.0);
  float panes = step(abs(offset.y), 11.0) * step(1.6, mod(across + 15.8, 10.0)) * step(0.9, abs(offset.y));
  float streaks = 0.75 + 0.25 * sin(across * 0.55 + vParams.z * 0.5);
  float beam = step(offset.y, 11.0) * saturate(1.0 + offset.y / 125.0) * streaks;
  return isLit * (0.55 * panes + 0.36 * beam);
}

void main() {
  float threshold = dither(ivec2(gl_FragCoord.xy));
  float moon = moonlight(vShafts.xy) + moonlight(vShafts.zw);
  float edge = length(vOffsets.xy / vec2(200.0, 128.0));
  float fromBit = length(vOffsets.zw);
  float dark = 0.5 * smoothstep(22.0, 125.0, fromBit) + 0.42 * smoothstep(0.55, 1.15, edge) * smoothstep(15.0, 60.0, fromBit);
  dark = mix(dark * (1.0 - moon), 1.0, vParams.x);
  dark = floor(dark * 9.0 + threshold) / 9.0;
  float vignette = floor(vParams.y * smoothstep(0.45, 1.1, edge) * 5.0 + threshold) / 5.0;
  vec4 shade = paint(vec4(NIGHT, 1.0) * min(dark, 1.0), BLOOD, 0.7 * vignette);
  pixel = shade + vec4(MOON * floor(moon * (1.0 - vParams.x * vParams.x) * 7.0 + threshold) * 0.048, 0.0);
}
