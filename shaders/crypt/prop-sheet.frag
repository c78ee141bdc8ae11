// Each kind of prop, unlit. Furniture is kept flat and dim, so that it reads as floor and never as an
// obstacle.

#include palette.glsl

in vec2 vLocal;
in float vShape;

const vec3 SHADOW = RGB(8, 9, 20);
const vec3 STONE = RGB(35, 41, 69);
const vec3 STONE_EDGE = RGB(58, 67, 101);
const vec3 DUST = RGB(74, 82, 124);
const vec3 BONE = RGB(84, 88, 122);

vec4 castShadow(float distance, float spread) {
  float depth = saturate(1.0 - distance / spread);
  return vec4(SHADOW, 1.0) * 0.55 * depth * depth;
}

vec4 sigil(vec2 point) {
  float radius = length(point);
  float lines = stroke(radius - 60.0, 1.3) + stroke(radius - 50.0, 0.7) + stroke(radius - 27.0, 0.7);
  // Two squares, one turned, make an eight-pointed star inside the ring.
  vec2 folded = abs(point);
  lines += stroke(max(folded.x, folded.y) - 35.2, 0.7);
  lines += stroke((folded.x + folded.y) * sqrt(0.5) - 35.2, 0.7);

  const float RUNES = 24.0;
  float turn = atan(point.y, point.x) / (2.0 * PI) * RUNES;
  vec2 inRune = vec2((fract(turn) - 0.5) * 2.0 * PI * 55.0 / RUNES, radius - 55.0);
  // A rune is an upright stave with a twig or a chevron, on one side or on both.
  vec4 noise = step(0.5, cellNoise(ivec2(floor(turn), 7)));
  inRune = vec2(mix(inRune.x, abs(inRune.x), noise.x), inRune.y * (2.0 * noise.y - 1.0));
  inRune.y = mix(inRune.y, abs(inRune.y), noise.z);
  float stave = boxDistance(inRune, vec2(0.0, 2.9));
  float twig = segmentDistance(inRune, vec2(0.0, 2.6 * noise.w), vec2(2.2, 2.6 * (1.0 - noise.w)));
  lines += cover(min(stave, twig) - 0.35);
  return vec4(RGB(84, 66, 160), 1.0) * 0.5 * saturate(lines);
}

vec4 tomb(vec2 point) {
  vec2 folded = vec2(abs(point.x), point.y);
  // Widest at the shoulders, and narrowing toward head and foot.
  vec2 fromShoulder = folded - vec2(13.0, -12.0);
  float sides = max(dot(fromShoulder, vec2(0.926, -0.378)), dot(fromShoulder, vec2(0.99, 0.139)));
  float outline = max(sides, abs(point.y) - 26.0);
  float cross = min(
    boxDistance(point - vec2(0.0, -3.0), vec2(0.9, 12.0)),
    boxDistance(point - vec2(0.0, -8.5), vec2(5.5, 0.9))
  );
  vec4 colour = paint(castShadow(outline, 6.0), STONE_EDGE, cover(outline));
  colour = paint(colour, STONE * (1.0 - point.y * 0.006), cover(outline + 1.5));
  return paint(colour, STONE_EDGE * 1.1, cover(cross));
}

// The cracked stump of a column, on its plinth.
vec4 pillar(vec2 point) {
  float plinth = boxDistance(point, vec2(10.5));
  float shaft = max(plinth + 3.4, (abs(point.x) + abs(point.y)) * sqrt(0.5) - 7.1);
  vec4 colour = paint(castShadow(boxDistance(point - 2.0, vec2(9.5)), 6.0), STONE * 0.9, cover(plinth));
  colour = paint(colour, SHADOW, 0.5 * saturate((8.5 - length(point - 2.2)) / 2.0));
  colour = paint(colour, STONE_EDGE * (0.85 - 0.022 * (point.x + point.y)), cover(shaft));
  float crack = abs(point.x * 0.5 + point.y - 1.6 * abs(point.x - 1.0) * 0.5 + 0.5);
  return paint(colour, STONE * 0.8, cover(max(crack - 0.4, shaft)));
}

