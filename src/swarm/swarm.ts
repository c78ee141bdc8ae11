/** A swarm's ticks and queries. body-store.ts has the half of the class that keeps the bodies. */

import { RowList, reserveRows } from '../engine/sim/row-list.ts';
import { type Box, type Circle, NO_ROW } from '../engine/sim/spatial-hash.ts';
import type { Schema } from '../engine/sim/table.ts';
import { BodyStore } from './body-store.ts';
import { checkBox, checkPoint, checkSize, checkTick, refuse, refuseDisposed } from './checks.ts';
import type { BinGrid, Bins } from './kernel/binning.ts';
import type { KernelName } from './kernel/kernel.ts';
import { Contacts } from './queries/contacts.ts';
import { Finder } from './queries/finder.ts';
import type { NearIndex } from './queries/near-index.ts';
import { Queries } from './queries/queries.ts';
import type { EarlierPositions } from './visible/earlier-positions.ts';

/**
 * The origin follows the target in steps of this size, which keeps f32 positions precise around the target.
 * The step decides how positions round, so replays depend on it.
 */
const ORIGIN_STEP = 1024;

/** Closing gaps moves the whole table, so the swarm waits until this share of the rows are gaps. */
const TOLERATED_GAP_SHARE = 1 / 32;

type NoColumns = Record<never, never>;

/** The parts that answer queries. They hold views of the swarm's memory, so `dispose` drops them. */
interface Search {
  readonly finder: Finder;
  readonly queries: Queries;
  readonly contacts: Contacts;
}

/**
 * Round bodies in a plane, and the questions that can be asked about them.
 *
 * A body has a _row_, which is good until the next `move`, and an _id_, which is good for ever. The queries
 * return rows, and may be asked in any order. A query that lists rows overwrites one list that the swarm
 * reuses, unless you pass a list of your own as `into`. A body that only touches a shape does not overlap it.
 */
export class Swarm<Own extends Schema = NoColumns> extends BodyStore<Own> {
  #search: Search | null = searchOf(this);
  readonly #found = new RowList();
  readonly #foundNearest = new RowList();
  #tick = 0;
  #earlier: EarlierPositions | null = null;

  /**
   * @param columns The numbers that your game keeps for each body, such as `{ hp: Float32Array }`.
   * @param kernel `'scalar'` runs without WebAssembly. The results are the same.
   */
  constructor(columns = {} as Own, kernel: KernelName = 'simd') {
    super(columns, kernel);
  }

  /** The number of times that the swarm has moved. */
  get tick(): number {
    return this.#tick;
  }

  /** Lists every body, oldest first. */
  all(into = this.#found): RowList {
    this.checkInUse();
    const { columns, length } = this.table;
    into.count = 0;
    reserveRows(into, length);
    for (let row = 0; row < length; row++) if (!Number.isNaN(columns.x[row])) into.rows[into.count++] = row;
    return into;
  }

