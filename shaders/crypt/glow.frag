in vec2 vCorner;
in vec4 vLight;

// This share of the light falls off slowly. The rest is a narrow peak at the centre.
const float WIDE_SHARE = 0.4;

void main() {
  float light = falloff(vCorner);
  // A narrow falloff on top of a wide falloff looks like light. A single falloff looks like fog.
  pixel = vLight * (light * (WIDE_SHARE + (1.0 - WIDE_SHARE) * light * light));
}
