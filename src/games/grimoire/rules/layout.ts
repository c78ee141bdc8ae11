/** Builds a floor from its tileset's chambers. */

import type { Walls } from '../../../dungeon/walls.ts';
import { createRandom, shuffled } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { CHAMBER_MAPS } from './chambers.ts';
import { CHAMBER_TILES, CHAMBERS, TILE, tiles } from './data.ts';
import type { Tileset } from './tilesets.ts';

/** The tile code for each character of a map. Odd codes are solid. */
export const TILES = { '.': 0, '#': 1, '~': 2, o: 3 } as const;

const COLUMNS = CHAMBER_TILES * CHAMBERS.across;
const ROWS = CHAMBER_TILES * CHAMBERS.down;
const HALF_CHAMBER_TILES = CHAMBER_TILES / 2;
const DOOR_HALF_WIDTH_TILES = 2;
/** A tileset's first maps are mirrored to fill a chamber, and the rest are rotated. */
const MIRRORED_MAPS = 4;

/** The Seeker starts beside the first chamber's west wall, where every map leaves room for a door. */
export const START: Point = { x: tiles(1.5), y: tiles(HALF_CHAMBER_TILES) };

/** Each of a tileset's chambers in full, walls included, as rows of text. */
export function chambersOf(tileset: Tileset): string[][] {
  const lines = CHAMBER_MAPS[tileset]
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));
  return lines[0].map((_, map) => {
    const characterAt = (column: number, row: number) => {
      const x = Math.min(column, CHAMBER_TILES - 1 - column);
      const y = Math.min(row, CHAMBER_TILES - 1 - row);
      if (x === 0 || y === 0) return '#';
      const isTransposed = map >= MIRRORED_MAPS && column < HALF_CHAMBER_TILES !== row < HALF_CHAMBER_TILES;
      return isTransposed ? lines[x - 1][map][y - 1] : lines[y - 1][map][x - 1];
    };
    return Array.from({ length: CHAMBER_TILES }, (_, row) =>
      Array.from({ length: CHAMBER_TILES }, (_, column) => characterAt(column, row)).join(''),
    );
  });
}

export function chamberAt({ x, y }: Point): number {
  return Math.floor(y / tiles(CHAMBER_TILES)) * CHAMBERS.across + Math.floor(x / tiles(CHAMBER_TILES));
}

/** Joins all eight chambers in an order set by the seed, with a door in every shared wall. */
export function generateLayout(seed: string, stage: number, tileset: Tileset): Walls {
  const chambers = shuffled(createRandom(seed, `layout ${stage}`), chambersOf(tileset));
  const grid = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const column = index % COLUMNS;
    const row = Math.floor(index / COLUMNS);
    const x = column % CHAMBER_TILES;
    const y = row % CHAMBER_TILES;
    const isOuterWall = column === 0 || row === 0 || column === COLUMNS - 1 || row === ROWS - 1;
    const isInDoor = (wall: number, along: number) =>
      (wall === 0 || wall === CHAMBER_TILES - 1) &&
      Math.abs(along + 0.5 - HALF_CHAMBER_TILES) < DOOR_HALF_WIDTH_TILES;
    if (!isOuterWall && (isInDoor(x, y) || isInDoor(y, x))) return TILES['.'];
    const chamber = chambers[chamberAt({ x: tiles(column), y: tiles(row) })];
    return TILES[chamber[y][x] as keyof typeof TILES];
  });
  return { columns: COLUMNS, rows: ROWS, size: TILE, tiles: grid };
}
