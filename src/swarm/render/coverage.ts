/**
 * Records which parts of the screen are already known to end up under opaque pixels. The screen is a grid of
 * cells a few pixels wide, with one bit for each cell. Every answer errs toward "visible", so dropping a
 * hidden sprite changes no pixel. For the same reason the module needs no scalar twin. Without WebAssembly
 * SIMD, the coverage simply hides nothing.
 */

import type { Camera } from '../../engine/render/camera.ts';
import { Workspace } from '../kernel/workspace.ts';
import moduleBytes from './coverage.as.ts?wasm';
import type * as Exports from './coverage.exports.d.ts';
import { GRID_AT, KINDS, STAMP_BYTES, STAMP_REACH, STRIP_CELLS, WORD_BYTES } from './coverage-memory.ts';
import {
  boundsStamp,
  EDGE_PIXELS,
  extentOf,
  reachOf,
  type Silhouette,
  type Stamp,
  solidStamp,
} from './silhouette.ts';

/** A border of this many cells is always covered, so that no stamp near the edge needs clipping. */
export const BORDER_CELLS = 64;
const MIN_CELL_PIXELS = 2;
const ROWS_PER_VECTOR = 4;

export class Coverage {
  /** The stamps and the grid come first in this memory. `Spots` keeps its arrays from `endAt` on. */
  readonly workspace = new Workspace<typeof Exports>(moduleBytes);
  /** The cell of a camera-relative position is `position × cellsPerUnit + centre`, rounded down. */
  cellsPerUnit = 0;
  centreX = 0;
  centreY = 0;
  /** The grid's size in cells, including the border. */
  columns = 0;
  rows = 0;
  /** This is false without SIMD, and when the view is so distant that a sprite covers no whole cell. */
  canHide = false;

  readonly #silhouettes: readonly Silhouette[];
  readonly #largestReach: number;
  #edgeCells = 0;
  #boundsTops: number[] = [];
  #openGrid = new Int32Array(0);

  /** Takes one silhouette for each kind of sprite that can hide other sprites. */
  constructor(silhouettes: readonly Silhouette[]) {
    if (silhouettes.length > KINDS)
      throw new RangeError(`Culling takes ${KINDS} kinds of body, and not ${silhouettes.length}.`);
    this.#silhouettes = silhouettes;
    this.#largestReach = reachOf(silhouettes.map(extentOf));
  }

  /** The address of the first byte after the grid. */
  get endAt(): number {
    return GRID_AT + this.#openGrid.byteLength;
  }

