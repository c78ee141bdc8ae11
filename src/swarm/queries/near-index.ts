/**
 * Decides which of a swarm's bodies go in the spatial hash. Only the bodies near the target go in, and no
 * bodies go in if scanning for each query would cost less. Both choices are guessed from the last tick's
 * queries. A wrong guess costs time, and never changes an answer.
 */

import { lengthOf } from '../../engine/math/vector.ts';
import { type Circle, SpatialHash } from '../../engine/sim/spatial-hash.ts';
import type { SizedBodies } from '../kernel/bodies.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { ANY_TICK, type Target } from '../kernel/listing.ts';
import { ROUNDING_BITS } from '../kernel/memory.ts';
import {
  costOfIndexing,
  fillHash,
  type ListBlock,
  SCANNED_ROWS_PER_INDEXED,
  SORT_OVERHEAD_ROWS,
} from './indexing.ts';

/** Near the target, this margin covers the difference between the chase's f32 distances and f64 distances. */
export const ROUNDING_MARGIN = 0.25;
/** The index reaches this many units further than the last tick's queries did. */
export const REACH_HEADROOM = 12;
/** A tick with no query counts as this many queries, so that a small index stays ready. */
const FEWEST_QUERIES = 1 / 8;
/** An index of up to this many rows is so cheap that its reach is not worth shrinking. */
const CHEAP_INDEX_ROWS = 2048;
/**
 * Beyond this share of the rows, the other ways of finding bodies cost less however many queries there are.
 */
const MAX_INDEXED_SHARE = 1 / 100;

export class NearIndex {
  readonly hash: SpatialHash;
  /** The circle whose bodies the hash holds, or would hold if it were built. */
  readonly circle: Target = { x: 0, y: 0, reach: 0, readyBy: ANY_TICK };
  /** The length of the table when the hash was built. */
  length = 0;
  /** The work of this tick's rebuilds, in scanned rows. */
  spent = 0;

  readonly #kernel: Kernel;
  readonly #swarm: SizedBodies;
  /** `declined` means that scanning is cheaper. That choice lasts for the rest of the tick. */
  #state: 'stale' | 'built' | 'declined' = 'stale';
  #maxRows = 0;
  /** How far this tick's queries have reached from the target, and how many queries there have been. */
  #neededReach = 0;
  #queries = 0;
  readonly #box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };
  readonly #listInBox = (start: number, end: number, isIndexing: boolean) =>
    this.#kernel.listInBox(this.#swarm.table.columns, start, isIndexing ? end : start, this.#box);

  constructor(kernel: Kernel, swarm: SizedBodies) {
    this.#kernel = kernel;
    this.#swarm = swarm;
    this.hash = new SpatialHash(swarm.table.columns);
  }

  /** Starts a tick around a new target. The index will reach at least `leastReach` from the target. */
  aimAt(x: number, y: number, leastReach: number): void {
    const { circle } = this;
    const { length } = this.#swarm.table;
    const wanted = Math.ceil(Math.max(this.#neededReach, leastReach) + REACH_HEADROOM);
    const isCheap = this.#state !== 'declined' && this.hash.count <= CHEAP_INDEX_ROWS;
    circle.x = Math.fround(x);
    circle.y = Math.fround(y);
    circle.reach = isCheap ? Math.max(circle.reach, wanted) : wanted;
    const scannedRows = Math.max(FEWEST_QUERIES, this.#queries) * length;
    this.#maxRows = Math.min(
      scannedRows / SCANNED_ROWS_PER_INDEXED - SORT_OVERHEAD_ROWS,
      CHEAP_INDEX_ROWS + length * MAX_INDEXED_SHARE,
    );
    this.#state = 'stale';
    this.spent = 0;
    this.#neededReach = 0;
    this.#queries = 0;
  }

  /** Calls `listBlock` for every block. It must list the rows in `circle` while `isIndexing` is true. */
  build(listBlock: ListBlock): void {
    this.#state = fillHash(this.hash, this.#swarm, this.#maxRows, listBlock) ? 'built' : 'declined';
    this.length = this.#swarm.table.length;
  }

  /** Call this after the bodies have moved. */
  invalidate(): void {
    if (this.#state === 'built') this.#state = 'stale';
  }

  /** Notes a query for the centres in a circle. */
  noteQuery({ x, y, radius }: Circle): void {
    const { circle } = this;
    const needed = (lengthOf(x - circle.x, y - circle.y) + radius) * (1 + 1 / (1 << ROUNDING_BITS));
    this.#neededReach = Math.max(this.#neededReach, needed + ROUNDING_MARGIN);
    this.#queries++;
  }

  /**
   * Returns whether the hash can answer all this tick's queries so far, after rebuilding it if that helps.
   */
  prepare(): boolean {
    const { circle } = this;
    if (this.#state === 'stale' || (this.#state === 'built' && this.#neededReach > circle.reach)) {
      circle.reach = Math.max(circle.reach, Math.ceil(this.#neededReach + REACH_HEADROOM));
      this.#buildFromBox();
      this.spent += this.length + costOfIndexing(this.hash.count);
    }
    return this.#state === 'built';
  }

  /** Whether the hash, without being rebuilt, holds every body that overlaps a target of this radius. */
  holds(radius: number): boolean {
    return (
      this.#state === 'built' && radius + this.#swarm.largestRadius + ROUNDING_MARGIN <= this.circle.reach
    );
  }

  /** Builds the hash even if it was declined, so that the lab can show it. */
  buildAnyway(): void {
    if (this.#state === 'built') return;
    this.#maxRows = Number.POSITIVE_INFINITY;
    this.#buildFromBox();
  }

  #buildFromBox(): void {
    const { x, y, reach } = this.circle;
    const box = this.#box;
    box.x = x;
    box.y = y;
    box.halfWidth = reach;
    box.halfHeight = reach;
    this.build(this.#listInBox);
  }
}
