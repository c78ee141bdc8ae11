in vec2 vCorner;
in vec4 vLight;

void main() {
  float light = falloff(vCorner);
  // A brighter heart inside a wide skirt reads as light; a single bell reads as fog.
  pixel = vLight * light * (0.4 + 0.6 * light * light);
}
