/**
 * Round bodies that move toward a target, and the questions that can be asked about them.
 *
 * A body has a row in the table, which lasts until the next `chase` or `moveWith`, and an id, which lasts for
 * good. The queries take world coordinates, may be asked in any order, and return rows. A body overlaps a
 * shape only if the two do more than touch.
 */

import { createRowList, type RowList } from '../engine/sim/row-list.ts';
import { type Box, type Circle, NO_ROW } from '../engine/sim/spatial-hash.ts';
import { type Schema, Table } from '../engine/sim/table.ts';
import { checkPoint, checkPositive, checkRow, checkSize, checkTick, refuse } from './checks.ts';
import { findId, MAX_BIRTHS, readId, writeId } from './ids.ts';
import type { BinGrid, Bins } from './kernel/binning.ts';
import { BODY_SCHEMA, type Bodies, type BodySchema, type BodyTable } from './kernel/bodies.ts';
import { Kernel, type KernelName } from './kernel/kernel.ts';
import { Contacts } from './queries/contacts.ts';
import { Finder } from './queries/finder.ts';
import type { NearIndex } from './queries/near-index.ts';
import { Queries } from './queries/queries.ts';

/**
 * The origin follows the target in steps of this size, which keeps f32 positions precise around the target.
 * The step decides how positions round, so replays depend on it. The other constants in this file affect only
 * speed.
 */
const ORIGIN_STEP = 1024;

/** Closing gaps moves the whole table, so the swarm waits until this share of the rows are gaps. */
const TOLERATED_GAP_SHARE = 1 / 32;

/** The parts of a swarm that do not depend on a game's own columns. */
export type AnySwarm = Pick<
  Swarm<Schema>,
  'count' | 'originX' | 'originY' | 'kernel' | 'listInBox' | 'markMoved'
> & {
  readonly table: BodyTable;
};

export type MovableSwarm = AnySwarm &
  Pick<Swarm<Schema>, 'moveWith'> & { readonly table: Pick<Table<Schema>, 'scratchAt' | 'reserveScratch'> };

export class Swarm<Extra extends Schema> {
  readonly table: Table<BodySchema & Extra>;
  originX = 0;
  originY = 0;
  births = 0;
  largestRadius = 0;

  readonly #kernel: Kernel;
  readonly #finder: Finder;
  readonly #queries: Queries;
  readonly #contacts: Contacts;
  readonly #found = createRowList();
  readonly #foundNearest = createRowList();

