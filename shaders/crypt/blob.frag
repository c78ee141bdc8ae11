#include palette.glsl

in vec2 vOnBody;
in vec2 vOnBar;
in vec2 vFace;
in float vRadiusPixels;
in float vIsBrute;
in float vFlash;

// These lengths are in radii of the body.
const float EYE_RADIUS = 0.2;
const float CRAWLER_BAR = BAR_HALF_HEIGHT / CRAWLER_RADIUS;
const float BRUTE_BAR = BAR_HALF_HEIGHT / BRUTE_RADIUS;

void main() {
  vec2 onFace = (vOnBody - vFace) * vec2(1.0, 0.8);

  vec2 inEye = vec2(abs(onFace.x) - 0.39, onFace.y);
  float eye = length(inEye) - EYE_RADIUS;
  float brow = 0.12 * vIsBrute - 0.17 - 1.12 * inEye.y - 0.42 * inEye.x;
  float squared = dot(vOnBody, vOnBody);
  float body = saturate(0.5 + (1.0 - sqrt(squared)) * vRadiusPixels);
  float face = body * clamp(0.5 + max(eye, brow) * vRadiusPixels, 0.14, 1.0);

  // The body darkens toward the ground. Its neon rim also keeps blobs apart in a crowd.
  float rim = squared * squared;
  rim = min(rim * rim, 1.0);
  float shade = (0.82 - 0.24 * vOnBody.y + 0.55 * rim) * face;
  float white = (0.2 * rim + vFlash) * face;

  float insideEnds = (BAR_SHARE / (1.0 + SQUASH) - abs(vOnBody.x)) * vRadiusPixels;
  float insideEdges = mix(CRAWLER_BAR, BRUTE_BAR, vIsBrute) * vRadiusPixels - abs(vOnBar.y);
  float bar = saturate(0.5 + min(insideEnds, insideEdges));
  float filled = saturate(0.5 + vOnBar.x);

  // The body, the eyes and the bar are each a mix of the skin's colour and white.
  vec3 skin = mix(CRAWLER_SKIN, BRUTE_SKIN, vIsBrute);
  pixel = vec4(skin * (shade + bar * (0.16 + 0.62 * filled)) + (white + bar * (0.1 + 0.06 * filled)), body + bar);
}
