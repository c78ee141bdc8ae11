// Closes every vertex shader. Before it come the layer's `Sprite` and its `placeCorner`, which takes
// a corner from (-1, -1) to (1, 1), sets the layer's varyings and returns where that corner lies.
//
// No layer declares a varying `flat`, which stalls Apple's Metal back end. One that is the same at every corner
// may be `FLAT`, which is `flat` in software and NOPERSPECTIVE elsewhere.

layout(location = 0) in vec4 aCorner;

uniform highp sampler2D uSprites;
uniform int uSpriteCount;
uniform mat4 uProjection;

vec4 readTexel(int texel) {
  // Unsigned, so that the division is a shift.
  uint line = uint(texel) / uint(TEXELS_PER_LINE);
  return texelFetch(uSprites, ivec2(texel & (TEXELS_PER_LINE - 1), line), 0);
}

void main() {
  int index = gl_InstanceID * QUADS_PER_BATCH + int(aCorner.w);
  vec2 position = placeCorner(readSprite(min(index, uSpriteCount - 1)), aCorner.xy);
  vec2 onScreen = (uProjection * vec4(position, 0.0, 1.0)).xy;
  // The spare quads of the last batch collapse to a point outside the picture.
  gl_Position = index < uSpriteCount ? vec4(onScreen, aCorner.z, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
