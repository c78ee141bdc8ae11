#include blob-shape.glsl

in vec3 vBody;
in vec3 vFace;
in vec4 vBar;
in vec3 vSkin;

const vec3 DARK = RGB(18, 10, 36);

void main() {
  float pixels = vBody.z;
  float fromCentre = length(vBody.xy);
  float inside = (1.0 - fromCentre) * pixels;
  float body = saturate(0.5 + inside);

  // Lit from the upper left, and ringed in shadow so that blobs stay apart in a crowd.
  vec2 fromLight = vBody.xy - vec2(-0.3, -0.45);
  float light = 1.12 - 0.27 * dot(fromLight, fromLight);
  light *= mix(0.42, 1.0, saturate(0.5 + inside - 0.9 * uPixelsPerUnit));

  vec2 inEye = vec2(abs(vFace.x) - 0.34, vFace.y);
  float eye = length(inEye * vec2(1.0, 0.74)) - 0.175;
  float brow = -0.5 * inEye.x - 0.86 * inEye.y - mix(1.0, 0.06, vFace.z);
  vec3 skin = mix(vSkin * light, DARK, saturate(0.5 - max(eye, brow) * pixels));

  float bar = boxDistance(vBar.xy, vec2(vBar.z, BAR_HALF_HEIGHT));
  vec3 gauge = mix(RGB(52, 44, 84), vSkin * 0.75 + 0.3, cover(max(bar + BAR_BORDER, vBar.w)));

  pixel = vec4(skin, 1.0) * body + vec4(gauge, 1.0) * cover(bar);
}
