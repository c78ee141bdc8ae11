// The swarm from afar. The image counts the crawlers in each cell in red, and the brutes in green.

#include palette.glsl

uniform sampler2D uImage;

in vec2 vOnImage;
in vec3 vStyle;

const float BRUTE_AREA = BRUTE_RADIUS * BRUTE_RADIUS / (CRAWLER_RADIUS * CRAWLER_RADIUS);
// The mean colour of a small blob, with its eyes, rim and bar, as a share of the skin's colour.
const float BLOB_SHADE = 0.97;

void main() {
  // How many times over each kind would cover this spot.
  vec2 layers = texture(uImage, vOnImage).rg * 255.0 * vStyle.x * vec2(1.0, BRUTE_AREA);
  float depth = layers.x + layers.y;
  float covered = 1.0 - exp(-depth);

  // The swarm shimmers as if bodies took turns on top. Each cell has its own phase in that cycle.
  vec2 cell = floor(vOnImage * vec2(textureSize(uImage, 0)));
  float phase = fract(dot(cell, vec2(0.7548777, 0.5698403)));
  phase = fract(97.0 * phase * phase + dot(cell, vec2(0.137, 0.293)));
  float turn = abs(2.0 * fract(phase + vStyle.y / SHIMMER_TICKS) - 1.0);

  // The mean of the two skins is a mauve that looks like neither kind. A deep spot therefore shows one skin
  // at a time, and shows each skin as often as that kind would lie on top.
  float bruteShare = layers.y / max(depth, 1e-6);
  float onTop = saturate(bruteShare * 4.0 - turn * 3.0);
  vec3 skin = mix(CRAWLER_SKIN, BRUTE_SKIN, mix(bruteShare, onTop, covered));
  skin *= BLOB_SHADE * (1.0 + (0.5 * abs(2.0 * fract(7.0 * phase + vStyle.y / SHIMMER_TICKS) - 1.0) - 0.25) * covered);
  // From too far away for any blobs, a deep stack looks like a thin crowd. The stack is therefore made paler
  // with its depth.
  skin = mix(skin, LAVENDER, vStyle.z * 0.7 * saturate(log2(depth / 4.0 + 1e-6) / 6.0));
  pixel = vec4(skin, 1.0) * covered;
}
