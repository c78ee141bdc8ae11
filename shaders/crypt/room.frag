// A room's floor and its wall. Lengths are in flagstones. The corner posts and the marks on the floor are
// props.

#include palette.glsl

in vec4 vInside;
in vec2 vPosition;

const vec3 SLATE = RGB(23, 27, 50);
// One world unit.
const float UNIT = 1.0 / FLAGSTONE;
// A wall's shadow fades quadratically to 0 at its reach. This is the square root of its darkness at the wall.
const float SHADOW_ROOT = sqrt(0.42);
const float SHADOW_REACH = 20.0 * UNIT;

// How much of this pixel a shape covers, given how many flagstones the pixel lies inside the shape's edge.
float coverInside(float depth) {
  return cover(-depth * FLAGSTONE);
}

// A value from 0 to 1 for a flagstone. The stone is numbered from all four walls, so each size of room has
// its own pattern.
float stoneNoise(vec4 stone) {
  // These factors were found by a search, so that no row or column of any room has a single shade.
  const vec4 STEPS = vec4(2.279, 4.62, 1.843, 0.916);
  float phase = dot(stone, STEPS);
  // A triangle wave has no jump, so a GPU's rounding errors cannot change a stone's shade by much.
  return abs(2.0 * fract(phase * phase) - 1.0);
}

float floorShade(float noise, vec2 fromMiddle, float fromWall) {
  float offJoint = coverInside(0.5 - 0.55 * UNIT - max(fromMiddle.x, fromMiddle.y));
  float wallShadow = max(0.0, SHADOW_ROOT - fromWall * (SHADOW_ROOT / SHADOW_REACH));
  return (0.74 + (0.19 + 0.17 * noise) * offJoint) * (1.0 - wallShadow * wallShadow);
}

float wallShade(vec2 fromMiddle, float fromWall) {
  // The wall's joints lie half way between the floor's joints. A wall is less than half a stone thick, so
  // `fromMiddle` comes near 0 only on the axis that runs along the wall.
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

  float opacity = min(1.0, uPixelsPerUnit / MIN_ROOM_SCALE - 1.0);
  float onFloor = coverInside(fromWall) * opacity;
  float onRoom = coverInside(fromWall + WALL * UNIT) * opacity;
  vec3 colour = SLATE * (onFloor * floorShade(noise, fromMiddle, fromWall));
  colour += MASONRY * ((onRoom - onFloor) * wallShade(fromMiddle, fromWall));
  pixel = vec4(lightStone(colour, vPosition), onRoom);
}
