/** Builds a floor from its tileset's chambers. */

import type { Walls } from '../../../dungeon/walls.ts';
import { createRandom, shuffled } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { CHAMBER_MAPS } from './chambers.ts';
import { CHAMBER, CHAMBERS, TILE, tiles } from './data.ts';
import type { Tileset } from './tilesets.ts';

/** Odd ones are solid. */
export const TILES = { '.': 0, '#': 1, '~': 2, o: 3 } as const;

const COLUMNS = CHAMBER * CHAMBERS.across;
const ROWS = CHAMBER * CHAMBERS.down;
const HALF = CHAMBER / 2;
const DOOR_HALF_WIDTH = 2;
const MIRRORED_MAPS = 4;

/** By the first chamber's west wall, where every map leaves room for a door. */
export const START: Point = { x: tiles(1.5), y: tiles(HALF) };

/** Each of a tileset's chambers in full, walls included, as rows of text. */
export function chambersOf(tileset: Tileset): string[][] {
  const lines = CHAMBER_MAPS[tileset]
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));
  return lines[0].map((_, map) => {
    const markAt = (column: number, row: number) => {
      const [x, y] = [Math.min(column, CHAMBER - 1 - column), Math.min(row, CHAMBER - 1 - row)];
      if (x === 0 || y === 0) return '#';
      const isTurned = map >= MIRRORED_MAPS && column < HALF !== row < HALF;
      return isTurned ? lines[x - 1][map][y - 1] : lines[y - 1][map][x - 1];
    };
    return Array.from({ length: CHAMBER }, (_, row) =>
      Array.from({ length: CHAMBER }, (_, column) => markAt(column, row)).join(''),
    );
  });
}

export function chamberAt({ x, y }: Point): number {
  return Math.floor(y / tiles(CHAMBER)) * CHAMBERS.across + Math.floor(x / tiles(CHAMBER));
}

/** All eight chambers, in an order of the seed's, with a door in every wall that two of them share. */
export function layOut(seed: string, stage: number, tileset: Tileset): Walls {
  const chambers = shuffled(createRandom(seed, `layout ${stage}`), chambersOf(tileset));
  const grid = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    const [x, y] = [column % CHAMBER, row % CHAMBER];
    const isRim = column === 0 || row === 0 || column === COLUMNS - 1 || row === ROWS - 1;
    const isInDoor = (wall: number, along: number) =>
      (wall === 0 || wall === CHAMBER - 1) && Math.abs(along + 0.5 - HALF) < DOOR_HALF_WIDTH;
    if (!isRim && (isInDoor(x, y) || isInDoor(y, x))) return TILES['.'];
    return TILES[chambers[chamberAt({ x: tiles(column), y: tiles(row) })][y][x] as keyof typeof TILES];
  });
  return { columns: COLUMNS, rows: ROWS, size: TILE, tiles: grid };
}
