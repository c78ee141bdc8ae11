NOPERSPECTIVE in vec2 vCorner;
NOPERSPECTIVE in vec4 vLight;

void main() {
  float light = falloff(vCorner);
  // A brighter heart inside a wide skirt reads as light; a single bell reads as fog.
  pixel = vLight * (light * (SKIRT + (1.0 - SKIRT) * light * light));
}
