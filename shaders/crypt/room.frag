// A floor and its wall, with lengths in flagstones. It has no branch and no integer maths, which in software were most
// of the ordinary scene's frame; the corner posts and the marks on the floor are props for the same reason.

#include palette.glsl

NOPERSPECTIVE in vec4 vInside;
NOPERSPECTIVE in vec2 vPosition;
NOPERSPECTIVE in float vPixelsPerStone;

const vec3 SLATE = RGB(23, 27, 50);
const vec3 BACKGROUND = vec3(BACKGROUND_RED, BACKGROUND_GREEN, BACKGROUND_BLUE);
// One world unit.
const float UNIT = 1.0 / FLAGSTONE;
// A wall's shadow fades quadratically to 0 at its reach. This is the square root of its darkness at the wall.
const float SHADOW_ROOT = sqrt(0.42);
const float SHADOW_REACH = 20.0 * UNIT;

// As `cover`, for how far a pixel lies inside an edge.
float coverInside(float depth) {
  return saturate(0.5 + depth * vPixelsPerStone);
}

// From 0 to 1. A stone is counted from all four walls, which gives each size of room a pattern of its own.
float stoneNoise(vec4 stone) {
  // Chosen by search, so that no row or column of any room is of one shade.
  const vec4 STEPS = vec4(2.279, 4.62, 1.843, 0.916);
  float phase = dot(stone, STEPS);
  return fract(phase * phase);
}

float floorShade(float noise, vec2 fromMiddle, float fromWall) {
  float offJoint = coverInside(0.5 - 0.55 * UNIT - max(fromMiddle.x, fromMiddle.y));
  float wallShadow = max(0.0, SHADOW_ROOT - fromWall * (SHADOW_ROOT / SHADOW_REACH));
  return (0.74 + (0.19 + 0.17 * noise) * offJoint) * (1.0 - wallShadow * wallShadow);
}

float wallShade(vec2 fromMiddle, float fromWall) {
  // The wall's joints lie half way between the floor's. A wall is under half a stone thick, so only the axis along it comes near 0.
  float joint = coverInside(0.5 * UNIT - min(fromMiddle.x, fromMiddle.y));
  float lip = coverInside(fromWall + 1.3 * UNIT);
  return (0.92 + 0.03 / UNIT * fromWall + 0.26 * lip) * (1.0 - 0.36 * joint);
}

void main() {
  vec4 stone = floor(vInside);
  float noise = stoneNoise(stone);
  vec2 fromMiddle = abs(vInside.xy - 0.5 - stone.xy);
  vec2 inside = min(vInside.xy, vInside.zw);
  float fromWall = min(inside.x, inside.y);

  float opacity = min(1.0, vPixelsPerStone * (UNIT / MIN_ROOM_SCALE) - 1.0);
  float onFloor = coverInside(fromWall) * opacity;
  float onRoom = coverInside(fromWall + WALL * UNIT) * opacity;
  vec3 colour = SLATE * (onFloor * floorShade(noise, fromMiddle, fromWall));
  colour += MASONRY * ((onRoom - onFloor) * wallShade(fromMiddle, fromWall));
  // The layer is opaque, so it smooths its own outline into the background.
  pixel = vec4(lightStone(colour, vPosition) + BACKGROUND * (1.0 - onRoom), 1.0);
}
