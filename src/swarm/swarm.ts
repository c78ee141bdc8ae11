/**
 * Round bodies that all chase one point, and the questions that can be asked about them.
 *
 * Only bodies near that point are indexed in the spatial hash. How near is a guess taken from recent
 * queries; one that reaches further indexes again first, so the guess affects speed and never answers.
 */

import { lengthOf } from '../engine/math/vector.ts';
import { CELL_SIZE, NO_ROW, SpatialHash } from '../engine/sim/spatial-hash.ts';
import { type Columns, type Schema, Table } from '../engine/sim/table.ts';
import { BLOCK_ROWS, createKernel, type Kernel, type KernelName } from './kernel.ts';
import type { Box, RowList, Target } from './scalar-kernel.ts';

const BODY_SCHEMA = {
  /** Relative to the swarm's origin. NaN in a removed row, which fails every comparison. */
  x: Float32Array,
  y: Float32Array,
  stepLength: Float32Array,
  /** Counts births, so it ascends with the row. */
  serial: Uint32Array,
  radius: Uint8Array,
};
type BodySchema = typeof BODY_SCHEMA;
const SAVED_NAMES = { stepLength: 'stride' };

/**
 * The origin follows the target in steps of this size, which keeps f32 precise around it. It decides
 * how positions round, so replays depend on it. The constants below it affect only speed.
 */
const ORIGIN_STEP = 1024;

/** Closing gaps moves the whole table, so it waits until this share of the rows are gaps. */
const TOLERATED_GAP_SHARE = 1 / 32;
/** Indexing this many costs too little to be worth a tighter guess. */
const CHEAP_INDEX_ROWS = 2048;
/** Room for a query to reach a little further than it did a tick ago. */
const REACH_HEADROOM = 12;
/** Covers the f32 rounding between the kernel's distance and a query's. */
const ROUNDING_MARGIN = 1;
const SEARCH_GROWTH = 1.5;
const NOTHING_INDEXED = -1;

export class Swarm<Extra extends Schema> {
  readonly table: Table<BodySchema & Extra>;
  originX = 0;
  originY = 0;
  births = 0;
  largestRadius = 0;

  readonly #kernel: Kernel;
  readonly #hash: SpatialHash;
  readonly #target = { x: 0, y: 0, reach: 0 };
  #indexedReach = NOTHING_INDEXED;
  /** The furthest that a query has reached in this tick. */
  #neededReach = 0;
  /** The last answer of `nearest`, which is asked only now and then. */
  #nearestDistance = 0;

