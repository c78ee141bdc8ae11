// In flagstones. xy is the distance from the floor's top left corner, and zw is the distance from its bottom
// right corner.
out vec4 vInside;
out vec2 vPosition;

vec2 placeCorner(Sprite room, vec2 corner) {
  vec2 halfSize = vec2(room.halfWidth, room.halfHeight);
  vec2 local = corner * (halfSize + WALL + 0.5 / uPixelsPerUnit);
  vInside = vec4(halfSize + local, halfSize - local) / FLAGSTONE;
  vPosition = vec2(room.x, room.y) + local;
  return vPosition;
}
