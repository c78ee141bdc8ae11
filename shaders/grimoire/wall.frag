// A wall is a closed book: tooled leather on top, and the edges of its leaves in front.
// A prop, whose style is 1, is a printer's block, with wood in front.

#include tile.glsl

const vec3 INK = RGB(20, 13, 22);
const vec3 GILT = RGB(255, 204, 100);
const vec3 LEAVES = RGB(255, 238, 196);
const vec3 WOOD = RGB(104, 66, 40);

void main() {
  float isProp = vStyle.a;
  float height = mix(WALL_HEIGHT, PROP_HEIGHT, isProp);
  vec4 sides = toSides();
  vec4 open = sides + TILE * (1.0 - vOpenSides);

  // The top ends where the front begins.
  vec4 topSides = sides - vec4(0.0, height, 0.0, 0.0);
  float fromCorners = least(max(topSides, topSides.yzwx) + TILE * (1.0 - vOpenCorners));
  float depth = min(least(topSides + TILE * (1.0 - vOpenSides)), fromCorners);

  vec2 diagonal = abs(fract(vec2(vPlace.x + vPlace.y, vPlace.x - vPlace.y) / TILE) - 0.5) * TILE * 0.7;
  float tooling = stroke(min(diagonal.x, diagonal.y), 0.5) * 0.1 + cover(length(diagonal) - 1.0) * 0.4;
  float gilding = stroke(depth - mix(2.6, 1.3, isProp), 0.7) * 0.85 + tooling * saturate(depth - 4.0) * (1.0 - isProp);
  float bevel = saturate(2.0 - min(open.z, open.w)) - 0.6 * saturate(2.0 - open.x);
  vec3 top = mix(vStyle.rgb * (1.0 + 0.5 * bevel), GILT, gilding);

  float rise = sides.y / height;
  float leaf = 0.74 + 0.26 * abs(2.0 * fract(sides.y * 0.9) - 1.0);
  vec3 leaves = LEAVES * leaf * (1.0 - 0.5 * rise * rise);
  vec3 front = mix(mix(leaves, vStyle.rgb * 0.7, cover(sides.y - 1.3)), WOOD * (0.6 + 0.4 * rise), isProp);

  vec3 colour = mix(top, front, cover(open.y - height));
  float outline = max(cover(min(least(open), fromCorners + TILE * vOpenSides.y) - 0.6), stroke(open.y - height, 0.7));
  pixel = vec4(mix(colour, INK, outline), 1.0);
}
