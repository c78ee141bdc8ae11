NOPERSPECTIVE out vec2 vOnSheet;
NOPERSPECTIVE out vec2 vPosition;
NOPERSPECTIVE out float vOpacity;

vec2 placeCorner(Sprite prop, vec2 corner) {
  vec2 local = corner * vec2(prop.halfWidth, prop.halfHeight);
  vOnSheet = 0.5 + 0.5 * vec2(prop.sheetX + local.x, -local.y) / vec2(SHEET_HALF_WIDTH, SHEET_HALF_HEIGHT);
  vec2 axis = vec2(cos(prop.angle), sin(prop.angle));
  vPosition = vec2(prop.x, prop.y) + mat2(axis.x, axis.y, -axis.y, axis.x) * local;
  vOpacity = prop.opacity;
  return vPosition;
}
