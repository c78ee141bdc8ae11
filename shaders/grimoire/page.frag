// Red is the ink of the text, and green the mottling of the paper.
uniform sampler2D uImage;

in vec2 vTexture;
in vec3 vPaper;

// Faint, so that the text never competes with the fight.
const vec3 FADED_INK = vec3(0.13, 0.16, 0.17);

void main() {
  vec2 page = texture(uImage, vTexture).rg;
  pixel = vec4(vPaper * (0.85 + 0.3 * page.g) * (1.0 - FADED_INK * page.r), 1.0);
}
