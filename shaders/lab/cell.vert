NOPERSPECTIVE out vec2 vLocal;
NOPERSPECTIVE out float vHeat;

vec2 placeCorner(Sprite cell, vec2 corner) {
  vLocal = corner * CELL_SIZE / 2.0;
  // Logarithmic, and full at a thousand.
  vHeat = saturate(log2(1.0 + cell.load) / 10.0);
  return vec2(cell.x, cell.y) + vLocal;
}
