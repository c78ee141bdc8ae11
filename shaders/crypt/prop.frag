#include palette.glsl

// The default is lowp, for which llvmpipe converts each texel to half floats and back, which slowed the pile scene.
uniform highp sampler2D uImage;

NOPERSPECTIVE in vec2 vOnSheet;
NOPERSPECTIVE in vec2 vPosition;
NOPERSPECTIVE in float vOpacity;

void main() {
  vec4 prop = texture(uImage, vOnSheet) * vOpacity;
  pixel = vec4(lightStone(prop.rgb, vPosition), prop.a);
}
