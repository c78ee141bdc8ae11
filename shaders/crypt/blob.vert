// An enemy's body and its HP bar, on one quad.

// The position on the body, which is the unit circle.
out vec2 vOnBody;
// In pixels. x is the distance inside the filled part of the bar, and y is the distance below the bar's
// middle.
out vec2 vOnBar;
// The middle of the face, in the units of vOnBody.
out vec2 vFace;
out float vRadiusPixels;
out float vIsBrute;
out float vFlash;

vec2 placeCorner(Sprite blob, vec2 corner) {
  float radius = mix(CRAWLER_RADIUS, BRUTE_RADIUS, blob.kind);
  vec2 centre = vec2(blob.x, blob.y);

  float halfPixel = 0.5 / uPixelsPerUnit;
  float squash = SQUASH * sin(2.0 * PI * blob.walkCycle);
  vec2 halfSize = radius * vec2(1.0 + squash, 1.0 - squash);
  float top = -(radius + BAR_LIFT + BAR_HALF_HEIGHT);
  vec4 outer = centre.xyxy + vec4(-halfSize.x - halfPixel, top - halfPixel, halfSize + halfPixel);

  // The quad is cut down to the box in which the blob is not hidden. The box and the quad's corners both lie
  // on whole pixels. The rasteriser therefore rounds nothing, and the cut does not shift the part of the blob
  // that is left.
  vec4 boxCorner = vec2(blob.left, blob.top).xyxy;
  vec4 inBox = clamp(outer, boxCorner, vec2(blob.right, blob.bottom).xyxy) - boxCorner;
  vec4 edges = floor(inBox * uPixelsPerUnit + 0.5);
  vec2 inPixels = edges.xy + (edges.zw - edges.xy) * (0.5 + 0.5 * corner);
  vec2 local = boxCorner.xy + inPixels / uPixelsPerUnit - centre;

  // The face turns toward the player, at the camera's centre.
  vec2 gaze = -centre / max(length(centre), 30.0);
  vFace = gaze * vec2(0.17, 0.15) - vec2(0.0, 0.05);
  vOnBody = local / halfSize;
  vOnBar = vec2(radius * BAR_SHARE * (2.0 * blob.health - 1.0) - local.x, local.y + radius + BAR_LIFT) * uPixelsPerUnit;
  vRadiusPixels = radius * uPixelsPerUnit;
  vIsBrute = blob.kind;
  vFlash = blob.flash;
  return centre + local;
}
