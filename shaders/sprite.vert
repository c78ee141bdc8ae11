// The end of every vertex shader. The layer's `Sprite` struct and its `placeCorner` function come before this
// file. `placeCorner` takes a corner from (-1, -1) to (1, 1), sets the layer's varyings and returns the
// corner's position.
//
// Do not declare a varying `flat`. It stalls Apple's Metal back end, and adds a geometry shader on Direct3D
// 11. A varying that carries a whole number must be rounded in the fragment shader, because interpolation is
// not exact.

layout(location = 0) in vec3 aCorner;

uniform highp sampler2D uSprites;
uniform int uSpriteCount;
uniform mat4 uProjection;

vec4 readTexel(int texel) {
  // The division is unsigned, so that it compiles to a shift.
  uint line = uint(texel) / uint(TEXELS_PER_LINE);
  return texelFetch(uSprites, ivec2(texel & (TEXELS_PER_LINE - 1), line), 0);
}

void main() {
  int index = gl_InstanceID * QUADS_PER_BATCH + int(aCorner.z);
  vec2 position = placeCorner(readSprite(min(index, uSpriteCount - 1)), aCorner.xy);
  vec2 onScreen = (uProjection * vec4(position, 0.0, 1.0)).xy;
  // The spare quads of the last batch collapse to a point outside the picture.
  gl_Position = index < uSpriteCount ? vec4(onScreen, 0.0, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
