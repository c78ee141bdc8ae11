/**
 * Remembers where overlaps were asked for in this tick and in the last tick. Shots and the like move only a
 * little in a tick, so the last tick's queries foretell this tick's queries.
 */

import type { Box } from '../../engine/sim/spatial-hash.ts';
import { type MapGrid, mapCellOf } from '../kernel/mapping.ts';
import { MAP_SIDE } from '../kernel/memory.ts';

/** A query is expected within this distance of where it was last asked. */
const DRIFT = 12;
/** Any further queries of a tick are not remembered. */
const MAX_BOXES = 512;
const EDGES_PER_BOX = 4;
/** The grid has this many spare cells on each side, because its border cells hold all that lies beyond. */
const SPARE_CELLS = 2;

/** A range of a map's cells, which includes both ends. */
export interface Cells {
  firstColumn: number;
  lastColumn: number;
  firstLine: number;
  lastLine: number;
}

export class Demand {
  /** A grid over the expected queries. `placeGrid` sets it. */
  readonly grid: MapGrid = { left: 0, top: 0, columnsPerUnit: 1, linesPerUnit: 1 };
  /** The rows that this tick's queries, and the last tick's queries, would have scanned without any help. */
  rows = 0;
  rowsBefore = 0;

  /** The left, top, right and bottom of each expected query. This tick's edges begin at `#firstOfTick`. */
  readonly #edges = new Float32Array(2 * (MAX_BOXES + 1) * EDGES_PER_BOX);
  #length = 0;
  #firstOfTick = 0;
  readonly #cells: Cells = { firstColumn: 0, lastColumn: 0, firstLine: 0, lastLine: 0 };

  /** New queries are expected at the target. The shift is how far the swarm's origin has just moved. */
  beginTick(targetX: number, targetY: number, shiftX: number, shiftY: number): void {
    const edges = this.#edges;
    const first = this.#firstOfTick;
    const length = this.#length - first;
    for (let index = 0; index < length; index++)
      edges[index] = edges[first + index] - (index % 2 ? shiftY : shiftX);
    this.#length = length;
    if (length > 0) this.#add(targetX, targetY, (edges[2] - edges[0]) / 2, (edges[3] - edges[1]) / 2);
    this.#firstOfTick = this.#length;
    this.rowsBefore = this.rows;
    this.rows = 0;
  }

  note({ x, y, halfWidth, halfHeight }: Box): void {
    if (this.#length - this.#firstOfTick < MAX_BOXES * EDGES_PER_BOX)
      this.#add(x, y, halfWidth + DRIFT, halfHeight + DRIFT);
  }

  /** Fits the grid to the expected queries, of which there must be at least one. */
  placeGrid(): void {
    const edges = this.#edges;
    let left = edges[0];
    let top = edges[1];
    let right = edges[2];
    let bottom = edges[3];
    for (let at = 0; at < this.#length; at += EDGES_PER_BOX) {
      left = Math.min(left, edges[at]);
      top = Math.min(top, edges[at + 1]);
      right = Math.max(right, edges[at + 2]);
      bottom = Math.max(bottom, edges[at + 3]);
    }
    const { grid } = this;
    // Far from the origin, f32 may leave a box with no width.
    grid.columnsPerUnit = Math.fround((MAP_SIDE - 2 * SPARE_CELLS) / Math.max(1, right - left));
    grid.linesPerUnit = Math.fround((MAP_SIDE - 2 * SPARE_CELLS) / Math.max(1, bottom - top));
    grid.left = Math.fround(left - SPARE_CELLS / grid.columnsPerUnit);
    grid.top = Math.fround(top - SPARE_CELLS / grid.linesPerUnit);
  }

  /** Sets the flag of every cell in which a query is expected, and clears the other flags. */
  flagCells(flags: Uint8Array): void {
    const edges = this.#edges;
    flags.fill(0);
    for (let at = 0; at < this.#length; at += EDGES_PER_BOX) {
      const { firstColumn, lastColumn, firstLine, lastLine } = this.#cellsIn(
        edges[at],
        edges[at + 1],
        edges[at + 2],
        edges[at + 3],
      );
      for (let line = firstLine; line <= lastLine; line++)
        flags.fill(1, line * MAP_SIDE + firstColumn, line * MAP_SIDE + lastColumn + 1);
    }
  }

  /** The grid's cells under a box. The result is reused. */
  cellsUnder({ x, y, halfWidth, halfHeight }: Box): Readonly<Cells> {
    return this.#cellsIn(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
  }

  #cellsIn(left: number, top: number, right: number, bottom: number): Cells {
    const { grid } = this;
    const cells = this.#cells;
    cells.firstColumn = mapCellOf(left, grid.left, grid.columnsPerUnit);
    cells.lastColumn = mapCellOf(right, grid.left, grid.columnsPerUnit);
    cells.firstLine = mapCellOf(top, grid.top, grid.linesPerUnit);
    cells.lastLine = mapCellOf(bottom, grid.top, grid.linesPerUnit);
    return cells;
  }

  #add(x: number, y: number, halfWidth: number, halfHeight: number): void {
    const edges = this.#edges;
    edges[this.#length++] = x - halfWidth;
    edges[this.#length++] = y - halfHeight;
    edges[this.#length++] = x + halfWidth;
    edges[this.#length++] = y + halfHeight;
  }
}
