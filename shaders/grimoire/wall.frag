// A wall is bound like a book: tooled leather on top, and the edges of its leaves in front.
//
// The tile's low bits say on which sides the wall ends: right, below, left and above.
// The high bits say the same for the corners: below right, below left, above left and above right.

#include tile.glsl

// The wall's front is drawn inside the wall's own tile, so that the area that looks solid is the area that is
// solid.
const float HEIGHT = 6.0;
const vec3 INK = RGB(20, 13, 22);
const vec3 GILT = RGB(255, 204, 100);
const vec3 LEAVES = RGB(255, 238, 196);

float least(vec4 values) {
  vec2 pair = min(values.xy, values.zw);
  return min(pair.x, pair.y);
}

void main() {
  vec4 sides = vec4(TILE - vPlace.zw, vPlace.zw);
  vec4 open = sides + TILE * (1.0 - vLowBits);

  // The top ends where the front begins.
  vec4 topSides = sides - vec4(0.0, HEIGHT, 0.0, 0.0);
  float fromCorners = least(max(topSides, topSides.yzwx) + TILE * (1.0 - vHighBits));
  float depth = min(least(topSides + TILE * (1.0 - vLowBits)), fromCorners);

  vec2 diagonal = abs(fract(vec2(vPlace.x + vPlace.y, vPlace.x - vPlace.y) / TILE) - 0.5) * TILE * 0.7;
  float tooling = stroke(min(diagonal.x, diagonal.y), 0.5) * 0.1 + cover(length(diagonal) - 1.0) * 0.4;
  float gilding = stroke(depth - 2.6, 0.7) * 0.85 + tooling * saturate(depth - 4.0);
  float bevel = saturate(2.0 - min(open.z, open.w)) - 0.6 * saturate(2.0 - open.x);
  vec3 top = mix(vStyle.rgb * (1.0 + 0.5 * bevel), GILT, gilding);

  float rise = sides.y / HEIGHT;
  float leaf = 0.74 + 0.26 * abs(2.0 * fract(sides.y * 0.9) - 1.0);
  vec3 front = mix(LEAVES * leaf * (1.0 - 0.5 * rise * rise), vStyle.rgb * 0.7, cover(sides.y - 1.3));

  vec3 colour = mix(top, front, cover(open.y - HEIGHT));
  float outline = max(cover(min(least(open), fromCorners + TILE * vLowBits.y) - 0.6), stroke(open.y - HEIGHT, 0.7));
  pixel = vec4(mix(colour, INK, outline), 1.0);
}
