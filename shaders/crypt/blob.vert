// An enemy's body and its HP bar, on one quad.
//
// The varyings are 12 floats, which fill three vectors. A thirteenth float slows small blobs on llvmpipe.

// The position on the body, which is the unit circle.
out vec2 vOnBody;
// The position on the face. The middle of the face is the origin, and the unit is about a radius.
out vec2 vOnFace;
// In pixels. x is the distance inside the filled part of the bar, plus the half pixel of a smoothed edge.
// y is the distance below the bar's middle. z is half of the bar's height, and is negative for a scowl.
out vec3 vOnBar;
out vec3 vSkin;
out float vRadiusPixels;
out float vFlash;

const float FAR_FROM_BAR = 1000.0;

vec2 placeCorner(Sprite blob, vec2 corner) {
  float radius = blob.radius;
  vec2 centre = vec2(blob.x, blob.y);

  float halfPixel = 0.5 / uPixelsPerUnit;
  float squash = SQUASH * sin(2.0 * PI * blob.walkCycle);
  vec2 halfSize = radius * vec2(1.0 + squash, 1.0 - squash);
  float barY = -radius - BAR_LIFT * blob.barScale;
  float barHalfHeight = BAR_HALF_HEIGHT * blob.barScale;
  bool hasBar = blob.health < HEALTH_WITHOUT_BAR;
  float top = hasBar ? barY - barHalfHeight : -halfSize.y;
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
  vOnBody = local / halfSize;
  // A giant's face is small for its body, which makes the body look heavy. A mite's face fills its body.
  float faceScale = 0.85 + 0.15 * blob.barScale;
  vOnFace = (vOnBody - gaze * vec2(0.17, 0.15) + vec2(0.0, 0.05)) * vec2(1.0, 0.8) * faceScale;
  // A kind that is nearer a brute's size than a crawler's scowls.
  float mood = 2.0 * radius > CRAWLER_RADIUS + BRUTE_RADIUS ? -1.0 : 1.0;
  float filledTo = radius * BAR_SHARE * (2.0 * blob.health - 1.0);
  vOnBar = vec3(filledTo - local.x, hasBar ? local.y - barY : FAR_FROM_BAR, mood * barHalfHeight) * uPixelsPerUnit + vec3(0.5, 0.0, 0.0);
  vSkin = vec3((ivec3(blob.colour) >> ivec3(16, 8, 0)) & 255) / 255.0;
  vRadiusPixels = radius * uPixelsPerUnit;
  vFlash = blob.flash;
  return centre + local;
}
