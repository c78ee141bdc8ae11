/**
 * The screen as a grid of spots a few pixels wide, each of which can be closed to a kind of body: because the
 * whole tile around it is hidden, or because too many already lie on it. One lookup then rejects a body.
 */

import type { Camera } from '../../engine/render/camera.ts';
import { BLOCK_ROWS } from '../kernel.ts';
import { type BinGrid, binsOf } from '../scalar-kernel.ts';
import { canRun, growTo, instantiate } from '../wasm.ts';
import type { Coverage } from './coverage.ts';
import moduleBytes from './spots.as.ts?wasm';

const SPOT_CELLS = 2;
const TILE_SPOTS = 6;
/** A tile that is not wholly hidden is tried in quarters. The pile scene is quickest with large tiles, and the siege scene's rim with small. */
const QUARTER_SPOTS = TILE_SPOTS / 2;

/**
 * Smoothed edges are never opaque, so bodies on one spot never hide each other, and the collapsed
 * scene would draw all of them. A frame draws at most STACK_ALLOWANCE bodies that lie deeper than this
 * on a spot. Up to that number the picture is exact; after it, such a spot shows only its newest.
 */
const STACK_DEPTH = 16;
/** For bodies too small to hide anything, of which a few cover a spot. Without it the pile scene at a zoom of 0.2 draws 165,000. */
const SMALL_STACK_DEPTH = 4;
/** As many as a full screen draws, and more than the game spawns in half an hour. */
const STACK_ALLOWANCE = 8192;

/** Tiles on a pile's rim are hinted by every block and never close. Checking them each time took a fifth of the siege scene's packing. */
const HINTS_WORTH_FOLLOWING = 768;

/** The module's memory holds a block's bins, the offsets of its open rows, and then which bins are closed. */
const OFFSETS_AT = BLOCK_ROWS * Uint32Array.BYTES_PER_ELEMENT;
const CLOSED_AT = OFFSETS_AT + BLOCK_ROWS * Uint16Array.BYTES_PER_ELEMENT;

export class Spots {
  /** Relative to the camera. It reaches as far beyond the screen as a body can be seen from. */
  grid: BinGrid = { left: 0, top: 0, cellsPerUnit: 0, columns: 0, rows: 0, kinds: 0 };
  /** What the last `listOpen` found. */
  openOffsets = new Uint16Array(0);

  readonly #wasm = canRun(moduleBytes) ? instantiate<'listOpen'>(moduleBytes) : null;
  #blockBins = new Uint32Array(0);
  /** 1 for each bin that is closed. The last is for what lies off the grid. */
  #closed = new Uint8Array(0);
  /** How far from its position a body of each kind may be drawn. */
  #reaches: readonly number[] = [];
  /** For each tile, a bit for each kind that may be hidden anywhere in it. */
  #hintedKinds = new Uint8Array(0);
  /** Kept, since dividing for each hidden body slows the pile scene's packing by a tenth. */
  #tilesPerUnit = 0;
  #tileColumns = 0;
  #depths = new Uint8Array(0);
  #hints = 0;
  #allowance = 0;
  #maxDepth = STACK_DEPTH;

  /** Opens every spot. */
  reset(camera: Camera, coverage: Coverage, reaches: readonly number[]): void {
    const cellsPerUnit = coverage.cellsPerUnit / SPOT_CELLS;
    const margin = Math.max(...reaches) + 1 / camera.pixelsPerUnit;
    const [left, top] = [-camera.halfWidth - margin, -camera.halfHeight - margin];
    const [columns, rows] = [left, top].map(
      (edge) => Math.ceil((-2 * edge * cellsPerUnit) / TILE_SPOTS) * TILE_SPOTS,
    );
    const isNew = columns !== this.grid.columns || rows !== this.grid.rows;
    this.grid = { left, top, cellsPerUnit, columns, rows, kinds: reaches.length };
    if (isNew) this.#layOut();
    this.#reaches = reaches;
    this.#tilesPerUnit = cellsPerUnit / TILE_SPOTS;
    this.#tileColumns = columns / TILE_SPOTS;
    this.#allowance = STACK_ALLOWANCE;
    this.#maxDepth = coverage.canHide ? STACK_DEPTH : SMALL_STACK_DEPTH;
    this.#closed.fill(0, 0, -1);
    this.#depths.fill(0);
    this.#hintedKinds.fill(0);
    this.#hints = 0;
  }

