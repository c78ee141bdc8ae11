/**
 * Decides which of a swarm's bodies go in the spatial hash. Only the bodies near the target go in, and no
 * bodies go in if scanning for each query would cost less. Both choices are guessed from the last tick's
 * queries. A wrong guess costs time, and never changes an answer.
 */

import { lengthOf } from '../engine/math/vector.ts';
import { SpatialHash } from '../engine/sim/spatial-hash.ts';
import type { BodyTable } from './kernel/bodies.ts';
import type { Kernel } from './kernel/kernel.ts';
import { ANY_TICK, type RowList, type Target } from './kernel/listing.ts';
import { BLOCK_ROWS } from './kernel/memory.ts';
import { ROUNDING_MARGIN } from './scan.ts';

/** The index reaches this many units further than the last tick's queries did. */
export const REACH_HEADROOM = 12;
/** Indexing one row costs about as much as scanning this many rows. */
const SCANNED_ROWS_PER_INDEXED = 48;
/** A tick with no query counts as this many queries, so that a small index stays ready. */
const FEWEST_QUERIES = 1 / 8;
/** Sorting an empty hash costs as much as indexing this many rows. */
const SORT_OVERHEAD_ROWS = 256;
/** Near rows are seldom spread evenly, so this share of the row limit may come in the first blocks. */
const HEAD_START_SHARE = 0.1;
/** An index of up to this many rows is so cheap that its reach is not worth shrinking. */
const CHEAP_INDEX_ROWS = 2048;

interface IndexedSwarm {
  readonly table: BodyTable;
  readonly largestRadius: number;
}

export class NearIndex {
  readonly hash: SpatialHash;
  /** The circle whose bodies the hash holds, or would hold if it were built. */
  readonly circle: Target = { x: 0, y: 0, reach: 0, readyBy: ANY_TICK };

  readonly #kernel: Kernel;
  readonly #swarm: IndexedSwarm;
  /** `declined` means that scanning is cheaper. That choice lasts for the rest of the tick. */
  #state: 'stale' | 'built' | 'declined' = 'stale';
  #maxRows = 0;
  /** How far this tick's queries have reached from the target, and how many queries there have been. */
  #neededReach = 0;
  #queries = 0;

  constructor(kernel: Kernel, swarm: IndexedSwarm) {
    this.#kernel = kernel;
    this.#swarm = swarm;
    this.hash = new SpatialHash(swarm.table.columns);
  }

  /** Starts a tick around a new target. The index will reach at least `leastReach` from the target. */
  aimAt(x: number, y: number, leastReach: number): void {
    const { circle } = this;
    const wanted = Math.ceil(Math.max(this.#neededReach, leastReach) + REACH_HEADROOM);
    const isCheap = this.#state !== 'declined' && this.hash.count <= CHEAP_INDEX_ROWS;
    circle.x = Math.fround(x);
    circle.y = Math.fround(y);
    circle.reach = isCheap ? Math.max(circle.reach, wanted) : wanted;
    const scannedRows = Math.max(FEWEST_QUERIES, this.#queries) * this.#swarm.table.length;
    this.#maxRows = scannedRows / SCANNED_ROWS_PER_INDEXED - SORT_OVERHEAD_ROWS;
    this.#neededReach = 0;
    this.#queries = 0;
  }

  /** Calls `listBlock` for every block. It must list the rows in `circle` while `isIndexing` is true. */
  build(listBlock: (start: number, end: number, isIndexing: boolean) => Readonly<RowList>): void {
    const { hash } = this;
    const { table, largestRadius } = this.#swarm;
    let listed = 0;
    let fits = this.#maxRows >= 0;
    hash.clear(table.columns, largestRadius);
    for (let start = 0; start < table.length; start += BLOCK_ROWS) {
      const end = Math.min(start + BLOCK_ROWS, table.length);
      const { rows, count } = listBlock(start, end, fits);
      listed += count;
      // Gives up as soon as the blocks so far suggest too many rows. Otherwise a dense crowd would fill most
      // of an index that is then thrown away.
      fits &&= listed <= this.#maxRows * Math.min(1, end / table.length + HEAD_START_SHARE);
      if (fits) hash.add(rows, count);
    }
    this.#state = fits ? 'built' : 'declined';
    if (fits) hash.sort();
    else hash.clear(table.columns, largestRadius);
  }

  /** Call this after a body is added. */
  invalidate(): void {
    if (this.#state === 'built') this.#state = 'stale';
  }

  /** Returns whether the hash can answer a query around a point, after rebuilding it if that helps. */
  prepareFor(x: number, y: number, radius: number): boolean {
    const { circle } = this;
    const needed = lengthOf(x - circle.x, y - circle.y) + radius + ROUNDING_MARGIN;
    this.#neededReach = Math.max(this.#neededReach, needed);
    this.#queries++;
    if (this.#state === 'stale' || (this.#state === 'built' && needed > circle.reach)) {
      circle.reach = Math.ceil(this.#neededReach + REACH_HEADROOM);
      this.#buildFromBox();
    }
    return this.#state === 'built';
  }

  /** Whether the hash, without being rebuilt, holds every body within this distance of the target. */
  holds(reach: number): boolean {
    return this.#state === 'built' && reach <= this.circle.reach;
  }

  /** Builds the hash even if it was declined, so that the lab can show it. */
  buildAnyway(): void {
    if (this.#state !== 'declined') return;
    this.#maxRows = Number.POSITIVE_INFINITY;
    this.#buildFromBox();
  }

  #buildFromBox(): void {
    const { columns } = this.#swarm.table;
    const { x, y, reach } = this.circle;
    const box = { x, y, halfWidth: reach, halfHeight: reach };
    this.build((start, end, isIndexing) =>
      this.#kernel.listInBox(columns, start, isIndexing ? end : start, box),
    );
  }
}
