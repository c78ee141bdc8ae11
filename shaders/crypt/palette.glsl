const vec3 VIOLET = RGB(124, 70, 255);
const vec3 LAVENDER = RGB(206, 184, 255);
const vec3 ROSE = RGB(255, 92, 128);
const vec3 MASONRY = RGB(66, 77, 110);
const vec3 CRAWLER_SKIN = RGB(140, 78, 236);
const vec3 BRUTE_SKIN = RGB(200, 76, 112);

// A sprite's `tint`: -1 is rose, 0 violet and 1 lavender.
vec3 tintColour(float tint) {
  return mix(VIOLET, tint < 0.0 ? ROSE : LAVENDER, abs(tint));
}

// Stone is lit by the player, who is at the camera's centre, and sinks into the dark further out.
vec3 lightStone(vec3 stone, vec2 position) {
  float nearness = 1.0 / (1.0 + dot(position, position) / (190.0 * 190.0));
  return stone * (vec3(0.74, 0.76, 0.78) + nearness * vec3(0.78, 0.6, 0.92));
}
