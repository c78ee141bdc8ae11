// All that is linear across the quad is worked out here, once a corner and not once a pixel.

// Position on the body, which is the unit circle, then the body's radius in pixels.
out vec3 vBody;
// Position on the face, then how far the brow cuts into the eyes.
out vec3 vFace;
// Position on the bar, its half width, and the distance beyond its filled part.
out vec4 vBar;
// The body's colour, then how brightly the bar is filled.
out vec4 vSkin;

const vec3 CRAWLER_SKIN = RGB(140, 78, 236);
const vec3 BRUTE_SKIN = RGB(200, 76, 112);

vec2 placeCorner(Sprite blob, vec2 corner) {
  float isBrute = floor(blob.kindAndGait);
  float gait = fract(blob.kindAndGait);
  float health = floor(blob.healthAndFlash) / FULL_HEALTH;
  float flash = fract(blob.healthAndFlash);
  float radius = mix(CRAWLER_RADIUS, BRUTE_RADIUS, isBrute);
  vec2 centre = vec2(blob.x, blob.y);

  float halfPixel = 0.5 / uPixelsPerUnit;
  float squash = SQUASH * sin(2.0 * PI * gait);
  vec2 halfSize = radius * vec2(1.0 + squash, 1.0 - squash);
  float top = -(radius + BAR_LIFT + BAR_HALF_HEIGHT);
  vec2 local = vec2(corner.x * halfSize.x, corner.y < 0.0 ? top : halfSize.y) + corner * halfPixel;
  vBody = vec3(local / halfSize, radius * uPixelsPerUnit);

  // The face turns toward the player, at the camera's centre.
  vec2 gaze = -centre / max(length(centre), 30.0);
  vFace = vec3(vBody.xy - gaze * vec2(0.17, 0.15) + vec2(0.0, 0.05), isBrute);

  float barHalfWidth = radius * 0.72;
  vBar = vec4(local.x, local.y + radius + BAR_LIFT, barHalfWidth - BAR_HALF_HEIGHT, local.x - barHalfWidth * (2.0 * health - 1.0));

  // A full bar is dim, so that the hurt ones stand out of a crowd.
  vSkin = vec4(mix(mix(CRAWLER_SKIN, BRUTE_SKIN, isBrute), vec3(1.2), flash), health < 1.0 ? 0.4 : 0.08);
  return centre + local;
}