  constructor(extraColumns: Extra, kernel: KernelName) {
    this.#kernel = createKernel(kernel);
    this.table = new Table({ ...BODY_SCHEMA, ...extraColumns }, this.#kernel.arena, SAVED_NAMES);
    this.#hash = new SpatialHash(this.#bodies);
  }

  get count(): number {
    return this.table.count;
  }

  get reservedBytes(): number {
    return this.table.reservedBytes + this.#hash.reservedBytes;
  }

  /** The hash as it was last built, and the circle that it covers, relative to the origin. */
  get index(): { hash: Pick<SpatialHash, 'count' | 'loadAt'>; circle: Readonly<Target> } {
    return { hash: this.#hash, circle: this.#target };
  }

  get #bodies(): Columns<BodySchema> {
    return this.table.columns;
  }

  worldX(row: number): number {
    return this.originX + this.#bodies.x[row];
  }

  worldY(row: number): number {
    return this.originY + this.#bodies.y[row];
  }

  /** `radius` is a whole number of units, and `stepLength` the distance moved in a tick. */
  add(worldX: number, worldY: number, radius: number, stepLength: number): number {
    const row = this.table.add();
    const bodies = this.#bodies;
    bodies.x[row] = worldX - this.originX;
    bodies.y[row] = worldY - this.originY;
    bodies.stepLength[row] = stepLength;
    bodies.serial[row] = this.births++;
    bodies.radius[row] = radius;
    this.largestRadius = Math.max(this.largestRadius, radius);
    this.#indexedReach = NOTHING_INDEXED;
    return row;
  }

  remove(row: number): void {
    if (Number.isNaN(this.#bodies.x[row])) throw new RangeError(`Row ${row} is already removed.`);
    this.#bodies.x[row] = Number.NaN;
    this.#bodies.y[row] = Number.NaN;
    this.#hash.remove(row);
    this.table.remove(row);
  }

  /** Moves every body one step toward a point. Row numbers from before the call are void. */
  chase(worldX: number, worldY: number): void {
    const { table } = this;
    if (table.length - table.count > table.length * TOLERATED_GAP_SHARE) table.compact();
    this.#rebase(worldX, worldY);

    const target = this.#target;
    target.x = Math.fround(worldX - this.originX);
    target.y = Math.fround(worldY - this.originY);
    const wanted = Math.ceil(Math.max(this.#neededReach, this.#nearestDistance) + REACH_HEADROOM);
    target.reach = this.#hash.count > CHEAP_INDEX_ROWS ? wanted : Math.max(target.reach, wanted);
    this.#neededReach = 0;
    this.#buildIndex((start, end) => this.#kernel.chase(this.#bodies, start, end, target));
  }

  /** The closest body whose centre is within `range` of a point; the oldest of equally close ones. */
  nearest(worldX: number, worldY: number, range: number): number {
    const x = worldX - this.originX;
    const y = worldY - this.originY;
    const neededBefore = this.#neededReach;
    // Starting from the last answer leaves the far side of a dense crowd unindexed and unread.
    let radius = Math.max(CELL_SIZE, this.#nearestDistance + REACH_HEADROOM / 2);
    for (; ; radius *= SEARCH_GROWTH) {
      const searched = Math.min(radius, range);
      this.#ensureIndexed(x, y, searched);
      const row = this.#hash.nearest(x, y, searched);
      if (row === NO_ROW && searched < range) continue;
      this.#nearestDistance =
        row === NO_ROW ? range : lengthOf(this.#bodies.x[row] - x, this.#bodies.y[row] - y);
      this.#neededReach = neededBefore;
      return row;
    }
  }

  oldestOverlap(worldX: number, worldY: number, radius: number): number {
    const x = worldX - this.originX;
    const y = worldY - this.originY;
    this.#ensureIndexed(x, y, radius + this.largestRadius);
    return this.#hash.firstOverlap(x, y, radius);
  }

  /** Visits in no promised order, so the outcome of `visit` must not depend on one. */
  forEachOverlap(worldX: number, worldY: number, radius: number, visit: (row: number) => void) {
    const x = worldX - this.originX;
    const y = worldY - this.originY;
    this.#ensureIndexed(x, y, radius + this.largestRadius);
    this.#hash.forEachOverlap(x, y, radius, visit);
  }

  /** Of at most BLOCK_ROWS rows, those whose centre is in a box relative to the origin. The list is reused. */
  listInBox(start: number, end: number, box: Box): Readonly<RowList> {
    return this.#kernel.listInBox(this.#bodies, start, end, box);
  }

  #rebase(worldX: number, worldY: number): void {
    const shiftX = Math.trunc((worldX - this.originX) / ORIGIN_STEP) * ORIGIN_STEP;
    const shiftY = Math.trunc((worldY - this.originY) / ORIGIN_STEP) * ORIGIN_STEP;
    if (shiftX === 0 && shiftY === 0) return;
    const { x, y } = this.#bodies;
    for (let row = 0, end = this.table.length; row < end; row++) {
      x[row] -= shiftX;
      y[row] -= shiftY;
    }
    this.originX += shiftX;
    this.originY += shiftY;
  }

  /** Makes sure that every centre within `radius` of a point is in the hash. */
  #ensureIndexed(x: number, y: number, radius: number): void {
    const target = this.#target;
    const needed = lengthOf(x - target.x, y - target.y) + radius + ROUNDING_MARGIN;
    this.#neededReach = Math.max(this.#neededReach, needed);
    if (needed <= this.#indexedReach) return;
    target.reach = Math.ceil(this.#neededReach + REACH_HEADROOM);
    const box = { x: target.x, y: target.y, halfWidth: target.reach, halfHeight: target.reach };
    this.#buildIndex((start, end) => this.listInBox(start, end, box));
  }

  #buildIndex(listBlock: (start: number, end: number) => Readonly<RowList>): void {
    const { length } = this.table;
    this.#hash.clear(this.#bodies, this.largestRadius);
    for (let start = 0; start < length; start += BLOCK_ROWS) {
      const { rows, count } = listBlock(start, Math.min(start + BLOCK_ROWS, length));
      this.#hash.add(rows, count);
    }
    this.#hash.sort();
    this.#indexedReach = this.#target.reach;
  }
}
