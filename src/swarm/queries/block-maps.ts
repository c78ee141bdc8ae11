/**
 * Lets a scan skip the blocks of rows that have no body near its query. Each block has a bitmap of the cells
 * in which its bodies stand.
 *
 * The maps suit a dense crowd, which is too costly to put in a spatial hash. Mapping a row costs as much as
 * scanning it four times, however many bodies share its cell.
 */

import type { BodyTable } from '../kernel/bodies.ts';
import type { Kernel } from '../kernel/kernel.ts';
import type { MapGrid } from '../kernel/mapping.ts';
import { BLOCK_ROWS, MAP_SIDE, MAP_WORDS } from '../kernel/memory.ts';
import type { Cells } from './demand.ts';

const WORDS_PER_LINE = MAP_SIDE / 32;

export class BlockMaps {
  /** The maps cover the rows below this number. It is 0 while they are not built. */
  length = 0;

  #maps = new Int32Array(0);
  /** The cells that are set in any block's map. */
  readonly #union = new Int32Array(MAP_WORDS);
  /** The present query, as pairs of a word of a map and the mask of the query's cells in that word. */
  readonly #words = new Int32Array(2 * MAP_WORDS);
  #wordCount = 0;

  get reservedBytes(): number {
    return this.#maps.byteLength;
  }

  build(kernel: Kernel, { columns, length }: BodyTable, grid: MapGrid): void {
    const blocks = Math.ceil(length / BLOCK_ROWS);
    if (blocks * MAP_WORDS > this.#maps.length) this.#maps = new Int32Array(2 * blocks * MAP_WORDS);
    this.#union.fill(0);
    for (let block = 0; block < blocks; block++) {
      const map = kernel.mapBodies(
        columns,
        block * BLOCK_ROWS,
        Math.min(length, (block + 1) * BLOCK_ROWS),
        grid,
      );
      this.#maps.set(map, block * MAP_WORDS);
      addCells(this.#union, map);
    }
    this.length = length;
  }

  /** Starts a scan for the bodies in some cells. */
  aimAt({ firstColumn, lastColumn, firstLine, lastLine }: Cells): void {
    let count = 0;
    for (let inLine = firstColumn >> 5; inLine <= lastColumn >> 5; inLine++) {
      const mask =
        (-1 << Math.max(0, firstColumn - 32 * inLine)) & (-1 >>> Math.max(0, 32 * inLine + 31 - lastColumn));
      for (let line = firstLine; line <= lastLine; line++) {
        const word = line * WORDS_PER_LINE + inLine;
        if ((this.#union[word] & mask) === 0) continue;
        this.#words[count++] = word;
        this.#words[count++] = mask;
      }
    }
    this.#wordCount = count;
  }

  /** Whether some rows of one block may have a body in the cells of `aimAt`. */
  mayHold(start: number, end: number): boolean {
    if (end > this.length) return true;
    const maps = this.#maps;
    const words = this.#words;
    const first = Math.floor(start / BLOCK_ROWS) * MAP_WORDS;
    for (let index = 0, count = this.#wordCount; index < count; index += 2)
      if ((maps[first + words[index]] & words[index + 1]) !== 0) return true;
    return false;
  }
}

function addCells(union: Int32Array, map: Int32Array): void {
  for (let word = 0; word < MAP_WORDS; word++) union[word] |= map[word];
}