  /** Uncovers the screen, with cells as fine as the stamps allow. */
  reset(camera: Camera): void {
    const { pixelWidth, pixelHeight, pixelsPerUnit } = camera;
    const reachPixels = this.#largestReach * pixelsPerUnit + EDGE_PIXELS;
    const cellPixels = Math.max(MIN_CELL_PIXELS, Math.ceil(reachPixels / STAMP_REACH));
    const cellsPerUnit = pixelsPerUnit / cellPixels;
    const centreX = BORDER_CELLS + pixelWidth / 2 / cellPixels;
    const centreY = BORDER_CELLS + pixelHeight / 2 / cellPixels;
    const isNew = cellsPerUnit !== this.cellsPerUnit || centreX !== this.centreX || centreY !== this.centreY;
    if (isNew) {
      Object.assign(this, { cellsPerUnit, centreX, centreY });
      this.#layOut(camera, cellPixels);
    }
    new Int32Array(this.workspace.grow(this.endAt), GRID_AT, this.#openGrid.length).set(this.#openGrid);
  }

  /**
   * Returns whether a sprite in this cell can be seen. A visible sprite hides what lies under it from now on.
   * The left, top, right and bottom of its visible part are written to `boxes`, relative to the camera.
   * `canHide` must be true.
   */
  claim(kind: number, column: number, row: number, boxes: Float32Array, at: number): boolean {
    const edges = this.workspace.simd?.claim(kind, column, row);
    if (!edges) return false;
    const cellSize = 1 / this.cellsPerUnit;
    const stampX = column - STAMP_REACH - this.centreX;
    const stampY = row + this.#boundsTops[kind] - this.centreY;
    boxes[at] = (stampX + (edges & 0xff)) * cellSize;
    boxes[at + 1] = (stampY + ((edges >> 8) & 0xff)) * cellSize;
    boxes[at + 2] = (stampX + ((edges >> 16) & 0xff)) * cellSize;
    boxes[at + 3] = (stampY + (edges >> 24)) * cellSize;
    return true;
  }

  /** Whether no pixel of a camera-relative box can be seen, because the box is covered or off screen. */
  hidesBox(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const { cellsPerUnit, centreX, centreY, columns, rows } = this;
    const edge = this.#edgeCells;
    const left = Math.max(BORDER_CELLS, Math.floor((x - halfWidth) * cellsPerUnit + centreX - edge));
    const top = Math.max(BORDER_CELLS, Math.floor((y - halfHeight) * cellsPerUnit + centreY - edge));
    const right = Math.min(
      columns - BORDER_CELLS - 1,
      Math.floor((x + halfWidth) * cellsPerUnit + centreX + edge),
    );
    const bottom = Math.min(
      rows - BORDER_CELLS - 1,
      Math.floor((y + halfHeight) * cellsPerUnit + centreY + edge),
    );
    if (left > right || top > bottom) return true;
    return Boolean(this.workspace.simd?.isCovered(left, top, right, bottom));
  }

  #layOut(camera: Camera, cellPixels: number): void {
    const { pixelWidth, pixelHeight, pixelsPerUnit } = camera;
    this.columns = Math.ceil(pixelWidth / cellPixels) + 2 * BORDER_CELLS;
    this.rows = Math.ceil(pixelHeight / cellPixels) + 2 * BORDER_CELLS;
    this.#edgeCells = EDGE_PIXELS / cellPixels;
    this.#openGrid = openGrid(this.columns, this.rows);
    this.workspace.simd?.setGrid(Math.ceil(this.columns / STRIP_CELLS), this.rows);

    const buffer = this.workspace.grow(this.endAt);
    const resolution = { cell: cellPixels / pixelsPerUnit, pixel: 1 / pixelsPerUnit };
    const stamps = this.#silhouettes.flatMap((shape) => [
      boundsStamp(shape, resolution),
      solidStamp(shape, resolution),
    ]);
    for (const [index, stamp] of stamps.entries())
      new Int32Array(buffer, index * STAMP_BYTES).set(encode(stamp));
    this.#boundsTops = this.#silhouettes.map((_, kind) => stamps[2 * kind].top);
    this.canHide = this.workspace.simd !== null && stamps.every((stamp) => stamp.rows.length > 0);
  }
}

/** A grid in which only the border is covered, stored as coverage.as.ts reads it. */
function openGrid(columns: number, rows: number): Int32Array<ArrayBuffer> {
  const strips = new Int32Array(Math.ceil(columns / STRIP_CELLS)).fill(-1);
  for (let column = BORDER_CELLS; column < columns - BORDER_CELLS; column++) {
    strips[Math.floor(column / STRIP_CELLS)] &= ~(1 << (column % STRIP_CELLS));
  }
  const grid = new Int32Array(strips.length * rows).fill(-1);
  for (const [strip, word] of strips.entries()) {
    grid.fill(word, strip * rows + BORDER_CELLS, (strip + 1) * rows - BORDER_CELLS);
  }
  return grid;
}

function encode({ top, rows }: Stamp): number[] {
  const paddedLength = Math.ceil(rows.length / ROWS_PER_VECTOR) * ROWS_PER_VECTOR;
  const paddedRows = Array.from({ length: paddedLength }, (_, index) => rows[index] ?? 0);
  return [top, paddedLength * WORD_BYTES, 0, 0, ...paddedRows];
}
