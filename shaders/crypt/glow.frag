in vec2 vCorner;
in vec4 vLight;

void main() {
  float light = falloff(vCorner);
  // A narrow falloff on top of a wide falloff looks like light. A single falloff looks like fog.
  pixel = vLight * (light * (WIDE_SHARE + (1.0 - WIDE_SHARE) * light * light));
}
