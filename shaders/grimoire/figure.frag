uniform sampler2D uImage;

NOPERSPECTIVE in vec2 vTexture;
NOPERSPECTIVE in vec4 vTint;
NOPERSPECTIVE in float vTintOnBlack;
NOPERSPECTIVE in float vOpacity;

void main() {
  vec4 drawn = texture(uImage, vTexture);
  float brightness = mix(max(drawn.r, max(drawn.g, drawn.b)), drawn.a, vTintOnBlack);
  pixel = vec4(mix(drawn.rgb, vTint.rgb * brightness, vTint.a), drawn.a) * vOpacity;
}
