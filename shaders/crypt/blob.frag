#include palette.glsl

in vec4 vBody;
in vec2 vBar;
in vec2 vLook;

void main() {
  float isBrute = vLook.x;
  float pixels = (CRAWLER_RADIUS + (BRUTE_RADIUS - CRAWLER_RADIUS) * isBrute) * uPixelsPerUnit;
  float squared = dot(vBody.xy, vBody.xy);
  float body = saturate(0.5 + (1.0 - sqrt(squared)) * pixels);

  vec2 inEye = vec2(abs(vBody.z) - 0.39, vBody.w);
  float brow = 0.12 * isBrute - 0.17 - 0.42 * inEye.x - 1.12 * inEye.y;
  float face = body * clamp(0.5 + max(length(inEye) - 0.2, brow) * pixels, 0.14, 1.0);

  // Deeper toward the ground, with a neon rim that also keeps blobs apart in a crowd.
  float rim = min(squared * squared, 1.0);
  rim *= rim;
  float shade = (0.82 - 0.24 * vBody.y + 0.55 * rim) * face;
  float white = (0.2 * rim + 0.8 * vLook.y) * face;

  float beyondEnds = (abs(vBody.x) - BAR_SHARE / (1.0 + SQUASH)) * pixels;
  float bar = saturate(0.5 - max(beyondEnds, abs(vBar.x) - BAR_HALF_HEIGHT * uPixelsPerUnit));
  float filled = bar * saturate(0.5 - vBar.y);

  // One colour, in two strengths, paints the body, the eyes and the bar.
  vec3 skin = CRAWLER_SKIN + (BRUTE_SKIN - CRAWLER_SKIN) * isBrute;
  pixel = vec4(skin * (shade + 0.16 * bar + 0.62 * filled) + (white + 0.1 * bar + 0.06 * filled), body + bar);
}
