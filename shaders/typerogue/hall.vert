// From the far end of the hall, in screen heights.
out vec2 vPoint;
out vec3 vGround;
out vec3 vInk;
// How far the hall has been walked, and the torches' flicker.
out vec2 vState;

vec2 placeCorner(Sprite hall, vec2 corner) {
  vec2 position = corner * vec2(hall.halfWidth, hall.halfHeight);
  vPoint = (position - vec2(0.0, hall.endY)) / (2.0 * hall.halfHeight);
  vGround = vec3(hall.groundRed, hall.groundGreen, hall.groundBlue);
  vInk = vec3(hall.red, hall.green, hall.blue);
  vState = vec2(hall.walked, hall.flicker);
  return position;
}
