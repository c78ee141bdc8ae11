/**
 * Decides which of a swarm's bodies go in the spatial hash: those near the target, and none at all when sweeping
 * for each query would cost less. Both guesses come from the last tick's queries, and affect speed and never answers.
 */

import { lengthOf } from '../engine/math/vector.ts';
import { SpatialHash } from '../engine/sim/spatial-hash.ts';
import { BLOCK_ROWS, type Kernel } from './kernel.ts';
import { ANY_TICK, type Chasers, type RowList, type Target } from './scalar-kernel.ts';
import { ROUNDING_MARGIN } from './sweep.ts';

/** Room for a query to reach a little further than it did a tick ago. */
export const REACH_HEADROOM = 12;
/** Indexing one row costs about as much as sweeping this many. */
const SWEPT_ROWS_PER_INDEXED = 48;
/** After a tick with no query, a small index is still built for the next shot. */
const FEWEST_QUERIES = 1 / 8;
/** What sorting an empty hash costs, in indexed rows. It leaves the ordinary game to sweeps. */
const SORT_OVERHEAD_ROWS = 256;
/** Near rows are seldom spread evenly over a table, so this share of the limit may come early. */
const HEAD_START_SHARE = 0.1;
/** Indexing this many costs too little to be worth a tighter guess. */
const CHEAP_INDEX_ROWS = 2048;

interface Bodies {
  readonly table: { readonly columns: Chasers; readonly length: number };
  readonly largestRadius: number;
}

export class NearIndex {
  readonly hash: SpatialHash;
  /** The circle that the hash holds, or would have held. */
  readonly circle: Target = { x: 0, y: 0, reach: 0, readyBy: ANY_TICK };

  readonly #kernel: Kernel;
  readonly #bodies: Bodies;
  /** `declined` lasts for the rest of the tick. */
  #state: 'stale' | 'built' | 'declined' = 'stale';
  #maxRows = 0;
  /** Both are of this tick's queries. */
  #neededReach = 0;
  #queries = 0;

  constructor(kernel: Kernel, bodies: Bodies) {
    this.#kernel = kernel;
    this.#bodies = bodies;
    this.hash = new SpatialHash(bodies.table.columns);
  }

  /** Starts a tick around a new target. The index will reach at least `leastReach` from it. */
  aimAt(x: number, y: number, leastReach: number): void {
    const { circle } = this;
    const wanted = Math.ceil(Math.max(this.#neededReach, leastReach) + REACH_HEADROOM);
    const isCheap = this.#state !== 'declined' && this.hash.count <= CHEAP_INDEX_ROWS;
    circle.x = Math.fround(x);
    circle.y = Math.fround(y);
    circle.reach = isCheap ? Math.max(circle.reach, wanted) : wanted;
    const sweptRows = Math.max(FEWEST_QUERIES, this.#queries) * this.#bodies.table.length;
    this.#maxRows = sweptRows / SWEPT_ROWS_PER_INDEXED - SORT_OVERHEAD_ROWS;
    this.#neededReach = 0;
    this.#queries = 0;
  }

  /** `listBlock` is called for every block, and must give the rows within `circle` for as long as `isIndexing`. */
  build(listBlock: (start: number, end: number, isIndexing: boolean) => Readonly<RowList>): void {
    const { hash } = this;
    const { table, largestRadius } = this.#bodies;
    let listed = 0;
    let fits = this.#maxRows >= 0;
    hash.clear(table.columns, largestRadius);
    for (let start = 0; start < table.length; start += BLOCK_ROWS) {
      const end = Math.min(start + BLOCK_ROWS, table.length);
      const { rows, count } = listBlock(start, end, fits);
      listed += count;
      // Gives up as soon as the blocks so far point to too many. Otherwise the pile scene fills most of an index and throws it away.
      fits &&= listed <= this.#maxRows * Math.min(1, end / table.length + HEAD_START_SHARE);
      if (fits) hash.add(rows, count);
    }
    this.#state = fits ? 'built' : 'declined';
    if (fits) hash.sort();
    else hash.clear(table.columns, largestRadius);
  }

  /** After a birth. */
  invalidate(): void {
    if (this.#state === 'built') this.#state = 'stale';
  }

  /** Says whether the hash can answer a query about every centre within `radius` of a point, and builds it again if that helps. */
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

  /** Whether the hash holds every body within this distance of the target, as it stands. */
  holds(reach: number): boolean {
    return this.#state === 'built' && reach <= this.circle.reach;
  }

  /** For showing the hash: builds it even if it was declined. */
  buildAnyway(): void {
    if (this.#state !== 'declined') return;
    this.#maxRows = Number.POSITIVE_INFINITY;
    this.#buildFromBox();
  }

  #buildFromBox(): void {
    const { columns } = this.#bodies.table;
    const { x, y, reach } = this.circle;
    const box = { x, y, halfWidth: reach, halfHeight: reach };
    this.build((start, end, isIndexing) =>
      this.#kernel.listInBox(columns, start, isIndexing ? end : start, box),
    );
  }
}
