out vec2 vLocal;
out float vShape;

vec2 placeCorner(Sprite prop, vec2 corner) {
  // A margin of one texel matches the half pixel that prop.vert adds, at the usual two texels a pixel.
  vLocal = corner * (vec2(prop.halfWidth, prop.halfHeight) + 1.0 / uPixelsPerUnit);
  vShape = prop.shape;
  return vec2(prop.sheetX, 0.0) + vLocal;
}
