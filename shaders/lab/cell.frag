in vec2 vLocal;
in float vHeat;

void main() {
  float border = cover(-boxDistance(vLocal, vec2(CELL_SIZE / 2.0)) - 0.7 / uPixelsPerUnit);
  vec3 colour = mix(RGB(70, 230, 220), RGB(255, 214, 90), vHeat);
  pixel = vec4(colour, 1.0) * max(0.55 * border, 0.55 * sqrt(vHeat));
}
