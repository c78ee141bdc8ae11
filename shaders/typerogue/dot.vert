out vec2 vLocal;
out vec4 vColour;
out float vRadius;

vec2 placeCorner(Sprite sprite, vec2 corner) {
  vLocal = corner * (sprite.radius + 0.5 / uPixelsPerUnit);
  vColour = vec4(sprite.red, sprite.green, sprite.blue, 1.0) * sprite.opacity;
  vRadius = sprite.radius;
  return vec2(sprite.x, sprite.y) + vLocal;
}
