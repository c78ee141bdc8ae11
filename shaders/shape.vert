// Along the stroke and across it, from its start; then its direction.
NOPERSPECTIVE out vec4 vPlace;
// Its length, its two radii and its style.
NOPERSPECTIVE out vec4 vShape;
NOPERSPECTIVE out vec4 vColour;

vec2 placeCorner(Sprite shape, vec2 corner) {
  vec2 from = vec2(shape.x, shape.y);
  vec2 span = vec2(shape.toX, shape.toY) - from;
  float size = length(span);
  vec2 forward = size > 0.001 ? span / size : vec2(1.0, 0.0);
  float margin = max(shape.radius, shape.toRadius) + 1.0 / uPixelsPerUnit;
  vec2 local = vec2(corner.x < 0.0 ? -margin : size + margin, corner.y * margin);
  vPlace = vec4(local, forward);
  vShape = vec4(size, shape.radius, shape.toRadius, shape.style);
  vColour = vec4(shape.red, shape.green, shape.blue, shape.opacity);
  return from + forward * local.x + vec2(-forward.y, forward.x) * local.y;
}