  constructor(extraColumns: Extra, kernel: KernelName) {
    this.#kernel = new Kernel(kernel);
    this.table = new Table({ ...BODY_SCHEMA, ...extraColumns }, this.#kernel);
    this.#finder = new Finder(this.#kernel, this);
    this.#queries = new Queries(this.#finder, this);
    this.#contacts = new Contacts(this.#kernel, this.table);
  }

  get count(): number {
    return this.table.count;
  }

  /** The memory that grows with the swarm. The kernel's working areas have a fixed size, and are left out. */
  get reservedBytes(): number {
    const parts = [this.table, this.#finder, this.#contacts];
    return parts.reduce((sum, part) => sum + part.reservedBytes, this.#found.rows.byteLength);
  }

  /** `kernel` and `index` are getters, because a snapshot saves every public field. */
  get kernel(): Kernel {
    return this.#kernel;
  }

  get index(): NearIndex {
    return this.#finder.near;
  }

  get #bodies(): Bodies {
    return this.table.columns;
  }

  worldX(row: number): number {
    return this.originX + this.#bodies.x[row];
  }

  worldY(row: number): number {
    return this.originY + this.#bodies.y[row];
  }

  /** Returns the new row. `stepLength` is the distance moved in a tick. */
  add(worldX: number, worldY: number, radius: number, stepLength: number): number {
    checkPoint(worldX, worldY);
    checkBody(radius, stepLength);
    if (this.births >= MAX_BIRTHS) throw new RangeError(`The swarm has used all its ${MAX_BIRTHS} ids.`);
    const row = this.table.add();
    const bodies = this.#bodies;
    bodies.x[row] = worldX - this.originX;
    bodies.y[row] = worldY - this.originY;
    this.#setBody(row, radius, stepLength);
    writeId(bodies, row, this.births++);
    return row;
  }

  /** Gives a living body another size and speed. */
  reshape(row: number, radius: number, stepLength: number): void {
    checkRow(this.table, row);
    checkBody(radius, stepLength);
    this.#setBody(row, radius, stepLength);
    this.markMoved();
  }

  remove(row: number): void {
    checkRow(this.table, row);
    this.#bodies.x[row] = Number.NaN;
    this.#bodies.y[row] = Number.NaN;
    this.table.remove(row);
  }

  /** The body's id, which survives ticks and snapshots, and is never given to another body. */
  idOf(row: number): number {
    checkRow(this.table, row);
    return readId(this.#bodies, row);
  }

  /** Whether the body with this id is still in the swarm. */
  has(id: number): boolean {
    return findId(this.table, id) !== NO_ROW;
  }

  /** The present row of a body. Throws if the body has been removed. */
  rowOf(id: number): number {
    const row = findId(this.table, id);
    return row === NO_ROW ? refuse('id', id, 'the id of a body that is still in the swarm') : row;
  }

  /**
   * Moves every body one step toward a point. Rows may be renumbered, so earlier row numbers must not be used
   * again. `radius` is the target's own radius and `tick` is the present tick. Both are for `contacts`.
   */
  chase(worldX: number, worldY: number, radius = 0, tick = 0): void {
    const { near } = this.#finder;
    const contacts = this.#contacts;
    this.#beginTick(worldX, worldY, radius, tick);
    near.build((start, end, isIndexing) => {
      const listed = this.#kernel.chase(this.#bodies, start, end, isIndexing ? near.circle : contacts.target);
      contacts.note(start, end, listed, isIndexing);
      return listed;
    });
  }

  /**
   * Takes the place of `chase` in a tick whose bodies move in some other way. `move` writes the new positions
   * to the table. `target` is the circle that most queries will be near, and that `contacts` is about.
   */
  moveWith(move: () => void, target?: Circle, tick = 0): void {
    this.#beginTick(target?.x ?? this.originX, target?.y ?? this.originY, target?.radius ?? 0, tick);
    this.#contacts.hasTarget = target !== undefined;
    move();
    this.markMoved();
  }

  /** Call this after writing positions to the table. It costs nothing until the next query. */
  markMoved(): void {
    this.#finder.invalidate();
    this.#queries.invalidate();
    this.#contacts.invalidate();
  }

  /** The row of the closest centre within `range` of a point, or NO_ROW. The oldest body wins a tie. */
  nearest(worldX: number, worldY: number, range = Number.POSITIVE_INFINITY): number {
    const { rows, count } = this.nearestK(worldX, worldY, 1, range, this.#foundNearest);
    return count > 0 ? rows[0] : NO_ROW;
  }

  /**
   * Lists up to `k` bodies whose centres are within `range` of a point, closest first. Like every query
   * that lists, it overwrites one list that the swarm reuses, unless it is given a list of the caller's own.
   */
  nearestK(
    worldX: number,
    worldY: number,
    k: number,
    range = Number.POSITIVE_INFINITY,
    into = this.#found,
  ): RowList {
    checkPoint(worldX, worldY);
    if (!(Number.isInteger(k) && k >= 0)) refuse('k', k, 'a whole number of at least 0');
    if (Number.isNaN(range)) refuse('range', range, 'a number');
    return this.#queries.nearest(worldX, worldY, k, range, into);
  }

  /** The row of the oldest body that overlaps a circle, or NO_ROW. */
  oldestOverlap(worldX: number, worldY: number, radius: number): number {
    checkPoint(worldX, worldY);
    checkSize('radius', radius);
    return this.#queries.oldestOverlap(worldX, worldY, radius);
  }

  /** Lists the bodies that overlap a circle, oldest first. */
  inCircle(worldX: number, worldY: number, radius: number, into = this.#found): RowList {
    checkPoint(worldX, worldY);
    checkSize('radius', radius);
    return this.#queries.inArea(worldX, worldY, worldX, worldY, radius, into);
  }

  /** Lists the bodies that overlap a box, oldest first. */
  inBox(minX: number, minY: number, maxX: number, maxY: number, into = this.#found): RowList {
    checkPoint(minX, minY);
    checkPoint(maxX, maxY);
    if (maxX < minX) refuse('maxX', maxX, `at least minX, which is ${minX}`);
    if (maxY < minY) refuse('maxY', maxY, `at least minY, which is ${minY}`);
    return this.#queries.inArea(minX, minY, maxX, maxY, 0, into);
  }

  /**
   * The row of the first body that a circle meets on its way along a segment, or NO_ROW. A radius of 0 casts
   * a ray. The oldest body wins a tie, as it does among the bodies that already overlap the start.
   */
  firstAlong(fromX: number, fromY: number, toX: number, toY: number, radius = 0): number {
    checkPoint(fromX, fromY);
    checkPoint(toX, toY);
    checkSize('radius', radius);
    return this.#queries.firstAlong(fromX, fromY, toX, toY, radius);
  }

  /**
   * Lists the bodies that overlap the last chase's target and were ready by that chase's tick, oldest first.
   */
  contacts(into = this.#found): RowList {
    return this.#contacts.list(this.#finder.near, into);
  }

  /** Makes each of the `contacts` wait until `readyTick`, and returns their number. This needs no list. */
  strike(readyTick: number): number {
    checkTick('readyTick', readyTick);
    return this.#contacts.strike(this.#finder.near, readyTick);
  }

  /** Lists one block's bodies in a box that is relative to the origin. The list is reused. */
  listInBox(start: number, end: number, box: Box): Readonly<RowList> {
    return this.#kernel.listInBox(this.#bodies, start, end, box);
  }

  /** Bins one block on a grid that is relative to the origin. `kind` is one of the table's columns. */
  bin(start: number, end: number, kind: Uint8Array, grid: BinGrid): Readonly<Bins> {
    return this.#kernel.bin(this.#bodies, start, end, kind, grid);
  }

  #setBody(row: number, radius: number, stepLength: number): void {
    const bodies = this.#bodies;
    bodies.stepLength[row] = stepLength;
    bodies.radius[row] = radius;
    this.largestRadius = Math.max(this.largestRadius, bodies.radius[row]);
  }

  #beginTick(worldX: number, worldY: number, radius: number, tick: number): void {
    checkPoint(worldX, worldY);
    checkSize('radius', radius);
    checkTick('tick', tick);
    const { table } = this;
    if (table.length - table.count > table.length * TOLERATED_GAP_SHARE) table.compact();
    const shiftX = Math.trunc((worldX - this.originX) / ORIGIN_STEP) * ORIGIN_STEP;
    const shiftY = Math.trunc((worldY - this.originY) / ORIGIN_STEP) * ORIGIN_STEP;
    this.#shiftOrigin(shiftX, shiftY);
    const x = worldX - this.originX;
    const y = worldY - this.originY;
    this.#queries.invalidate();
    this.#contacts.aimAt(x, y, radius, tick, this.largestRadius);
    const leastReach = Math.max(this.#queries.nearestDistance, this.#contacts.target.reach);
    this.#finder.beginTick(x, y, leastReach, shiftX, shiftY);
  }

  #shiftOrigin(shiftX: number, shiftY: number): void {
    if (shiftX !== 0) subtract(this.#bodies.x, this.table.length, shiftX);
    if (shiftY !== 0) subtract(this.#bodies.y, this.table.length, shiftY);
    this.originX += shiftX;
    this.originY += shiftY;
  }
}

function checkBody(radius: number, stepLength: number): void {
  checkPositive('radius', radius);
  checkPositive('stepLength', stepLength);
}

function subtract(column: Float32Array, length: number, amount: number): void {
  for (let row = 0; row < length; row++) column[row] -= amount;
}
