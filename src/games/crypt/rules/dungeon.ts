/** A run's rooms. Rooms are only scenery, so they come from the seed and are not stored in the world. */

import { createRandom, nextBetween, nextFraction, shuffled } from '../../../engine/math/random.ts';

export interface Room {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

const ROOM_COUNT = 13;
const GRID = { columns: 4, rows: 4, cellWidth: 384, cellHeight: 320 };
/** The side of a flagstone. Each side of a room is a whole number of flagstones. */
export const FLAGSTONE = 32;
const FLAGSTONES_ACROSS = { min: 6, max: 10 };
const FLAGSTONES_DOWN = { min: 5, max: 8 };
/** The least gap between a room and the edge of its grid cell, so that no two rooms meet. */
const CELL_MARGIN = 24;
const STARTING_ROOM: Room = { x: 0, y: 0, halfWidth: 4.5 * FLAGSTONE, halfHeight: 3.5 * FLAGSTONE };

/** The layout repeats at this interval, which is longer than any view. */
export const DUNGEON_PERIOD = { x: GRID.columns * GRID.cellWidth, y: GRID.rows * GRID.cellHeight };

/** The first room is centred on the player's starting point. */
export function shuffleRooms(seed: string): Room[] {
  const random = createRandom(seed, 'rooms');
  const otherCells = Array.from({ length: GRID.columns * GRID.rows - 1 }, (_, index) => index + 1);
  const cells = [0, ...shuffled(random, otherCells)].slice(0, ROOM_COUNT);

  const drawHalfSide = ({ min, max }: { min: number; max: number }) =>
    ((min + Math.floor(nextFraction(random) * (max - min + 1))) * FLAGSTONE) / 2;
  const drawShift = (cellSide: number, halfSide: number) => {
    const slack = cellSide / 2 - CELL_MARGIN - halfSide;
    return Math.round(nextBetween(random, -slack, slack));
  };

  return cells.map((cell) => {
    if (cell === 0) return STARTING_ROOM;
    const halfWidth = drawHalfSide(FLAGSTONES_ACROSS);
    const halfHeight = drawHalfSide(FLAGSTONES_DOWN);
    return {
      x: (cell % GRID.columns) * GRID.cellWidth + drawShift(GRID.cellWidth, halfWidth),
      y: Math.floor(cell / GRID.columns) * GRID.cellHeight + drawShift(GRID.cellHeight, halfHeight),
      halfWidth,
      halfHeight,
    };
  });
}
