in float vAcross;
in vec3 vCells;
in vec3 vFirst;
in vec3 vSecond;
in vec3 vGlow;
in vec4 vTint;

void main() {
  int column = 7 - min(7, int(abs(vAcross)));
  // In the order of LETTERS in figures.ts.
  int cell = (int(round(column < 4 ? vCells.x : vCells.y)) >> (3 * (column & 3))) & 7;
  vec3 colour = cell == 1 ? vFirst : cell == 2 ? vSecond : cell == 3 ? RGB(236, 226, 204) : RGB(20, 13, 22);
  // Lit from the left.
  if (vAcross > 2.0) colour *= 0.84;
  if (cell == 5) colour = vGlow;
  if (cell < 6) colour = mix(colour, vTint.rgb, vTint.a);
  pixel = vec4(colour, 1.0) * (cell == 0 ? 0.0 : vCells.z);
}
