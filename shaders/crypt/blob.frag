in vec2 vOnBody;
in vec2 vOnFace;
in vec3 vOnBar;
in vec3 vSkin;
in float vRadiusPixels;
in float vFlash;

// This length is in the units of vOnFace.
const float EYE_RADIUS = 0.2;

void main() {
  vec2 inEye = vec2(abs(vOnFace.x) - 0.39, vOnFace.y);
  float eye = length(inEye) - EYE_RADIUS;
  float brow = (vOnBar.z < 0.0 ? -0.05 : -0.17) - dot(inEye, vec2(0.42, 1.12));
  float squared = dot(vOnBody, vOnBody);
  float body = saturate(0.5 + (1.0 - sqrt(squared)) * vRadiusPixels);
  float face = body * clamp(0.5 + max(eye, brow) * vRadiusPixels, 0.14, 1.0);

  // The body darkens toward the ground. Its neon rim also keeps blobs apart in a crowd.
  float rim = squared * squared;
  rim = min(rim * rim, 1.0);
  float shade = (0.82 - 0.24 * vOnBody.y + 0.55 * rim) * face;
  float white = (0.2 * rim + vFlash) * face;

  float insideEnds = (BAR_SHARE / (1.0 + SQUASH) - abs(vOnBody.x)) * vRadiusPixels;
  float insideEdges = abs(vOnBar.z) - abs(vOnBar.y);
  float bar = saturate(0.5 + min(insideEnds, insideEdges));
  float filled = saturate(vOnBar.x);

  // The body, the eyes and the bar are each a mix of the skin's colour and white.
  pixel = vec4(vSkin * (shade + bar * (0.16 + 0.62 * filled)) + (white + bar * (0.1 + 0.06 * filled)), body + bar);
}
