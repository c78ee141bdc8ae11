// Furniture is kept flat and dim, so that it reads as floor and never as an obstacle.

#include palette.glsl

in vec2 vLocal;
in vec2 vPosition;
in float vShape;

// PROP_SHAPES in furniture.ts lists them in this order.
const int SIGIL = 0;
const int TOMB = 1;
const int PILLAR = 2;
const int STAIRS = 3;
const int CANDLES = 4;

const vec3 SHADOW = RGB(8, 9, 20);
const vec3 STONE = RGB(35, 41, 69);
const vec3 STONE_EDGE = RGB(58, 67, 101);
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
  vec4 noise = cellNoise(ivec2(floor(turn), 7)) - 0.5;
  float stem = segmentDistance(inRune, vec2(noise.x * 4.0, -2.4), vec2(noise.y * 4.0, 2.4));
  float twig = segmentDistance(inRune, vec2(-2.2, noise.z * 4.5), vec2(2.2, noise.w * 4.5));
  lines += stroke(min(stem, twig), 0.7);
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

// Square and broken off at the base: anything round would pass for an enemy.
vec4 pillar(vec2 point) {
  vec2 folded = abs(point);
  float plinth = boxDistance(point, vec2(10.0));
  float shaft = max(plinth + 3.0, (folded.x + folded.y) * sqrt(0.5) - 7.3);
  vec4 colour = paint(castShadow(plinth, 6.0), STONE * 0.92, cover(plinth));
  colour = paint(colour, STONE_EDGE, cover(shaft));
  return paint(colour, STONE * 1.2, cover(shaft + 1.4));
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
  colour = paint(colour, BONE * 1.15, cover(boxDistance(point + vec2(0.0, height / 2.0), vec2(1.5, height / 2.0))));
  vec2 inFlame = point + vec2(0.0, height + 2.4);
  return paint(colour, LAVENDER * 0.85, cover(length(inFlame * vec2(1.0, 0.55)) - 1.05));
}

vec4 candles(vec2 point) {
  vec4 colour = castShadow(length((point - vec2(0.0, 6.0)) * vec2(0.5, 1.0)) - 1.5, 3.5);
  colour = candle(colour, point - vec2(0.0, 5.0), 8.0);
  colour = candle(colour, point - vec2(-4.4, 6.5), 4.5);
  return candle(colour, point - vec2(4.4, 7.0), 3.0);
}

float bone(vec2 point, vec2 axis, float halfLength) {
  vec2 folded = abs(vec2(dot(point, axis), dot(point, vec2(-axis.y, axis.x))));
  return min(boxDistance(folded, vec2(halfLength, 0.8)), length(folded - vec2(halfLength, 1.0)) - 1.3);
}

vec4 bones(vec2 point) {
  float pile = min(bone(point - vec2(-2.0, -1.0), vec2(0.8, 0.6), 7.0), bone(point - vec2(3.0, 2.0), vec2(0.28, -0.96), 5.5));
  return vec4(BONE, 1.0) * 0.55 * cover(pile);
}

void main() {
  int shape = int(vShape);
  if (shape == SIGIL) pixel = sigil(vLocal);
  else if (shape == TOMB) pixel = tomb(vLocal);
  else if (shape == PILLAR) pixel = pillar(vLocal);
  else if (shape == STAIRS) pixel = stairs(vLocal);
  else if (shape == CANDLES) pixel = candles(vLocal);
  else pixel = bones(vLocal);
  pixel.rgb = lightStone(pixel.rgb, vPosition);
}
