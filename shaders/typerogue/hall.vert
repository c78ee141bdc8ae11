// Relative to the vanishing point, in screen heights.
out vec2 vPoint;
out vec3 vBackground;
out vec3 vColour;
// In stones.
out float vScroll;
out float vFlicker;

vec2 placeCorner(Sprite hall, vec2 corner) {
  vec2 position = corner * vec2(hall.halfWidth, hall.halfHeight);
  vPoint = (position - vec2(0.0, hall.endY)) / (2.0 * hall.halfHeight);
  vBackground = vec3(hall.backgroundRed, hall.backgroundGreen, hall.backgroundBlue);
  vColour = vec3(hall.red, hall.green, hall.blue);
  vScroll = hall.scroll;
  vFlicker = hall.flicker;
  return position;
}
