NOPERSPECTIVE in vec2 vCorner;
NOPERSPECTIVE in vec4 vLight;

void main() {
  float light = falloff(vCorner);
  // A narrow falloff on top of a wide one looks like light. One alone looks like fog.
  pixel = vLight * (light * (WIDE_SHARE + (1.0 - WIDE_SHARE) * light * light));
}
