// A page of the book: its floor in the tileset's pattern, its hazard, and walls that are stacks of written leaves.

in vec4 vPixel;
in vec4 vTile;
in vec3 vFloor;
in vec3 vWall;
in vec3 vHazard;

const vec3 INK = RGB(22, 14, 20);
const vec3 PAPER = RGB(226, 208, 170);

// How light the floor is, around 1. The cases are in the order of TILESETS.
float pattern(int tileset, vec2 point, vec2 within, vec4 tile, vec4 grain) {
  vec2 middle = within - 7.5;
  switch (tileset) {
    case 0: // pitted plates
      return min(within.x, within.y) < 1.0 ? 0.78 : length(middle - 8.0 * (tile.xy - 0.5)) < 2.4 * tile.z ? 0.8 : 1.0;
    case 1: // a sweet wrapper
      return (mod(floor(point.x / 16.0) + floor(point.y / 16.0), 2.0) < 1.0 ? 1.1 : 0.92) + (length(middle) < 2.0 ? 0.14 : 0.0);
    case 2: // flagstones
      return mod(point.y, 16.0) < 1.0 || mod(point.x + 16.0 * floor(point.y / 16.0), 32.0) < 1.0 ? 0.72 : 0.95 + 0.1 * tile.x;
    case 3: // cracked basalt
      return abs(sin(point.x * 0.17 + 1.4 * sin(point.y * 0.21)) * sin(point.y * 0.15 + sin(point.x * 0.23))) < 0.05 ? 1.35 : 0.95;
    case 4: // tufts of grass
      return cellNoise(ivec2(point.x, floor(point.y / 3.0))).x > 0.94 ? 1.3 : 0.93 + 0.07 * sin(point.x * 0.05 + 2.0 * sin(point.y * 0.06));
    case 5: // frosted lozenges
      return abs(abs(middle.x) + abs(middle.y) - 8.0) < 0.6 ? 1.16 : grain.y > 0.99 ? 1.5 : 0.97;
    case 6: { // comb
      vec2 cell = vec2(16.0, 28.0);
      vec2 near = abs(mod(point, cell) - 0.5 * cell);
      vec2 far = 0.5 * cell - near;
      return abs(dot(near, near) - dot(far, far)) < 22.0 || min(near.y, far.y) < 4.5 && (near.y < far.y ? far.x : near.x) < 1.0 ? 0.74 : 1.02;
    }
    case 7: // rippled sand
      return mod(point.y + 2.5 * sin(point.x * 0.2), 8.0) < 1.2 ? 0.84 : 1.0;
    case 8: // strata and grit
      return 0.86 + 0.2 * cellNoise(ivec2((point + vec2(7.0 * floor(point.y / 6.0), 0.0)) / vec2(13.0, 6.0))).x + (grain.y > 0.98 ? 0.25 : 0.0);
    default: // traces on a board
      return length(middle) < 2.2 && tile.z > 0.6 ? 1.6 : (tile.x > 0.5 ? within.x : within.y) == 7.0 ? 1.3 : min(within.x, within.y) < 1.0 ? 0.85 : 1.0;
  }
}

// The same for the hazard. 0 leaves the floor showing.
float hazard(int tileset, vec2 point, vec2 within, vec4 tile, float seconds, bool isLive) {
  vec2 spot = mod(within, 8.0) - 3.5;
  float swirl = sin(point.x * 0.31 + 2.0 * sin(point.y * 0.23 + seconds) + seconds) * sin(point.y * 0.29 - seconds * 0.7);
  switch (tileset) {
    case 0: return abs(length(within - 4.0 - 8.0 * tile.xy) - 3.5 * fract(seconds * 0.6 + tile.z)) < 0.6 ? 1.5 : 0.9;
    case 1: return length(within - vec2(5.0, 5.0)) < 1.6 ? 1.5 : 0.95 + 0.12 * step(0.3, swirl);
    case 2: return isLive ? (abs(spot.x) < (spot.y + 4.0) * 0.36 ? 1.4 - 0.1 * spot.x : 0.3) : length(spot) < 1.7 ? 0.12 : 0.4;
    case 3: return 0.95 + 0.25 * floor(swirl * 2.0 + 0.5);
    case 4: return abs(sin(point.x * 0.5 + 2.0 * sin(point.y * 0.6))) < 0.3 || abs(sin(point.y * 0.45 + 2.0 * sin(point.x * 0.4))) < 0.22 ? 1.1 : 0.35;
    case 5: return mod(point.x + point.y, 23.0) < 2.0 ? 1.25 : 0.95;
    case 6: return swirl > 0.75 ? 1.3 : 0.95;
    case 7: return mod(point.x - seconds * 48.0 + abs(mod(point.y, 16.0) - 8.0), 24.0) < 2.0 ? 1.5 : 0.9;
    case 8: return length(mod(within + 5.0 * tile.xy, 5.0) - 2.0) < 1.8 ? 1.15 - 0.05 * mod(within.y + 5.0 * tile.y, 5.0) : 0.5;
    default: return mod(within.x + within.y + (isLive ? floor(seconds * 20.0) : 0.0), 6.0) < 2.0 ? (isLive ? 1.5 : 0.5) : isLive ? 0.7 : 0.25;
  }
}

void main() {
  vec2 point = floor(vPixel.xy);
  vec2 within = clamp(floor(vPixel.zw), 0.0, TILE - 1.0);
  float kind = round(vTile.x);
  int tileset = int(round(vTile.z));
  // Right, below, left and above: for a hazard whether it goes on, and otherwise whether there is a wall.
  vec4 alike = vec4((ivec4(round(vTile.y)) >> ivec4(0, 1, 2, 3)) & 1);
  vec4 gaps = mix(vec4(TILE - 1.0 - within, within), vec4(TILE), alike);
  float edge = min(min(gaps.x, gaps.y), min(gaps.z, gaps.w));
  vec4 grain = cellNoise(ivec2(point));
  vec4 tile = cellNoise(ivec2(point / TILE));
  vec3 colour = vFloor * pattern(tileset, point, within, tile, grain) * (0.97 + 0.06 * grain.x);

  if (kind == WALL) {
    bool isWord = mod(point.y, 4.0) == 2.0 && cellNoise(ivec2(point.x / 3.0, point.y)).x > 0.3 && edge > 2.0;
    colour = isWord ? mix(vWall, PAPER, 0.22) : vWall;
    if (edge == 1.0 || gaps.y == 7.0) colour = mix(vWall, RGB(232, 190, 96), 0.7);
    if (gaps.y < 7.0) colour = PAPER * (mod(gaps.y, 2.0) < 1.0 ? 0.62 : 0.84) * (0.72 + 0.04 * gaps.y);
    if (edge < 1.0) colour = INK;
  } else if (kind == HAZARD) {
    // Corners that stand out are rounded off.
    vec2 corner = max(5.0 - min(gaps.xy, gaps.zw), 0.0);
    float inside = 5.0 - length(corner);
    if (inside > 0.0) colour = vHazard * (inside < 1.5 ? 0.45 : hazard(tileset, point, within, tile, abs(vTile.w), vTile.w > 0.0));
  } else if ((alike.w > 0.0 && within.y < 4.0) || (alike.z > 0.0 && within.x < 2.0)) {
    colour *= 0.66;
  }
  pixel = vec4(colour, 1.0);
}
