uniform sampler2D uImage;

in vec2 vTexture;
in vec4 vTint;
in float vOpacity;

void main() {
  vec4 drawn = texture(uImage, vTexture);
  pixel = vec4(mix(drawn.rgb, vTint.rgb * drawn.a, vTint.a), drawn.a) * vOpacity;
}
