#include palette.glsl

uniform sampler2D uImage;

in vec2 vOnSheet;
in vec2 vPosition;
in float vOpacity;

void main() {
  vec4 prop = texture(uImage, vOnSheet) * vOpacity;
  pixel = vec4(lightStone(prop.rgb, vPosition), prop.a);
}