  /** The row of the body whose centre is closest to a point, or NO_ROW if no centre is within `range`. */
  nearest(x: number, y: number, range = Number.POSITIVE_INFINITY): number {
    const { rows, count } = this.nearestK(x, y, 1, range, this.#foundNearest);
    return count > 0 ? rows[0] : NO_ROW;
  }

  /** Lists up to `k` bodies whose centres are within `range` of a point, closest first. */
  nearestK(x: number, y: number, k: number, range = Number.POSITIVE_INFINITY, into = this.#found): RowList {
    checkPoint(x, y);
    if (!(Number.isInteger(k) && k >= 0)) refuse('k', k, 'a whole number of at least 0');
    if (!(range <= Number.POSITIVE_INFINITY)) refuse('range', range, 'a number');
    return this.#parts.queries.nearest(x, y, k, range, into);
  }

  /** Lists the bodies that overlap a circle, oldest first. */
  inCircle(x: number, y: number, radius: number, into = this.#found): RowList {
    checkPoint(x, y);
    checkSize('radius', radius);
    return this.#parts.queries.inArea(x, y, x, y, radius, into);
  }

  /** The row of the oldest body that overlaps a circle, or NO_ROW. In a crowd, this is faster than a list. */
  oldestOverlap(x: number, y: number, radius: number): number {
    checkPoint(x, y);
    checkSize('radius', radius);
    return this.#parts.queries.oldestOverlap(x, y, radius);
  }

  /** Lists the bodies that overlap a box, oldest first. */
  inBox(minX: number, minY: number, maxX: number, maxY: number, into = this.#found): RowList {
    checkBox(minX, minY, maxX, maxY);
    return this.#parts.queries.inArea(minX, minY, maxX, maxY, 0, into);
  }

  /**
   * The row of the first body that a circle meets on its way along a segment, or NO_ROW. A radius of 0 casts
   * a ray. The oldest body wins a tie, as it does among the bodies that already overlap the start.
   */
  firstAlong(fromX: number, fromY: number, toX: number, toY: number, radius = 0): number {
    checkPoint(fromX, fromY, 'fromX', 'fromY');
    checkPoint(toX, toY, 'toX', 'toY');
    checkSize('radius', radius);
    return this.#parts.queries.firstAlong(fromX, fromY, toX, toY, radius);
  }

  /** Gives the swarm's memory back. The swarm cannot be used afterward. */
  override dispose(): void {
    super.dispose();
    this.#search = this.#earlier = null;
  }

  /**
   * Does what `move` does with one target and no separation, without the code for any other movement. `radius`
   * is the target's own radius, for `contacts`.
   * @internal
   */
  chase(x: number, y: number, radius = 0, tick = 0): void {
    const { finder, contacts } = this.#parts;
    const { near } = finder;
    this.#beginTick(x, y, radius, tick);
    near.build((start, end, isIndexing) => {
      const target = isIndexing ? near.circle : contacts.target;
      const listed = this.kernel.chase(this.table.columns, start, end, target);
      contacts.note(start, end, listed, isIndexing);
      return listed;
    });
  }

  /**
   * Takes the place of `chase` in a tick whose bodies move in some other way. `move` writes the new positions
   * to the table. `target` is the circle that most queries will be near, and that `contacts` is about.
   * @internal
   */
  moveWith(move: () => void, target?: Circle, tick = 0): void {
    const { x, y, radius } = target ?? this.#anchor();
    this.#beginTick(x, y, radius, tick);
    this.#parts.contacts.hasTarget = target !== undefined;
    move();
    this.markMoved();
  }

  /** @internal */
  markMoved(): void {
    const { finder, queries, contacts } = this.#parts;
    finder.invalidate();
    queries.invalidate();
    contacts.invalidate();
  }

  /**
   * Lists the bodies that overlap the first target, and whose `readyTick` has come, oldest first.
   * @internal
   */
  contacts(into = this.#found): RowList {
    return this.#parts.contacts.list(this.#parts.finder.near, into);
  }

  /**
   * Makes each of the `contacts` wait until `readyTick`, and returns their number. This needs no list.
   * @internal
   */
  strike(readyTick: number): number {
    checkTick('readyTick', readyTick);
    return this.#parts.contacts.strike(this.#parts.finder.near, readyTick);
  }

  /**
   * Lists one block's bodies in a box that is relative to the origin. The list is reused.
   * @internal
   */
  listInBox(start: number, end: number, box: Box): Readonly<RowList> {
    return this.kernel.listInBox(this.table.columns, start, end, box);
  }

  /**
   * Bins one block on a grid that is relative to the origin. `kind` is one of the table's columns.
   * @internal
   */
  bin(start: number, end: number, kind: Uint8Array, grid: BinGrid): Readonly<Bins> {
    return this.kernel.bin(this.table.columns, start, end, kind, grid);
  }

  /**
   * While this is set, it takes a copy of the positions at the start of each tick.
   * @internal
   */
  get earlier(): EarlierPositions | null {
    return this.#earlier;
  }

  /** @internal */
  set earlier(earlier: EarlierPositions | null) {
    this.#earlier = earlier;
  }

  /**
   * Sets the count of ticks, for a restored swarm or for a game that keeps its own count.
   * @internal
   */
  resumeAt(tick: number): void {
    this.#tick = tick;
  }

  /** @internal */
  get index(): NearIndex {
    return this.#parts.finder.near;
  }

  /**
   * The memory that grows with the swarm. The kernel's working areas have a fixed size, and are left out.
   * @internal
   */
  get reservedBytes(): number {
    const parts = [this.table, this.#parts.finder, this.#parts.contacts];
    return parts.reduce((sum, part) => sum + part.reservedBytes, this.#found.rows.byteLength);
  }

  get #parts(): Search {
    return this.#search ?? refuseDisposed();
  }

  /** Without a target, the origin follows the oldest body, so that the crowd's positions stay precise. */
  #anchor(): Circle {
    const { columns, length } = this.table;
    let row = 0;
    while (row < length && Number.isNaN(columns.x[row])) row++;
    return {
      x: row < length ? this.xOf(row) : this.originX,
      y: row < length ? this.yOf(row) : this.originY,
      radius: 0,
    };
  }

  #beginTick(worldX: number, worldY: number, radius: number, tick: number): void {
    const { finder, queries, contacts } = this.#parts;
    this.checkMayGrow();
    checkPoint(worldX, worldY);
    checkSize('radius', radius);
    checkTick('tick', tick);
    this.#tick = tick;
    const { table } = this;
    if (table.length - table.count > table.length * TOLERATED_GAP_SHARE) table.compact();
    const shiftX = Math.trunc((worldX - this.originX) / ORIGIN_STEP) * ORIGIN_STEP;
    const shiftY = Math.trunc((worldY - this.originY) / ORIGIN_STEP) * ORIGIN_STEP;
    this.#shiftOrigin(shiftX, shiftY);
    this.#earlier?.copy(table);
    const x = worldX - this.originX;
    const y = worldY - this.originY;
    queries.invalidate();
    contacts.aimAt(x, y, radius, tick, this.largestRadius);
    finder.beginTick(x, y, Math.max(queries.nearestDistance, contacts.target.reach), shiftX, shiftY);
  }

  #shiftOrigin(shiftX: number, shiftY: number): void {
    const { columns, length } = this.table;
    if (shiftX !== 0) subtract(columns.x, length, shiftX);
    if (shiftY !== 0) subtract(columns.y, length, shiftY);
    this.originX += shiftX;
    this.originY += shiftY;
  }
}

function searchOf(swarm: Swarm): Search {
  const finder = new Finder(swarm.kernel, swarm);
  return { finder, queries: new Queries(finder, swarm), contacts: new Contacts(swarm.kernel, swarm.table) };
}

function subtract(column: Float32Array, length: number, amount: number): void {
  for (let row = 0; row < length; row++) column[row] -= amount;
}
