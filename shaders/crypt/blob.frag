in vec3 vBody;
in vec3 vFace;
in vec4 vBar;
in vec4 vSkin;

const vec3 DARK = RGB(16, 8, 32);
const vec3 TRACK = RGB(46, 38, 76);

void main() {
  float pixels = vBody.z;
  float squared = dot(vBody.xy, vBody.xy);
  float body = saturate(0.5 + (1.0 - sqrt(squared)) * pixels);

  // Deeper toward the ground, with a neon rim that also keeps blobs apart in a crowd.
  float rim = squared * squared;
  rim *= rim;
  vec3 skin = vSkin.rgb * (0.82 - 0.24 * vBody.y + 0.55 * rim) + 0.2 * rim;

  vec2 inEye = vec2(abs(vFace.x) - 0.39, vFace.y);
  float eye = length(inEye * vec2(1.0, 0.8)) - 0.2;
  float brow = -0.42 * inEye.x - 0.9 * inEye.y - mix(0.17, 0.05, vFace.z);
  skin = mix(skin, DARK, saturate(0.5 - max(eye, brow) * pixels));

  float bar = length(vec2(max(abs(vBar.x) - vBar.z, 0.0), vBar.y)) - BAR_HALF_HEIGHT;
  vec3 gauge = mix(TRACK, vSkin.rgb * 0.8 + vSkin.a, cover(vBar.w));

  pixel = vec4(skin, 1.0) * body + vec4(gauge, 1.0) * cover(bar);
}
