uniform sampler2D uImage;

in vec2 vTexture;

// This lies between the reflectance of the paper and the reflectance of what is drawn on the paper.
const float REFLECTANCE = 0.4;

void main() {
  vec3 light = MAX_LIGHT * vec3(texture(uImage, vTexture).rg, texture(uImage, vTexture + vec2(0.0, 0.5)).r);
  // Blending can multiply the picture by only one number. The weakest channel of the light is that number.
  // What the other channels have beyond it is added.
  float grey = min(1.0, min(light.r, min(light.g, light.b)));
  pixel = vec4((light - grey) * REFLECTANCE, 1.0 - grey);
}
