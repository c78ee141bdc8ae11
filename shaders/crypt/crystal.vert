out vec2 vLocal;
// The girdle is the crystal's widest ring. x is the offset of its nearest corner, and y is the offset of its
// outline.
out vec2 vGirdle;
// x and y are how brightly the left and right facets catch the light. z is the strength of the glint.
out vec3 vShine;

const float GIRDLE_RADIUS = 6.6;
const float REACH = 13.0;

float shine(float facing) {
  const float LIGHT_ANGLE = -0.6;
  return saturate(cos(facing - LIGHT_ANGLE));
}

// An octahedron that turns about its long axis, so it looks the same every quarter turn.
vec2 placeCorner(Sprite crystal, vec2 corner) {
  float front = (fract(crystal.turns * 4.0) - 0.5) * PI / 2.0;
  vGirdle = GIRDLE_RADIUS * vec2(sin(front), cos(front));
  float glint = saturate(1.0 - abs(fract(crystal.turns) - 0.125) * 14.0);
  vShine = vec3(shine(front - PI / 4.0), shine(front + PI / 4.0), glint * glint);
  vLocal = corner * REACH;
  return vec2(crystal.x, crystal.y) + vLocal * crystal.scale;
}
