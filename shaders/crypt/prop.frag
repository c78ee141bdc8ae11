#include palette.glsl

uniform sampler2D uImage;

NOPERSPECTIVE in vec2 vOnSheet;
NOPERSPECTIVE in vec2 vPosition;
NOPERSPECTIVE in float vOpacity;

void main() {
  vec4 prop = texture(uImage, vOnSheet) * vOpacity;
  pixel = vec4(lightStone(prop.rgb, vPosition), prop.a);
}
