in vec2 vCorner;
in vec3 vLight;

void main() {
  float light = falloff(vCorner);
  // A brighter heart inside a wide skirt reads as light; a single bell reads as fog.
  pixel = vec4(vLight * light * (0.4 + 0.6 * light * light), 0.0);
}
