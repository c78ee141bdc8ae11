out vec2 vLocal;
out float vHeat;

vec2 placeCorner(Sprite cell, vec2 corner) {
  vLocal = corner * CELL_SIZE / 2.0;
  // The heat is logarithmic, and is full when the cell holds a thousand bodies.
  vHeat = saturate(log2(1.0 + cell.load) / 10.0);
  return vec2(cell.x, cell.y) + vLocal;
}
