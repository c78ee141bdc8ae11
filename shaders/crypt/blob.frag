#include palette.glsl

NOPERSPECTIVE in vec4 vPlace;
NOPERSPECTIVE in vec4 vLook;

// In radii.
const float EYE_RADIUS = 0.2;
const float CRAWLER_BAR = BAR_HALF_HEIGHT / CRAWLER_RADIUS;
const float BRUTE_BAR = BAR_HALF_HEIGHT / BRUTE_RADIUS;

void main() {
  vec2 onBody = vPlace.xy;
  vec2 onBar = vPlace.zw;
  vec2 onFace = (onBody - vLook.xy) * vec2(1.0, 0.8);
  float pixels = vLook.z;
  float isBrute = floor(vLook.w);
  float flash = vLook.w - isBrute;

  // Near a circle of radius r, (d² - r²) / 2r is the distance to it. Square roots slowed the pile scene.
  // It makes the smoothed edge reach a little further in, which EDGE_PIXELS in silhouette.ts allows for.
  vec2 inEye = vec2(abs(onFace.x) - 0.39, onFace.y);
  float eye = (dot(inEye, inEye) - EYE_RADIUS * EYE_RADIUS) * (0.5 / EYE_RADIUS);
  float brow = 0.12 * isBrute - 0.17 - 1.12 * inEye.y - 0.42 * inEye.x;
  float squared = dot(onBody, onBody);
  float body = saturate(0.5 + (1.0 - squared) * (0.5 * pixels));
  float face = body * clamp(0.5 + max(eye, brow) * pixels, 0.14, 1.0);

  // Deeper toward the ground, with a neon rim that also keeps blobs apart in a crowd.
  float rim = squared * squared;
  rim = min(rim * rim, 1.0);
  float shade = (0.82 - 0.24 * onBody.y + 0.55 * rim) * face;
  float white = (0.2 * rim + flash) * face;

  float insideEnds = (BAR_SHARE / (1.0 + SQUASH) - abs(onBody.x)) * pixels;
  float insideEdges = (CRAWLER_BAR + (BRUTE_BAR - CRAWLER_BAR) * isBrute) * pixels - abs(onBar.x);
  float bar = saturate(0.5 + min(insideEnds, insideEdges));
  float filled = saturate(0.5 + onBar.y);

  // One colour, in two strengths, paints the body, the eyes and the bar.
  vec3 skin = CRAWLER_SKIN + (BRUTE_SKIN - CRAWLER_SKIN) * isBrute;
  pixel = vec4(skin * (shade + bar * (0.16 + 0.62 * filled)) + (white + bar * (0.1 + 0.06 * filled)), body + bar);
}
