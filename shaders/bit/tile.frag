// Floors and walls, pixel by pixel. Each theme has a stone colour, an accent colour (moss, embers, water) and
// a slab size.

in vec4 vPixel;
in vec4 vTile;

// Indices into THEMES and the arrays below. The cellar is 0.
const int MOSS = 1;
const int ASH = 2;
const int DEEP = 3;
const int RUST = 4;
const int FLOODED = 5;
const int TOXICWORKS = 6;

const vec3 STONE_COLOURS[7] = vec3[](RGB(88, 76, 72), RGB(66, 80, 68), RGB(72, 68, 72), RGB(54, 58, 92), RGB(88, 70, 58), RGB(46, 78, 92), RGB(66, 76, 62));
const vec3 ACCENT_COLOURS[7] = vec3[](RGB(104, 80, 54), RGB(66, 112, 52), RGB(206, 84, 34), RGB(84, 150, 196), RGB(140, 70, 36), RGB(36, 96, 122), RGB(112, 146, 44));
const vec2 SLAB_SIZES[7] = vec2[](vec2(16, 8), vec2(12, 12), vec2(24, 16), vec2(10, 7), vec2(16, 16), vec2(8, 8), vec2(24, 24));
const vec2 BRICK = vec2(8, 4);
const vec3 DARK = RGB(7, 6, 11);

// Smooth noise, with features about `size` pixels across. It is continuous, so an inexact division does no
// harm.
float valueNoise(vec2 point, float size) {
  vec2 scaled = point / size;
  ivec2 cell = ivec2(floor(scaled));
  vec2 blend = smoothstep(0.0, 1.0, fract(scaled));
  float upper = mix(cellNoise(cell).x, cellNoise(cell + ivec2(1, 0)).x, blend.x);
  return mix(upper, mix(cellNoise(cell + ivec2(0, 1)).x, cellNoise(cell + 1).x, blend.x), blend.y);
}

vec3 water(vec2 point, vec3 colour, float seconds) {
  float ripple = sin(point.x * 0.3 + 3.0 * sin(point.y * 0.9) + seconds * 1.6) * sin(point.y * 0.8 - seconds);
  return colour * (ripple > 0.88 ? 1.45 : 0.8);
}

vec3 floorAt(vec2 point, int theme, vec4 grain, float seconds) {
  bool isPlated = theme == RUST || theme == TOXICWORKS;
  vec2 slab = SLAB_SIZES[theme];
  float stagger = isPlated || theme == FLOODED ? 0.0 : float(2 * int(slab.x) / 5);
  vec2 staggered = point + vec2(cellOf(point, slab).y * stagger, 0.0);
  vec2 within = withinCell(staggered, slab);
  vec4 stone = cellNoise(ivec2(cellOf(staggered, slab)) + 99);
  vec3 colour = STONE_COLOURS[theme] * (0.82 + 0.2 * stone.x + 0.07 * step(0.7, grain.x));
  bool isJoint = min(within.x, within.y) < 1.0;
  if (isJoint) colour *= 0.68;
  else if (within.y < 2.0) colour *= 1.08;
  // Rivets, grates and cracks.
  if (isPlated && min(within.x, slab.x - within.x) == 3.0 && min(within.y, slab.y - within.y) == 3.0) colour *= 1.45;
  if (theme == TOXICWORKS && stone.y > 0.72 && int(within.x) % 3 == 0 && boxDistance(within - 12.0, vec2(7.0)) < 0.0) colour *= 0.4;
  if (stone.z > 0.8 && abs(within.x - slab.x * stone.w - within.y * (stone.y - 0.5) * 2.0) < 0.6) colour *= 0.74;

  float accentNoise = valueNoise(point, 26.0) + 0.3 * valueNoise(point, 7.0);
  vec3 accent = ACCENT_COLOURS[theme];
  if (theme == ASH) return isJoint && accentNoise > 0.92 ? accent * (0.55 + 0.25 * sin(seconds * 2.0 + accentNoise * 30.0)) : colour * (accentNoise < 0.42 + 0.1 * grain.y ? 1.22 : 1.0);
  if (theme == DEEP) return accentNoise > 0.85 && grain.y > 0.965 ? accent * (0.8 + 0.3 * sin(seconds * 1.5 + grain.z * 9.0)) : colour * (accentNoise < 0.45 ? 0.8 : 1.0);
  if (theme == FLOODED) return accentNoise > 0.55 ? mix(colour, water(point, accent, seconds), 0.75) : colour * (accentNoise > 0.51 ? 1.25 : 1.0);
  return accentNoise + 0.2 * grain.y > (theme == MOSS ? 0.86 : 1.02) ? mix(colour, accent * (0.7 + 0.3 * grain.z), theme == TOXICWORKS ? 0.35 : 0.65) : colour;
}

void main() {
  vec2 point = floor(vPixel.xy);
  vec2 within = floor(vPixel.zw);
  float kind = round(vTile.x);
  int theme = int(round(vTile.z));
  // The first four bits say which neighbours are solid: right, below, left and above.
  // The fifth bit says whether the tile two rows below is solid.
  ivec4 solid = (ivec4(round(vTile.y)) >> ivec4(0, 1, 2, 3)) & 1;
  bool isOverFace = round(vTile.y) < 16.0;
  vec4 grain = cellNoise(ivec2(point));
  vec3 stone = STONE_COLOURS[theme];
  vec3 colour;

  if (kind == WALL || kind == BLOCK) {
    if (solid.y == 0) {
      // A wall's face, in courses of brick that darken toward the floor.
      vec2 staggered = point + vec2(0.5 * BRICK.x * cellOf(point, BRICK).y, 0.0);
      vec2 inBrick = withinCell(staggered, BRICK);
      bool isMortar = inBrick.x < 1.0 || inBrick.y > 2.5;
      colour = stone * (isMortar ? 0.36 : 0.72 + 0.3 * cellNoise(ivec2(cellOf(staggered, BRICK))).x) * (1.1 - 0.05 * within.y);
      if (cellNoise(ivec2(point.x, cellOf(point, vec2(TILE)).y)).y * valueNoise(point, 20.0) * 9.0 > within.y + 2.5) colour = ACCENT_COLOURS[theme] * 0.55;
    } else {
      bool isRim = (solid.x == 0 && within.x > 5.5) || (solid.z == 0 && within.x < 1.5) || (solid.w == 0 && within.y < 1.5) || (isOverFace && within.y > 5.5);
      vec3 top = kind == BLOCK ? stone * (0.42 + 0.08 * grain.x) : DARK + stone * 0.1 * step(0.6, valueNoise(point, 4.0));
      colour = isRim ? stone * (1.25 + 0.25 * grain.x) : top;
    }
  } else if (kind == DOORWAY || kind == SHUT_DOOR) {
    colour = DARK;
  } else {
    colour = kind == WATER ? water(point, theme == TOXICWORKS ? ACCENT_COLOURS[TOXICWORKS] * 0.5 : ACCENT_COLOURS[FLOODED] * 0.75, vTile.w) : floorAt(point, theme, grain, vTile.w);
    bool isShaded = (solid.w == 1 && within.y < 3.0 + grain.x) || (solid.z == 1 && within.x < 1.0 + 1.5 * grain.x);
    if (isShaded) colour *= 0.6;
  }
  pixel = vec4(colour, 1.0);
}
