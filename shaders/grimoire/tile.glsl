in vec4 vPlace;
in vec4 vOpenSides;
in vec4 vOpenCorners;
in vec4 vStyle;

float least(vec4 values) {
  vec2 pair = min(values.xy, values.zw);
  return min(pair.x, pair.y);
}

// From this pixel to each side of its tile, in the order of vOpenSides.
vec4 toSides() {
  return vec4(TILE - vPlace.zw, vPlace.zw);
}

// How far inside the shape that this tile is part of, up to half a tile, with its outer corners rounded.
float roundedDepth(float rounding) {
  vec4 sides = toSides();
  vec4 open = sides + TILE * (1.0 - vOpenSides);
  vec2 nearest = min(open.xy, open.zw);
  vec2 inCorner = max(rounding - nearest, 0.0);
  float fromSides = max(min(nearest.x, nearest.y), rounding) - length(inCorner);
  float fromCorners = sqrt(least(sides * sides + sides.yzwx * sides.yzwx + TILE * TILE * step(vOpenCorners, vec4(0.5))));
  return min(min(fromSides, fromCorners), 0.5 * TILE);
}
