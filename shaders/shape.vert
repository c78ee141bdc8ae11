// xy is the distance along the stroke and across the stroke, from its start. zw is the stroke's direction.
out vec4 vPlace;
// The stroke's length, its radius at each end, and its style.
out vec4 vShape;
out vec4 vColour;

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