// A doorway whose steps go down into the void. The wall crosses it from y = -24 to -16.
vec4 stairs(vec2 point) {
  const float TREAD = 8.0;
  float depth = (point.y + 24.0) / TREAD;
  float flight = boxDistance(point - vec2(0.0, -0.5), vec2(16.0, 24.0));
  float riser = cover(abs(fract(depth + 0.5) - 0.5) * TREAD - 0.6);
  float light = saturate(1.0 - floor(max(depth, 0.0)) / 5.6);
  vec4 colour = vec4(STONE * mix(1.08 - 0.25 * fract(depth), 0.5, riser), 1.0) * light * light * cover(flight);
  float jamb = boxDistance(vec2(abs(point.x), point.y) - vec2(19.0, -20.0), vec2(4.0, 6.5));
  colour = paint(colour, RGB(71, 83, 119), cover(jamb));
  return paint(colour, RGB(44, 51, 73), cover(jamb + 1.6));
}

vec4 candle(vec4 colour, vec2 point, float height) {
  float wax = segmentDistance(point, vec2(0.0), vec2(0.0, -height)) - 1.5;
  colour = paint(colour, BONE * (0.72 - 0.45 * point.y / height), cover(wax));
  vec2 inFlame = point + vec2(0.0, height + 3.2);
  float rise = saturate(-inFlame.y / 3.8);
  float flame = length(inFlame + vec2(0.0, 3.8 * rise)) - 1.35 * (1.0 - rise);
  return paint(colour, LAVENDER * 0.85, cover(flame));
}

vec4 candles(vec2 point) {
  vec4 colour = vec4(BONE * 0.6, 1.0) * cover(length((point - vec2(0.0, 7.5)) * vec2(0.36, 1.0)) - 2.8);
  colour = candle(colour, point - vec2(0.4, 5.5), 8.0);
  colour = candle(colour, point - vec2(-4.2, 7.0), 3.2);
  return candle(colour, point - vec2(4.4, 7.5), 5.0);
}

vec4 bones(vec2 point) {
  vec2 folded = vec2(abs(point.x), point.y);
  float skull = min(length(point + vec2(0.0, 3.0)) - 5.6, boxDistance(point - vec2(0.0, 2.8), vec2(2.6, 1.8)) - 0.6);
  float sockets = min(length(folded - vec2(2.3, -1.8)) - 1.55, length((point - vec2(0.0, 1.2)) * vec2(1.0, 0.7)) - 0.6);
  float teeth = boxDistance(folded - vec2(1.0, 4.6), vec2(0.25, 1.2));

  vec2 onBone = abs(mat2(0.98, -0.2, 0.2, 0.98) * (point - vec2(1.0, 9.0)));
  float bone = min(boxDistance(onBone, vec2(7.0, 0.85)), length(onBone - vec2(7.0, 0.65)) - 1.2);
  return vec4(BONE, 1.0) * 0.55 * cover(min(max(skull, -min(sockets, teeth)), bone));
}

// A corner post. Its cap is a low pyramid, whose faces catch different amounts of light.
vec4 post(vec2 point) {
  vec2 folded = abs(point);
  float outline = max(max(folded.x, folded.y), (folded.x + folded.y) * 0.6) - 8.0;
  float cap = 0.62 + 0.3 * cover((point.x + point.y) * 0.7) + 0.14 * cover((point.y - point.x) * 0.7);
  return vec4(MASONRY * cap, 1.0) * cover(outline);
}

// Halving the lengths smooths each edge over two texels, which is usually one pixel. The coverage then adds
// up to the box's area wherever the pixels fall, so a small mark does not twinkle.
float coverBox(vec2 point, vec2 size) {
  return stroke(0.5 * point.x, 0.5 * size.x) * stroke(0.5 * point.y, 0.5 * size.y);
}

float masonsCross(vec2 point) {
  return coverBox(point, vec2(5.0, 0.8)) + coverBox(point, vec2(0.8, 5.0)) - coverBox(point, vec2(0.8));
}

vec4 floorMark(float coverage) {
  return vec4(DUST, 1.0) * 0.45 * coverage;
}

void main() {
  float shape = round(vShape);
  if (shape == SIGIL) pixel = sigil(vLocal);
  else if (shape == TOMB) pixel = tomb(vLocal);
  else if (shape == PILLAR) pixel = pillar(vLocal);
  else if (shape == STAIRS) pixel = stairs(vLocal);
  else if (shape == CANDLES) pixel = candles(vLocal);
  else if (shape == BONES) pixel = bones(vLocal);
  else if (shape == POST) pixel = post(vLocal);
  else if (shape == SPECK) pixel = floorMark(coverBox(vLocal, vec2(1.6)));
  else pixel = floorMark(masonsCross(vLocal));
}