  /** Lists the offsets of a block's rows whose bin is open, the last first, and returns their number. */
  listOpen(bins: Uint32Array, length: number): number {
    if (this.#wasm) {
      this.#blockBins.set(bins);
      return this.#wasm.functions.listOpen(length);
    }
    let count = 0;
    for (let offset = length - 1; offset >= 0; offset--)
      if (this.#closed[bins[offset]] === 0) this.openOffsets[count++] = offset;
    return count;
  }

  /** Whether a bin takes no more, in which case it is now closed. */
  isFull(bin: number): boolean {
    if (this.#allowance > 0 || this.#depths[bin] < this.#maxDepth) return false;
    this.#closed[bin] = 1;
    return true;
  }

  countDrawn(bin: number): void {
    if (this.#depths[bin] === this.#maxDepth) this.#allowance--;
    else this.#depths[bin]++;
  }

  /** A body that is hidden at a camera-relative place hints that every body of its kind in that tile may be. */
  countHidden(x: number, y: number, kind: number): void {
    const { left, top } = this.grid;
    const tilesPerUnit = this.#tilesPerUnit;
    const tile = (((y - top) * tilesPerUnit) | 0) * this.#tileColumns + (((x - left) * tilesPerUnit) | 0);
    this.#hintedKinds[tile] |= 1 << kind;
    this.#hints++;
  }

  /** Once there are hints enough, closes the hinted tiles that are in fact hidden. */
  followHints(coverage: Coverage): void {
    if (this.#hints < HINTS_WORTH_FOLLOWING) return;
    this.#hints = 0;
    const hintedKinds = this.#hintedKinds;
    const { columns, rows } = this.grid;
    for (let row = 0, tile = 0; row < rows; row += TILE_SPOTS) {
      for (let column = 0; column < columns; column += TILE_SPOTS, tile++) {
        for (let kind = 0; hintedKinds[tile] >> kind !== 0; kind++)
          if ((hintedKinds[tile] >> kind) & 1) this.#followHint(coverage, kind, column, row);
      }
    }
    hintedKinds.fill(0);
  }

  #followHint(coverage: Coverage, kind: number, tileColumn: number, tileRow: number): void {
    if (this.#closeIfHidden(coverage, kind, tileColumn, tileRow, TILE_SPOTS)) return;
    const { columns, kinds } = this.grid;
    for (let row = tileRow; row < tileRow + TILE_SPOTS; row += QUARTER_SPOTS) {
      for (let column = tileColumn; column < tileColumn + TILE_SPOTS; column += QUARTER_SPOTS) {
        const isOpen = this.#closed[(row * columns + column) * kinds + kind] === 0;
        if (isOpen) this.#closeIfHidden(coverage, kind, column, row, QUARTER_SPOTS);
      }
    }
  }

  /** For a square of spots, given by its first and its side. */
  #closeIfHidden(coverage: Coverage, kind: number, column: number, row: number, side: number): boolean {
    const { left, top, cellsPerUnit, columns, kinds } = this.grid;
    const x = left + (column + side / 2) / cellsPerUnit;
    const y = top + (row + side / 2) / cellsPerUnit;
    const reach = side / 2 / cellsPerUnit + this.#reaches[kind];
    if (!coverage.hidesBox(x, y, reach, reach)) return false;
    const closed = this.#closed;
    for (let line = row; line < row + side; line++) {
      const first = (line * columns + column) * kinds + kind;
      for (let spot = 0; spot < side; spot++) closed[first + spot * kinds] = 1;
    }
    return true;
  }

  #layOut(): void {
    const { columns, rows } = this.grid;
    const bins = binsOf(this.grid);
    const byteLength = CLOSED_AT + bins + 1;
    const buffer = this.#wasm ? growTo(this.#wasm.memory, byteLength) : new ArrayBuffer(byteLength);
    this.#blockBins = new Uint32Array(buffer, 0, BLOCK_ROWS);
    this.openOffsets = new Uint16Array(buffer, OFFSETS_AT, BLOCK_ROWS);
    this.#closed = new Uint8Array(buffer, CLOSED_AT, bins + 1).fill(1);
    this.#depths = new Uint8Array(bins);
    this.#hintedKinds = new Uint8Array((columns * rows) / TILE_SPOTS ** 2);
  }
}
