out vec2 vLocal;
out vec2 vPosition;
out float vShape;

vec2 placeCorner(Sprite prop, vec2 corner) {
  vLocal = corner * vec2(prop.halfWidth, prop.halfHeight);
  vec2 axis = vec2(cos(prop.angle), sin(prop.angle));
  vPosition = vec2(prop.x, prop.y) + mat2(axis.x, axis.y, -axis.y, axis.x) * vLocal;
  vShape = prop.shape + 0.5;
  return vPosition;
}
