// In flagstones from the floor's corner.
out vec2 vStones;
out vec2 vPosition;
// Three whole numbers in one varying, since the ordinary scene pays for each on nearly half its pixels:
// the pattern × 256, the flagstones down × 16, and the flagstones across.
out float vRoom;

vec2 placeCorner(Sprite room, vec2 corner) {
  vec2 halfSize = vec2(room.halfWidth, room.halfHeight);
  vec2 local = corner * (halfSize + WALL + 0.5 / uPixelsPerUnit);
  vStones = (local + halfSize) / FLAGSTONE;
  vPosition = vec2(room.x, room.y) + local;
  // Half way between whole numbers, so that interpolation error cannot change the whole part.
  vRoom = room.pattern * 256.0 + dot(2.0 * halfSize / FLAGSTONE, vec2(1.0, 16.0)) + 0.5;
  return vPosition;
}
