// The swarm from afar. A texel's alpha is how many times over its cell is covered, as a share of FULL_DEPTH.
// Its colour is the skin of one of the cell's enemies, premultiplied by that alpha.

uniform sampler2D uImage;

in vec2 vOnImage;
in vec2 vOnGrains;
in float vShimmer;
in float vOpacity;

// The mean colour of a small blob, with its eyes, rim and bar, is this mix of its skin and white.
const float SKIN_SHARE = 0.92;
const float WHITE_SHARE = 0.04;

void main() {
  vec4 texel = texture(uImage, vOnImage);
  float covered = 1.0 - exp(-FULL_DEPTH * texel.a);

  // The swarm shimmers as if bodies took turns on top. Each grain has its own phase in that cycle.
  vec2 grain = floor(vOnGrains);
  float phase = fract(dot(grain, vec2(0.7548777, 0.5698403)));
  phase = fract(97.0 * phase * phase + dot(grain, vec2(0.137, 0.293)));
  float shimmer = 0.5 * abs(2.0 * fract(7.0 * phase + vShimmer) - 1.0) - 0.25;

  vec3 skin = texel.rgb * (SKIN_SHARE * (1.0 + shimmer * covered) / max(texel.a, 1e-6)) + WHITE_SHARE;
  pixel = vec4(skin, 1.0) * (covered * vOpacity);
}
