out vec2 vLocal;
out vec4 vColour;
out float vRadius;

vec2 placeCorner(Sprite speck, vec2 corner) {
  vLocal = corner * (speck.radius + 0.5 / uPixelsPerUnit);
  vColour = vec4(speck.red, speck.green, speck.blue, 1.0) * speck.opacity;
  vRadius = speck.radius;
  return vec2(speck.x, speck.y) + vLocal;
}
