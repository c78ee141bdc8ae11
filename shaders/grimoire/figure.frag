in float vCellX;
in vec3 vCells;
in vec3 vPrimary;
in vec3 vSecondary;
in vec3 vGlow;
in vec4 vTint;

void main() {
  int column = 7 - min(7, int(abs(vCellX)));
  // In the order of CELL_LETTERS in figures.ts.
  int cell = (int(round(column < 4 ? vCells.x : vCells.y)) >> (3 * (column & 3))) & 7;
  vec3 colour = RGB(20, 13, 22);
  if (cell == 1) colour = vPrimary;
  if (cell == 2) colour = vSecondary;
  if (cell == 3) colour = RGB(236, 226, 204);
  // Lit from the left.
  if (vCellX > 2.0) colour *= 0.84;
  if (cell == 5) colour = vGlow;
  if (cell < 6) colour = mix(colour, vTint.rgb, vTint.a);
  pixel = vec4(colour, 1.0) * (cell == 0 ? 0.0 : vCells.z);
}
