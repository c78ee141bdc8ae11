/** Maps which cells of a grid hold a body. This is the scalar reference for mapping.as.ts. */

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
export function mapBodies(
  { x, y }: Bodies,
  start: number,
  end: number,
  grid: MapGrid,
  map: Int32Array,
): void {
  const { left, top, columnsPerUnit, linesPerUnit } = grid;
  for (let row = start; row < end; row++) {
    const cell = mapCellOf(y[row], top, linesPerUnit) * MAP_SIDE + mapCellOf(x[row], left, columnsPerUnit);
    map[cell >> 5] |= 1 << cell;
  }
}
