/**
 * Places bodies on crowding's grid, and moves them by the grid's pushes. This is the scalar reference for
 * sliding.as.ts.
 */

import type { Bodies } from './bodies.ts';
import { JITTER_FACTOR_X, JITTER_FACTOR_Y, JITTER_STEPS } from './memory.ts';

export type Points = Pick<Bodies, 'x' | 'y' | 'serial'>;

/** A body's place on this square grid is `(position - corner) × cellsPerUnit`, worked out in f32. */
export interface PushGrid {
  readonly cornerX: number;
  readonly cornerY: number;
  readonly cellsPerUnit: number;
  /** The number of nodes on a side. A body beyond the border is clamped to it, where there is no push. */
  readonly side: number;
}

/** For each row of a block, the node at the top left of the body's cell, and the offset from that node. */
export interface Places {
  readonly node: Uint32Array;
  readonly right: Float32Array;
  readonly below: Float32Array;
}

/**
 * Before a body is placed on the grid, it is shifted by up to half a cell. The shift follows from the body's
 * serial. Bodies on one point therefore get different pushes, and move apart.
 */
export function jitterX(serial: number): number {
  return (Math.imul(serial, JITTER_FACTOR_X) >> 16) / JITTER_STEPS;
}

export function jitterY(serial: number): number {
  return (Math.imul(serial, JITTER_FACTOR_Y) >> 16) / JITTER_STEPS;
}

export function locate(
  { x, y, serial }: Points,
  start: number,
  end: number,
  grid: PushGrid,
  places: Places,
): void {
  for (let row = start, index = 0; row < end; row++, index++) {
    const gridX = placeOf(x[row], grid.cornerX, jitterX(serial[row]), grid);
    const gridY = placeOf(y[row], grid.cornerY, jitterY(serial[row]), grid);
    places.node[index] = (gridY | 0) * grid.side + (gridX | 0);
    places.right[index] = gridX - (gridX | 0);
    places.below[index] = gridY - (gridY | 0);
  }
}

/** Moves each body by a blend of the pushes at the four nodes around it. `places` is overwritten. */
export function slide(
  bodies: Points,
  start: number,
  end: number,
  grid: PushGrid,
  pushes: Float32Array,
  places: Places,
): void {
  locate(bodies, start, end, grid, places);
  const { node, right, below } = places;
  for (let row = start, index = 0; row < end; row++, index++) {
    bodies.x[row] += pushAt(pushes, 2 * node[index], grid, right[index], below[index]);
    bodies.y[row] += pushAt(pushes, 2 * node[index] + 1, grid, right[index], below[index]);
  }
}

function pushAt(
  pushes: Float32Array,
  upper: number,
  { side }: PushGrid,
  right: number,
  below: number,
): number {
  const lower = upper + 2 * side;
  const onLeft = blend(pushes[upper], pushes[lower], below);
  return blend(onLeft, blend(pushes[upper + 2], pushes[lower + 2], below), right);
}

/** The NaN of a removed row gives the place 0. */
function placeOf(position: number, corner: number, jitter: number, { cellsPerUnit, side }: PushGrid): number {
  const place = Math.fround(Math.fround(Math.fround(position - corner) * cellsPerUnit) + jitter);
  return place > 0 ? Math.min(place, side - 1) : 0;
}

function blend(from: number, to: number, share: number): number {
  return Math.fround(from + Math.fround(Math.fround(to - from) * share));
}
