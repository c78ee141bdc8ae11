// In the picture's pixels: from its middle and from bit, and then from where each shaft of moonlight lands.
out vec4 vPlace;
out vec4 vShafts;
// How dark it is, how much blood is in the eyes, and the time in seconds.
out vec3 vMood;

vec2 placeCorner(Sprite gloom, vec2 corner) {
  vec2 position = corner * vec2(gloom.halfWidth, gloom.halfHeight);
  vPlace = vec4(position, position - vec2(gloom.bitX, gloom.bitY));
  vShafts = position.xyxy - vec4(gloom.firstX, gloom.firstY, gloom.secondX, gloom.secondY);
  vMood = vec3(gloom.dark, gloom.blood, gloom.seconds);
  return position;
}
