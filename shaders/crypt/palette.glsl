const vec3 VIOLET = RGB(124, 70, 255);
const vec3 LAVENDER = RGB(206, 184, 255);
const vec3 ROSE = RGB(255, 92, 128);
const vec3 MASONRY = RGB(66, 77, 110);

// A sprite's `tint`: -1 is rose, 0 violet and 1 lavender.
vec3 tintColour(float tint) {
  return mix(VIOLET, tint < 0.0 ? ROSE : LAVENDER, abs(tint));
}

// Stone is lit by the player, who is at the camera's centre, and sinks into the dark further out.
vec3 lightStone(vec3 stone, vec2 position) {
  const float REACH_SQUARED = 190.0 * 190.0;
  float nearness = REACH_SQUARED / (REACH_SQUARED + dot(position, position));
  return stone * (vec3(0.74, 0.76, 0.78) + nearness * vec3(0.78, 0.6, 0.92));
}
