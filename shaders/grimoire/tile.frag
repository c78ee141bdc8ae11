// One tile: floor in the tileset's pattern, hazard, or wall drawn as a stack of written pages.

in vec4 vPixel;
in vec4 vTile;
in vec3 vFloor;
in vec3 vWall;
in vec3 vHazard;

const vec3 OUTLINE = RGB(22, 14, 20);
const vec3 PAPER = RGB(226, 208, 170);

// The floor's brightness, around 1. The cases are in the order of TILESETS.
float floorBrightness(int tileset, vec2 point, vec2 inTile, vec4 tile, vec4 grain) {
  vec2 middle = inTile - 7.5;
  switch (tileset) {
    case 0: // pitted plates
      return min(inTile.x, inTile.y) < 1.0 ? 0.78 : length(middle - 8.0 * (tile.xy - 0.5)) < 2.4 * tile.z ? 0.8 : 1.0;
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
    case 6: { // honeycomb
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
      return length(middle) < 2.2 && tile.z > 0.6 ? 1.6 : (tile.x > 0.5 ? inTile.x : inTile.y) == 7.0 ? 1.3 : min(inTile.x, inTile.y) < 1.0 ? 0.85 : 1.0;
  }
}

// The hazard's brightness, with the same cases.
float hazardBrightness(int tileset, vec2 point, vec2 inTile, vec4 tile, float seconds, bool isActive) {
  vec2 spot = mod(inTile, 8.0) - 3.5;
  float swirl = sin(point.x * 0.31 + 2.0 * sin(point.y * 0.23 + seconds) + seconds) * sin(point.y * 0.29 - seconds * 0.7);
  switch (tileset) {
    case 0: return abs(length(inTile - 4.0 - 8.0 * tile.xy) - 3.5 * fract(seconds * 0.6 + tile.z)) < 0.6 ? 1.5 : 0.9;
    case 1: return length(inTile - vec2(5.0, 5.0)) < 1.6 ? 1.5 : 0.95 + 0.12 * step(0.3, swirl);
    case 2: return isActive ? (abs(spot.x) < (spot.y + 4.0) * 0.36 ? 1.4 - 0.1 * spot.x : 0.3) : length(spot) < 1.7 ? 0.12 : 0.4;
    case 3: return 0.95 + 0.25 * floor(swirl * 2.0 + 0.5);
    case 4: return abs(sin(point.x * 0.5 + 2.0 * sin(point.y * 0.6))) < 0.3 || abs(sin(point.y * 0.45 + 2.0 * sin(point.x * 0.4))) < 0.22 ? 1.1 : 0.35;
    case 5: return mod(point.x + point.y, 23.0) < 2.0 ? 1.25 : 0.95;
    case 6: return swirl > 0.75 ? 1.3 : 0.95;
    case 7: return mod(point.x - seconds * 48.0 + abs(mod(point.y, 16.0) - 8.0), 24.0) < 2.0 ? 1.5 : 0.9;
    case 8: return length(mod(inTile + 5.0 * tile.xy, 5.0) - 2.0) < 1.8 ? 1.15 - 0.05 * mod(inTile.y + 5.0 * tile.y, 5.0) : 0.5;
    default: return mod(inTile.x + inTile.y + (isActive ? floor(seconds * 20.0) : 0.0), 6.0) < 2.0 ? (isActive ? 1.5 : 0.5) : isActive ? 0.7 : 0.25;
  }
}

void main() {
  vec2 point = floor(vPixel.xy);
  vec2 inTile = clamp(floor(vPixel.zw), 0.0, TILE - 1.0);
  float kind = round(vTile.x);
  int tileset = int(round(vTile.z));
  // Right, below, left and above: for a hazard tile whether that neighbour is hazard too, and otherwise whether it is wall.
  vec4 neighbours = vec4((ivec4(round(vTile.y)) >> ivec4(0, 1, 2, 3)) & 1);
  vec4 edgeDistances = mix(vec4(TILE - 1.0 - inTile, inTile), vec4(TILE), neighbours);
  float edge = min(min(edgeDistances.x, edgeDistances.y), min(edgeDistances.z, edgeDistances.w));
  vec4 grain = cellNoise(ivec2(point));
  vec4 tile = cellNoise(ivec2(point / TILE));
  vec3 colour = vFloor * floorBrightness(tileset, point, inTile, tile, grain) * (0.97 + 0.06 * grain.x);

  if (kind == WALL) {
    bool isWord = mod(point.y, 4.0) == 2.0 && cellNoise(ivec2(point.x / 3.0, point.y)).x > 0.3 && edge > 2.0;
    colour = isWord ? mix(vWall, PAPER, 0.22) : vWall;
    if (edge == 1.0 || edgeDistances.y == 7.0) colour = mix(vWall, RGB(232, 190, 96), 0.7);
    if (edgeDistances.y < 7.0) colour = PAPER * (mod(edgeDistances.y, 2.0) < 1.0 ? 0.62 : 0.84) * (0.72 + 0.04 * edgeDistances.y);
    if (edge < 1.0) colour = OUTLINE;
  } else if (kind == HAZARD) {
    // Convex corners are rounded.
    vec2 corner = max(5.0 - min(edgeDistances.xy, edgeDistances.zw), 0.0);
    float inside = 5.0 - length(corner);
    if (inside > 0.0) colour = vHazard * (inside < 1.5 ? 0.45 : hazardBrightness(tileset, point, inTile, tile, abs(vTile.w), vTile.w > 0.0));
  } else if ((neighbours.w > 0.0 && inTile.y < 4.0) || (neighbours.z > 0.0 && inTile.x < 2.0)) {
    colour *= 0.66;
  }
  pixel = vec4(colour, 1.0);
}
