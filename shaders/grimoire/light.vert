// The light map, over the view. The upper half of its image holds red and green, and the lower half blue.

out vec2 vTexture;

vec2 placeCorner(Sprite map, vec2 corner) {
  vec2 share = (corner + 1.0) * 0.5;
  vTexture = share * vec2(1.0, 0.5);
  return vec2(map.left, map.top) + share * vec2(map.width, map.height);
}
