/**
 * The passes over every body of a swarm, in plain TypeScript: the reference for the SIMD kernel, and
 * its fallback. Rounding after every operation is what makes them equal to f32 hardware.
 */

export interface Chasers {
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Units moved in one tick. Above zero. */
  readonly stepLength: Float32Array;
  readonly radius: Uint8Array;
  readonly readyTick: Uint32Array;
}

/** A `readyBy` that lists bodies whatever their `readyTick`. */
export const ANY_TICK = 0xffff_ffff;

/** The first three are f32 values. */
export interface Target {
  x: number;
  y: number;
  /** Rows that end within this distance are listed. */
  reach: number;
  /** Only bodies whose `readyTick` is at most this are listed. */
  readyBy: number;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Square cells, numbered line by line from the top left corner, each with a bin for every kind of body. */
export interface BinGrid {
  readonly left: number;
  readonly top: number;
  readonly cellsPerUnit: number;
  readonly columns: number;
  readonly rows: number;
  readonly kinds: number;
}

export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Where a pass appends row numbers, in ascending order. */
export interface RowList {
  rows: Uint32Array;
  count: number;
}

/** Moves every body straight at the target, and lists those that end up near it. */
export function chase(
  { x, y, stepLength, readyTick }: Chasers,
  start: number,
  end: number,
  target: Target,
  list: RowList,
): void {
  const { fround } = Math;
  const { x: targetX, y: targetY, reach, readyBy } = target;
  for (let row = start; row < end; row++) {
    const offsetX = fround(targetX - x[row]);
    const offsetY = fround(targetY - y[row]);
    const squared = fround(fround(offsetX * offsetX) + fround(offsetY * offsetY));
    const distance = fround(Math.sqrt(squared));
    // Never above 1, so that a body stops on the target, and never 0 / 0.
    const share = fround(stepLength[row] / Math.max(distance, stepLength[row]));
    x[row] += fround(offsetX * share);
    y[row] += fround(offsetY * share);
    if (fround(distance - stepLength[row]) <= reach && readyTick[row] <= readyBy)
      list.rows[list.count++] = row;
  }
}

export function listInBox({ x, y }: Chasers, start: number, end: number, box: Box, list: RowList): void {
  const { fround } = Math;
  const centreX = fround(box.x);
  const centreY = fround(box.y);
  const halfWidth = fround(box.halfWidth);
  const halfHeight = fround(box.halfHeight);
  for (let row = start; row < end; row++) {
    if (Math.abs(fround(y[row] - centreY)) <= halfHeight && Math.abs(fround(x[row] - centreX)) <= halfWidth) {
      list.rows[list.count++] = row;
    }
  }
}

/**
 * Writes each body's bin at `row - firstRow`: its cell × `grid.kinds`, plus its kind. One that is off the grid, or removed,
 * gets `binsOf(grid)`. Returns how many are on it.
 */
export function bin(
  { x, y }: Chasers,
  kind: Uint8Array,
  start: number,
  end: number,
  grid: BinGrid,
  bins: Uint32Array,
  firstRow = start,
): number {
  const { fround } = Math;
  const left = fround(grid.left);
  const top = fround(grid.top);
  const cellsPerUnit = fround(grid.cellsPerUnit);
  let onGrid = 0;
  for (let row = start; row < end; row++) {
    const column = Math.floor(fround(fround(x[row] - left) * cellsPerUnit));
    const line = Math.floor(fround(fround(y[row] - top) * cellsPerUnit));
    const isOnGrid = column >= 0 && column < grid.columns && line >= 0 && line < grid.rows;
    bins[row - firstRow] = isOnGrid ? (line * grid.columns + column) * grid.kinds + kind[row] : binsOf(grid);
    if (isOnGrid) onGrid++;
  }
  return onGrid;
}

export function binsOf({ columns, rows, kinds }: BinGrid): number {
  return columns * rows * kinds;
}
