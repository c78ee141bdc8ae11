out vec2 vLocal;
out vec2 vPosition;
out vec2 vHalfSize;
out float vPattern;

// The wall and its corner posts stand outside the floor.
const float OVERHANG = 13.0;

vec2 placeCorner(Sprite room, vec2 corner) {
  vHalfSize = vec2(room.halfWidth, room.halfHeight);
  vLocal = corner * (vHalfSize + OVERHANG + 1.0 / uPixelsPerUnit);
  vPosition = vec2(room.x, room.y) + vLocal;
  // Half way between whole numbers, so that interpolation error cannot change the whole part.
  vPattern = room.pattern + 0.5;
  return vPosition;
}
