out vec2 vOnSheet;
out vec2 vPosition;
out float vOpacity;

// A rasteriser may round a corner to a grid with as few as this many steps in a pixel.
const float SUBPIXELS = 16.0;

vec2 placeCorner(Sprite prop, vec2 corner) {
  vec2 centre = vec2(prop.x, prop.y);
  vec2 axis = vec2(cos(prop.angle), sin(prop.angle));
  mat2 turn = mat2(axis.x, axis.y, -axis.y, axis.x);
  vec2 outer = centre + turn * (corner * (vec2(prop.halfWidth, prop.halfHeight) + 0.5 / uPixelsPerUnit));
  // The corner is rounded here, before its place on the sheet is worked out. Otherwise the rasteriser's own
  // rounding would stretch a small mark and make the mark twinkle.
  vPosition = round(outer * uPixelsPerUnit * SUBPIXELS) / (uPixelsPerUnit * SUBPIXELS);
  vec2 local = (vPosition - centre) * turn;
  vOnSheet = 0.5 + 0.5 * vec2(prop.sheetX + local.x, -local.y) / vec2(SHEET_HALF_WIDTH, SHEET_HALF_HEIGHT);
  vOpacity = prop.opacity;
  return vPosition;
}
