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

// As `cover`, for how far a pixel lies inside an edge.
float coverInside(float depth) {
  return saturate(0.5 + depth * vPixelsPerStone);
}

// Counting the stone from both ends gives each width of room a pattern of its own.
float stoneNoise(vec3 stone) {
  float phase = dot(stone.xy, vec2(4.591, 3.466)) + stone.z;
  return fract(phase * phase);
}

float floorShade(float noise, vec2 fromMiddle, float fromWall) {
  float offJoint = coverInside(0.5 - 0.55 * UNIT - max(fromMiddle.x, fromMiddle.y));
  float wallShadow = max(0.0, 0.65 - fromWall * (0.65 / (20.0 * UNIT)));
  return (0.74 + (0.19 + 0.17 * noise) * offJoint) * (1.0 - wallShadow * wallShadow);
}

float wallShade(vec2 fromMiddle, float fromWall) {
  // The wall's joints lie half way between the floor's. It is too thin to reach the middle of a stone across it.
  float joint = coverInside(0.5 * UNIT - min(fromMiddle.x, fromMiddle.y));
  float lip = coverInside(fromWall + 1.3 * UNIT);
  return (0.92 + 0.03 / UNIT * fromWall + 0.26 * lip) * (1.0 - 0.36 * joint);
}

void main() {
  vec3 stone = floor(vInside.xyz);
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
