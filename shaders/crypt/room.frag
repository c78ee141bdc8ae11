#include palette.glsl

in vec2 vLocal;
in vec2 vPosition;
in vec2 vHalfSize;
in float vPattern;

const float WALL = 8.0;
const float POST = 8.0;

const vec3 SLATE = RGB(23, 27, 50);
const vec3 DUST = RGB(74, 82, 124);
const vec3 MASONRY = RGB(66, 77, 110);

vec3 paveFloor(vec2 fromCorner, float wallDistance) {
  vec2 grid = fromCorner / FLAGSTONE;
  vec4 noise = cellNoise(ivec2(floor(grid)) + int(vPattern) * 16);
  vec2 inStone = (fract(grid) - 0.5) * FLAGSTONE;

  float joint = cover(FLAGSTONE / 2.0 - 0.55 - max(abs(inStone.x), abs(inStone.y)));
  vec3 stone = SLATE * mix(0.93 + 0.17 * noise.x, 0.74, joint);

  // One stone in four carries a speck of dust, and one in ten a mason's cross.
  vec2 fromMark = abs(inStone - (noise.yz - 0.5) * 20.0);
  float speck = max(fromMark.x, fromMark.y) - 0.8;
  float cross = max(min(fromMark.x, fromMark.y) - 0.4, speck - 1.7);
  float mark = noise.w < 0.35 ? cover(noise.w < 0.1 ? cross : speck) : 0.0;
  stone = mix(stone, DUST, 0.5 * mark);

  float wallShadow = saturate(1.0 + wallDistance / 20.0);
  return stone * (1.0 - 0.42 * wallShadow * wallShadow);
}

vec3 layWall(vec2 fromCorner, vec2 beyondFloor, float wallDistance) {
  float along = beyondFloor.x > beyondFloor.y ? fromCorner.y : fromCorner.x;
  float joint = cover(abs(fract(along / FLAGSTONE) - 0.5) * FLAGSTONE - 0.5);
  float lip = cover(wallDistance - 1.3);
  return MASONRY * (0.92 - 0.03 * wallDistance + 0.26 * lip) * (1.0 - 0.36 * joint);
}

void main() {
  vec2 fromCorner = vLocal + vHalfSize;
  vec2 beyondFloor = abs(vLocal) - vHalfSize;
  float wallDistance = max(beyondFloor.x, beyondFloor.y);
  vec2 inPost = abs(beyondFloor - WALL / 2.0);
  float postDistance = max(max(inPost.x, inPost.y), (inPost.x + inPost.y) * 0.6) - POST;

  vec3 stone = mix(
    layWall(fromCorner, beyondFloor, wallDistance),
    paveFloor(fromCorner, wallDistance),
    cover(wallDistance)
  );
  // A post's cap is a low pyramid, whose north and south faces catch different light.
  vec2 onCap = (beyondFloor - WALL / 2.0) * sign(vLocal);
  float cap = 0.62 + 0.3 * cover((onCap.x + onCap.y) * 0.7) + 0.14 * cover((onCap.y - onCap.x) * 0.7);
  stone = mix(stone, MASONRY * cap, cover(postDistance));
  pixel = vec4(lightStone(stone, vPosition), 1.0) * cover(min(wallDistance - WALL, postDistance));
}
