out vec2 vLocal;
out float vShape;

vec2 placeCorner(Sprite prop, vec2 corner) {
  // One texel of the sheet is half a pixel of the screen, which is the margin that prop.vert gives its quads.
  vLocal = corner * (vec2(prop.halfWidth, prop.halfHeight) + 1.0 / uPixelsPerUnit);
  vShape = prop.shape;
  return vec2(prop.sheetX, 0.0) + vLocal;
}
