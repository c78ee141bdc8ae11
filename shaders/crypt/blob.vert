// In the pile scene a software renderer pays as much for one float of a varying as for twenty instructions, and more
// for a uniform. So there are only eight.

// Position on the body, which is the unit circle. Then in pixels: how far below the middle of the bar, and how far inside its filled part.
NOPERSPECTIVE out vec4 vPlace;
// The middle of its face, on the body. Its radius in pixels. Then 1 for a brute, plus its flash as a fraction.
NOPERSPECTIVE out vec4 vLook;

// Keeps the fraction clear of 0, so that interpolation error cannot change the whole part.
const float MIN_FRACTION = 0.0005;

vec2 placeCorner(Sprite blob, vec2 corner) {
  float isBrute = floor(blob.kindAndWalkCycle);
  float walkCycle = fract(blob.kindAndWalkCycle);
  float health = floor(blob.healthAndFlash) / FULL_HEALTH;
  float radius = mix(CRAWLER_RADIUS, BRUTE_RADIUS, isBrute);
  vec2 centre = vec2(blob.x, blob.y);

  float halfPixel = 0.5 / uPixelsPerUnit;
  float squash = SQUASH * sin(2.0 * PI * walkCycle);
  vec2 halfSize = radius * vec2(1.0 + squash, 1.0 - squash);
  float top = -(radius + BAR_LIFT + BAR_HALF_HEIGHT);
  vec4 outer = centre.xyxy + vec4(-halfSize.x - halfPixel, top - halfPixel, halfSize + halfPixel);

  // The quad is cut down to the box in which the blob is not hidden. That box lies on whole pixels, and with the
  // corners on them too the rasteriser rounds nothing, so a cut moves nothing that is left.
  vec4 boxCorner = vec2(blob.left, blob.top).xyxy;
  vec4 inBox = clamp(outer, boxCorner, vec2(blob.right, blob.bottom).xyxy) - boxCorner;
  vec4 edges = floor(inBox * uPixelsPerUnit + 0.5);
  vec2 inPixels = edges.xy + (edges.zw - edges.xy) * (0.5 + 0.5 * corner);
  vec2 local = boxCorner.xy + inPixels / uPixelsPerUnit - centre;

  // The face turns toward the player, at the camera's centre.
  vec2 gaze = -centre / max(length(centre), 30.0);
  vec2 face = gaze * vec2(0.17, 0.15) - vec2(0.0, 0.05);
  vec2 onBar = vec2(local.y + radius + BAR_LIFT, radius * BAR_SHARE * (2.0 * health - 1.0) - local.x);
  vPlace = vec4(local / halfSize, onBar * uPixelsPerUnit);
  vLook = vec4(face, radius * uPixelsPerUnit, isBrute + MIN_FRACTION + 0.8 * fract(blob.healthAndFlash));
  return centre + local;
}
