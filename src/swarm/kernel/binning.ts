/** Finds each body's place on a grid, for drawing. This is the scalar reference for binning.as.ts. */

import type { Bodies } from './bodies.ts';

/**
 * A grid of square cells, which are numbered line by line from the top left corner. Each cell has one bin for
 * each kind of body. A grid may have at most 2²³ cells.
 */
export interface BinGrid {
  readonly left: number;
  readonly top: number;
  readonly cellsPerUnit: number;
  readonly columns: number;
  readonly rows: number;
  readonly kinds: number;
}

/** The bins of a block of rows. */
export interface Bins {
  /**
   * Each row's bin, from the block's first row on. A bin is `cell × grid.kinds + kind`.
   * A body that is off the grid, or removed, has the bin `binCountOf(grid)`.
   */
  ofRow: Uint32Array;
  /** How many rows have been binned. */
  length: number;
  /** How many of those rows are on the grid. */
  onGrid: number;
}

/** Appends the bins of some rows to `bins`. */
export function bin(
  { x, y }: Bodies,
  start: number,
  end: number,
  kind: Uint8Array,
  grid: BinGrid,
  bins: Bins,
): void {
  const { fround } = Math;
  const left = fround(grid.left);
  const top = fround(grid.top);
  const cellsPerUnit = fround(grid.cellsPerUnit);
  for (let row = start; row < end; row++) {
    const column = Math.floor(fround(fround(x[row] - left) * cellsPerUnit));
    const line = Math.floor(fround(fround(y[row] - top) * cellsPerUnit));
    const isOnGrid = column >= 0 && column < grid.columns && line >= 0 && line < grid.rows;
    bins.ofRow[bins.length++] = isOnGrid
      ? (line * grid.columns + column) * grid.kinds + kind[row]
      : binCountOf(grid);
    if (isOnGrid) bins.onGrid++;
  }
}

export function binCountOf({ columns, rows, kinds }: BinGrid): number {
  return columns * rows * kinds;
}
