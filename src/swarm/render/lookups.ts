/**
 * The loops that do a lookup for every body or for every cell of a grid. Each runs in lookups.as.ts, which
 * is about twice as fast. The scalar references here give the same results, and take over without SIMD.
 *
 * Grids lie in the module's memory. A grid's last cell takes the bodies that are off the grid.
 */

import type { Bins } from '../kernel/binning.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import { BINS_AT, KIND_BITS, KIND_MASK, LIST_AT, MAX_KINDS, ROWS_PER_WORD, STEPS_AT } from './memory.ts';
import type * as Exports from './module.exports.d.ts';

export class Lookups {
  readonly #simd: typeof Exports | null;
  #bins = new Uint32Array(0);
  #list = new Uint32Array(0);
  #steps = new Int32Array(0);

  constructor(simd: typeof Exports | null) {
    this.#simd = simd;
  }

  /** Call this whenever the module's memory has a new buffer. */
  moveTo(buffer: ArrayBuffer): void {
    this.#bins = new Uint32Array(buffer, BINS_AT, BLOCK_ROWS);
    this.#list = new Uint32Array(buffer, LIST_AT, BLOCK_ROWS);
    this.#steps = new Int32Array(buffer, STEPS_AT, MAX_KINDS);
  }

  /**
   * Each cell of `closed` is a set of kinds. This method writes the rows that are of the wanted `kinds` and
   * are not closed to `rows`, newest first, and returns their number. `start` is the block's first row.
   */
  listOpen(bins: Bins, start: number, closed: Uint16Array, kinds: number, rows: Uint32Array): number {
    const { ofRow, length } = bins;
    let count = 0;
    if (this.#simd) {
      this.#copy(bins, closed);
      count = this.#simd.listOpen(length, closed.byteOffset, kinds);
      const list = this.#list;
      for (let index = 0; index < count; index++) rows[index] = start + list[index];
      return count;
    }
    for (let offset = length - 1; offset >= 0; offset--) {
      const bin = ofRow[offset];
      if (((kinds & ~closed[bin >> KIND_BITS]) >> (bin & KIND_MASK)) & 1) rows[count++] = start + offset;
    }
    return count;
  }

  /** Sets what `addBodies` adds to a cell's load for a body of each kind. */
  setWeights(weights: readonly number[]): void {
    this.#steps.fill(0).set(weights.map((weight) => weight << KIND_BITS));
  }

  /**
   * Adds each body's weight to its cell, unless the cell has no room. A cell is a load, shifted by KIND_BITS,
   * and the kind of the last body that carried the load past a power of two. A heavier body is likelier to do
   * so. Each kind therefore shows in about as many cells as it would cover, and colours never mix into grey.
   */
  addBodies(bins: Bins, cells: Uint16Array): void {
    const { ofRow, length } = bins;
    if (this.#simd) {
      this.#copy(bins, cells);
      this.#simd.addBodies(length, cells.byteOffset);
      return;
    }
    for (let offset = 0; offset < length; offset++) {
      const bin = ofRow[offset];
      const before = cells[bin >> KIND_BITS];
      const after = before + this.#steps[bin & KIND_MASK];
      // This mask is KIND_MASK if the highest bit has moved, and otherwise 0. A branch would be mispredicted.
      const takesOver = (before - (before ^ after)) >>> (32 - KIND_BITS);
      if (after <= 0xffff) cells[bin >> KIND_BITS] = after ^ ((after ^ bin) & takesOver);
    }
  }

  /** Writes each cell's entry in the palette to `texels`, which has room for three more than the cells. */
  paint(cells: Uint16Array, palette: Uint32Array, texels: Uint32Array): void {
    if (this.#simd) this.#simd.paint(cells.byteOffset, cells.length, palette.byteOffset, texels.byteOffset);
    else for (let cell = 0; cell < cells.length; cell++) texels[cell] = palette[cells[cell]];
  }

  /** The module takes whole words of rows, so the last word is filled with bodies that are off the grid. */
  #copy({ ofRow, length }: Bins, grid: Uint16Array): void {
    this.#bins.set(ofRow);
    this.#bins.fill((grid.length - 1) << KIND_BITS, length, length + ROWS_PER_WORD);
  }
}
