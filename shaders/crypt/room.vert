// In flagstones: how far inside the floor's top left corner, then how far inside its bottom right.
NOPERSPECTIVE out vec4 vInside;
NOPERSPECTIVE out vec2 vPosition;
// The same for every room, but in the pile scene a software renderer read it faster than a uniform.
NOPERSPECTIVE out float vPixelsPerStone;

vec2 placeCorner(Sprite room, vec2 corner) {
  vec2 halfSize = vec2(room.halfWidth, room.halfHeight);
  vec2 local = corner * (halfSize + WALL + 0.5 / uPixelsPerUnit);
  vInside = vec4(halfSize + local, halfSize - local) / FLAGSTONE;
  vPosition = vec2(room.x, room.y) + local;
  vPixelsPerStone = FLAGSTONE * uPixelsPerUnit;
  return vPosition;
}
