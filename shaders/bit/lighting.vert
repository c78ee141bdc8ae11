// In the picture's pixels: the offset from the picture's centre (xy) and from the player (zw).
out vec4 vOffsets;
// The offset from where each shaft of moonlight hits the floor.
out vec4 vShafts;
// The fade to black, the strength of the red vignette, and the time in seconds.
out vec3 vParams;

vec2 placeCorner(Sprite lighting, vec2 corner) {
  vec2 position = corner * vec2(lighting.halfWidth, lighting.halfHeight);
  vOffsets = vec4(position, position - vec2(lighting.bitX, lighting.bitY));
  vShafts = position.xyxy - vec4(lighting.firstShaftX, lighting.firstShaftY, lighting.secondShaftX, lighting.secondShaftY);
  vParams = vec3(lighting.fade, lighting.hurtVignette, lighting.seconds);
  return position;
}
