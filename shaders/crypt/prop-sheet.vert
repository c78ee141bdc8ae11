NOPERSPECTIVE out vec2 vLocal;
NOPERSPECTIVE out float vShape;

vec2 placeCorner(Sprite prop, vec2 corner) {
  vLocal = corner * (vec2(prop.halfWidth, prop.halfHeight) + 0.5 / uPixelsPerUnit);
  // Half way between whole numbers, so that interpolation error cannot change the whole part.
  vShape = prop.shape + 0.5;
  return vec2(prop.sheetX, 0.0) + vLocal;
}
