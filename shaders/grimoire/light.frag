uniform sampler2D uImage;

NOPERSPECTIVE in vec2 vTexture;

// Between that of the paper and that of what lies on it.
const float REFLECTANCE = 0.4;

void main() {
  vec3 light = MAX_LIGHT * vec3(texture(uImage, vTexture).rg, texture(uImage, vTexture + vec2(0.0, 0.5)).r);
  // Blending can multiply by one number only. That takes the weakest colour, and the rest is added.
  float grey = min(1.0, min(light.r, min(light.g, light.b)));
  pixel = vec4((light - grey) * REFLECTANCE, 1.0 - grey);
}
