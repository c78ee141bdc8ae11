/**
 * Lets a scan skip the blocks of rows that have no body near its query. Each block has a bitmap of the cells in
 * which its bodies stand. The grid covers the area in which queries have lately been asked.
 *
 * The maps suit a dense crowd, which is too costly to put in the spatial hash. Mapping a row costs as much as
 * scanning it a few times, whereas indexing a row costs as much as scanning it 48 times.
 */

import type { Box } from '../engine/sim/spatial-hash.ts';
import type { BodyTable } from './kernel/bodies.ts';
import type { Kernel } from './kernel/kernel.ts';
import { type MapGrid, mapCellOf } from './kernel/mapping.ts';
import { BLOCK_ROWS, MAP_SIDE, MAP_WORDS } from './kernel/memory.ts';

/** The maps are used once the queries of this tick, or of the last tick, amount to this many whole scans. */
const SCANS_TO_MAP = 4;
/** The grid reaches this far beyond the queries so far, because the next queries will have moved. */
const HEADROOM = 32;
const WORDS_PER_LINE = MAP_SIDE / 32;

export class BlockMaps {
  readonly #kernel: Kernel;
  readonly #table: BodyTable;
  readonly #grid: MapGrid = { left: 0, top: 0, columnsPerUnit: 1, linesPerUnit: 1 };
  #maps = new Int32Array(0);
  /** A block is mapped when a scan first reaches it. */
  #mappedBlocks = 0;
  /** The area and the rows that the scans of this tick and of the last tick have asked about. */
  #asked = new Demand();
  #askedBefore = new Demand();
  /** The present query, as pairs of a word of a map and the mask of the query's cells in that word. */
  readonly #words = new Int32Array(2 * MAP_WORDS);
  #wordCount = 0;
  #isInUse = false;

  constructor(kernel: Kernel, table: BodyTable) {
    this.#kernel = kernel;
    this.#table = table;
  }

  get reservedBytes(): number {
    return this.#maps.byteLength;
  }

  /** The point is the new target. The shift is how far the swarm's origin has just moved. */
  beginTick(x: number, y: number, shiftX: number, shiftY: number): void {
    const before = this.#asked;
    this.#asked = this.#askedBefore;
    this.#askedBefore = before;
    before.left -= shiftX;
    before.right -= shiftX;
    before.top -= shiftY;
    before.bottom -= shiftY;
    this.#asked.startAt(x, y);
    this.invalidate();
  }

  invalidate(): void {
    this.#mappedBlocks = 0;
  }

  /** Starts a scan for the bodies whose centres are in a box. */
  aimAt({ x, y, halfWidth, halfHeight }: Box): void {
    const { length } = this.#table;
    this.#asked.include(x, y);
    this.#isInUse =
      length >= BLOCK_ROWS && Math.max(this.#asked.rows, this.#askedBefore.rows) > SCANS_TO_MAP * length;
    if (!this.#isInUse) return;
    if (this.#mappedBlocks === 0) this.#placeGrid();
    const { left, top, columnsPerUnit, linesPerUnit } = this.#grid;
    const firstColumn = mapCellOf(x - halfWidth, left, columnsPerUnit);
    const lastColumn = mapCellOf(x + halfWidth, left, columnsPerUnit);
    const lastLine = mapCellOf(y + halfHeight, top, linesPerUnit);
    let count = 0;
    for (let line = mapCellOf(y - halfHeight, top, linesPerUnit); line <= lastLine; line++) {
      for (let word = firstColumn >> 5; word <= lastColumn >> 5; word++) {
        this.#words[count++] = line * WORDS_PER_LINE + word;
        this.#words[count++] =
          (-1 << Math.max(0, firstColumn - 32 * word)) & (-1 >>> Math.max(0, 32 * word + 31 - lastColumn));
      }
    }
    this.#wordCount = count;
  }

  /** Whether some rows of one block may have a body in the box of `aimAt`. */
  mayHold(start: number, end: number): boolean {
    this.#asked.rows += end - start;
    // The table's last block is not mapped until it is full, so that adding a body spoils no map.
    if (!this.#isInUse || end % BLOCK_ROWS !== 0) return true;
    while (this.#mappedBlocks * BLOCK_ROWS < end) this.#mapNextBlock();
    const maps = this.#maps;
    const words = this.#words;
    const first = (end / BLOCK_ROWS - 1) * MAP_WORDS;
    for (let index = 0, count = this.#wordCount; index < count; index += 2)
      if ((maps[first + words[index]] & words[index + 1]) !== 0) return true;
    return false;
  }

  #placeGrid(): void {
    const now = this.#asked;
    const before = this.#askedBefore;
    const grid = this.#grid;
    grid.left = Math.fround(Math.min(now.left, before.left) - HEADROOM);
    grid.top = Math.fround(Math.min(now.top, before.top) - HEADROOM);
    grid.columnsPerUnit = Math.fround(MAP_SIDE / (Math.max(now.right, before.right) + HEADROOM - grid.left));
    grid.linesPerUnit = Math.fround(MAP_SIDE / (Math.max(now.bottom, before.bottom) + HEADROOM - grid.top));
  }

  #mapNextBlock(): void {
    const start = this.#mappedBlocks * BLOCK_ROWS;
    if (this.#mappedBlocks * MAP_WORDS === this.#maps.length) {
      const grown = new Int32Array(2 * this.#maps.length + MAP_WORDS);
      grown.set(this.#maps);
      this.#maps = grown;
    }
    const map = this.#kernel.mapBodies(this.#table.columns, start, start + BLOCK_ROWS, this.#grid);
    this.#maps.set(map, this.#mappedBlocks++ * MAP_WORDS);
  }
}

class Demand {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  rows = 0;

  startAt(x: number, y: number): void {
    this.left = this.right = x;
    this.top = this.bottom = y;
    this.rows = 0;
  }

  include(x: number, y: number): void {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x);
    this.bottom = Math.max(this.bottom, y);
  }
}
