// A drawing from the layer's sheet, on a quad that just holds it.

out vec2 vTexture;
out vec4 vTint;
out float vTintOnBlack;
out float vOpacity;

vec2 placeCorner(Sprite figure, vec2 corner) {
  vec2 point = mix(vec2(figure.left, figure.top), vec2(figure.right, figure.bottom), (corner + 1.0) * 0.5);
  vTexture = 0.5 + vec2(0.5, -0.5) * (vec2(figure.sheetX, figure.sheetY) + point) / vec2(SHEET_HALF_WIDTH, SHEET_HALF_HEIGHT);
  vTint = vec4(figure.red, figure.green, figure.blue, figure.tintStrength);
  vTintOnBlack = figure.tintOnBlack;
  vOpacity = figure.opacity;
  vec2 fromPivot = (point - vec2(0.0, figure.pivotY)) * vec2(figure.width, figure.height);
  vec2 turn = vec2(cos(figure.angle), sin(figure.angle));
  return vec2(figure.x, figure.y + figure.pivotY) + mat2(turn, -turn.y, turn.x) * fromPivot;
}
