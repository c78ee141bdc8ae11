// A floor and its wall. It has no branch and no integer maths, which in software were most of the ordinary
// scene's frame; the corner posts and the marks on the floor are props for the same reason.

#include palette.glsl

in vec2 vStones;
in vec2 vPosition;
in float vRoom;

const vec3 SLATE = RGB(23, 27, 50);

float floorShade(vec2 stone, float seed, vec2 fromJoint, float wallDistance) {
  float noise = fract(dot(stone, vec2(0.7548777, 0.5698403)) + seed * 0.0173);
  noise = fract(noise * noise * 37.0);
  float joint = cover(min(fromJoint.x, fromJoint.y) - 0.55);
  float wallShadow = max(0.0, 1.0 + wallDistance / 20.0);
  return mix(0.93 + 0.17 * noise, 0.74, joint) * (1.0 - 0.42 * wallShadow * wallShadow);
}

float wallShade(vec2 beyondFloor, vec2 fromJoint, float wallDistance) {
  // The wall's joints lie half way between the floor's.
  float along = mix(fromJoint.x, fromJoint.y, step(beyondFloor.y, beyondFloor.x));
  float joint = cover(FLAGSTONE / 2.0 - along - 0.5);
  float lip = cover(wallDistance - 1.3);
  return (0.92 - 0.03 * wallDistance + 0.26 * lip) * (1.0 - 0.36 * joint);
}

void main() {
  vec3 whole = floor(vRoom / vec3(1.0, 16.0, 256.0));
  vec2 stones = whole.xy - 16.0 * whole.yz;
  vec2 beyondFloor = max(-vStones, vStones - stones) * FLAGSTONE;
  float wallDistance = max(beyondFloor.x, beyondFloor.y);
  vec2 stone = floor(vStones);
  vec2 fromJoint = (0.5 - abs(vStones - stone - 0.5)) * FLAGSTONE;

  float onFloor = cover(wallDistance);
  float onWall = cover(wallDistance - WALL) - onFloor;
  vec3 colour = SLATE * (onFloor * floorShade(stone, whole.x, fromJoint, wallDistance));
  colour += MASONRY * (onWall * wallShade(beyondFloor, fromJoint, wallDistance));
  pixel = vec4(lightStone(colour, vPosition), onFloor + onWall) * min(1.0, uPixelsPerUnit / MIN_ROOM_SCALE - 1.0);
}
