/** Places bodies on a coarse grid, for queries. This is the scalar reference for mapping.as.ts. */

import type { RowList } from '../../engine/sim/row-list.ts';
import type { Bodies } from './bodies.ts';
import { MAP_SIDE } from './memory.ts';

/** A grid of MAP_SIDE × MAP_SIDE cells, whose border cells reach out without end. All values are f32. */
export interface MapGrid {
  left: number;
  top: number;
  columnsPerUnit: number;
  linesPerUnit: number;
}

/** The column or line of a position. It never falls as the position rises. A removed row's NaN gives 0. */
export function mapCellOf(position: number, corner: number, cellsPerUnit: number): number {
  const place = Math.fround(Math.fround(Math.fround(position) - corner) * cellsPerUnit);
  return place > 0 ? Math.min(place, MAP_SIDE - 1) | 0 : 0;
}

/** Sets one bit of `map` for each cell that holds a body's centre. The cells are numbered line by line. */
export function mapBodies(bodies: Bodies, start: number, end: number, grid: MapGrid, map: Int32Array): void {
  for (let row = start; row < end; row++) {
    const cell = cellOf(bodies, row, grid);
    map[cell >> 5] |= 1 << cell;
  }
}

/** Appends the bodies whose cells have a flag of 1. */
export function listInCells(
  bodies: Bodies,
  start: number,
  end: number,
  grid: MapGrid,
  flags: Uint8Array,
  list: RowList,
): void {
  for (let row = start; row < end; row++) if (flags[cellOf(bodies, row, grid)]) list.rows[list.count++] = row;
}

function cellOf({ x, y }: Bodies, row: number, { left, top, columnsPerUnit, linesPerUnit }: MapGrid): number {
  return mapCellOf(y[row], top, linesPerUnit) * MAP_SIDE + mapCellOf(x[row], left, columnsPerUnit);
}
