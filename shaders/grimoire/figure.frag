uniform sampler2D uImage;

in vec2 vTexture;
in vec4 vTint;
in float vTintOnBlack;
in float vOpacity;

void main() {
  vec4 drawn = texture(uImage, vTexture);
  float brightness = mix(max(drawn.r, max(drawn.g, drawn.b)), drawn.a, vTintOnBlack);
  pixel = vec4(mix(drawn.rgb, vTint.rgb * brightness, vTint.a), drawn.a) * vOpacity;
}
