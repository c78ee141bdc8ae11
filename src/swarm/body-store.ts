/**
 * The half of a swarm that keeps its bodies: their rows, ids, positions and the game's own columns.
 *
 * Positions are stored as f32, relative to an origin that follows the first target. The public methods take
 * and return world coordinates, so a game never meets the origin.
 */

import { NO_ROW } from '../engine/sim/spatial-hash.ts';
import { type Columns, type Schema, Table } from '../engine/sim/table.ts';
import {
  checkPoint,
  checkPositive,
  checkRow,
  checkSchema,
  checkSize,
  refuse,
  refuseDisposed,
} from './checks.ts';
import { findId, MAX_BIRTHS, readId, writeId } from './ids.ts';
import { BODY_SCHEMA, type BodySchema } from './kernel/bodies.ts';
import { Kernel, type KernelName } from './kernel/kernel.ts';

export abstract class BodyStore<Own extends Schema> {
  /** @internal */
  readonly table: Table<BodySchema & Own>;
  /** @internal */
  originX = 0;
  /** @internal */
  originY = 0;
  /** @internal */
  births = 0;
  /** @internal */
  largestRadius = 0;

  #kernel: Kernel | null;
  readonly #schema: Own;
  /** While the columns are lent out, nothing may replace them. */
  #isLending = false;

  constructor(columns: Own, kernel: KernelName) {
    checkSchema(columns);
    if (kernel !== 'simd' && kernel !== 'scalar') refuse('kernel', kernel, 'simd or scalar');
    this.#schema = { ...columns };
    this.#kernel = new Kernel(kernel);
    this.table = new Table({ ...BODY_SCHEMA, ...columns }, this.#kernel);
  }

  /** The number of bodies in the swarm. */
  get count(): number {
    return this.table.count;
  }

  /** Whether WebAssembly SIMD does the work. Otherwise plain JavaScript gives the same results more slowly. */
  get usesSimd(): boolean {
    return this.kernel.name === 'simd';
  }

  /**
   * This is a getter, because a world's snapshot saves every public field.
   * @internal
   */
  get kernel(): Kernel {
    return this.#kernel ?? refuseDisposed();
  }

  /** Adds a body, and returns its row. `speed` is in units per tick. The body's own columns start at 0. */
  add(x: number, y: number, radius: number, speed: number): number {
    this.checkMayGrow();
    checkPoint(x, y);
    checkBody(radius, speed);
    if (this.births >= MAX_BIRTHS) throw new RangeError(`The swarm has used all its ${MAX_BIRTHS} ids.`);
    const row = this.table.add();
    this.#setPosition(row, x, y);
    this.#setShape(row, radius, speed);
    writeId(this.table.columns, row, this.births++);
    return row;
  }

  /** Removes a body. The other bodies keep their rows, so you can remove bodies while you go through a list. */
  remove(row: number): void {
    this.checkRow(row);
    this.#setPosition(row, Number.NaN, Number.NaN);
    this.table.remove(row);
  }

  /** Puts a body somewhere else at once. */
  place(row: number, x: number, y: number): void {
    this.checkRow(row);
    checkPoint(x, y);
    this.#setPosition(row, x, y);
    this.markMoved();
  }

  /** Gives a body another radius and speed. */
  reshape(row: number, radius: number, speed: number): void {
    this.checkRow(row);
    checkBody(radius, speed);
    this.#setShape(row, radius, speed);
    this.markMoved();
  }

  /** The x of a body's centre. */
  xOf(row: number): number {
    this.checkRow(row);
    return this.originX + this.table.columns.x[row];
  }

  /** The y of a body's centre. */
  yOf(row: number): number {
    this.checkRow(row);
    return this.originY + this.table.columns.y[row];
  }

  /** A body's radius. */
  radiusOf(row: number): number {
    this.checkRow(row);
    return this.table.columns.radius[row];
  }

  /** A body's speed, in units per tick. */
  speedOf(row: number): number {
    this.checkRow(row);
    return this.table.columns.stepLength[row];
  }

  /** Reads one of your own columns. */
  get(row: number, name: keyof Own & string): number {
    return this.#columnFor(row, name)[row];
  }

  /** Writes one of your own columns. Throws if the column cannot hold the value, such as -5 in a Uint8Array. */
  set(row: number, name: keyof Own & string, value: number): void {
    const column = this.#columnFor(row, name);
    const before = column[row];
    column[row] = value;
    const isRounded =
      column instanceof Float32Array && typeof value === 'number' && Number.isFinite(column[row]);
    if (column[row] === value || isRounded) return;
    column[row] = before;
    refuse(name, value, `a number that its ${column.constructor.name} can hold`);
  }

  /**
   * Lends your own columns to `use` as typed arrays, for a loop that must be fast. The arrays are indexed by
   * row, and include the rows of removed bodies. They are good only inside `use`, where `add` and `move` throw.
   */
  withColumns<Result>(use: (columns: Columns<Own>) => Result): Result {
    this.checkInUse();
    const { columns, length } = this.table;
    const own = Object.keys(this.#schema).map((name) => [name, columns[name].subarray(0, length)]);
    const wasLending = this.#isLending;
    this.#isLending = true;
    try {
      return use(Object.fromEntries(own));
    } finally {
      this.#isLending = wasLending;
    }
  }

  /** Whether a row holds a body. It does not if the body has been removed since the row was listed. */
  isAlive(row: number): boolean {
    return row >= 0 && row < this.table.length && !Number.isNaN(this.table.columns.x[row]);
  }

  /** A body's id. An id survives ticks and snapshots, and is never given to another body of this swarm. */
  idOf(row: number): number {
    this.checkRow(row);
    return readId(this.table.columns, row);
  }

  /** Whether the body with this id is still in the swarm. */
  has(id: number): boolean {
    this.checkInUse();
    return findId(this.table, id) !== NO_ROW;
  }

  /** The present row of the body with this id. Throws if the body has been removed. */
  rowOf(id: number): number {
    this.checkInUse();
    const row = findId(this.table, id);
    return row === NO_ROW ? refuse('id', id, 'the id of a body that is still in the swarm') : row;
  }

  /** Gives the swarm's memory back. The swarm cannot be used afterward. */
  dispose(): void {
    this.table.leaveArena();
    this.#kernel?.release();
    this.#kernel = null;
  }

  /** @internal */
  checkInUse(): void {
    if (!this.#kernel) refuseDisposed();
  }

  /** @internal */
  checkMayGrow(): void {
    this.checkInUse();
    if (this.#isLending) throw new Error('add and move cannot be called inside withColumns.');
  }

  /** @internal */
  checkRow(row: number): void {
    this.checkInUse();
    checkRow(this.table, row);
  }

  /**
   * Call this after writing positions to the table. It costs nothing until the next query.
   * @internal
   */
  abstract markMoved(): void;

  #columnFor(row: number, name: string): Columns<Schema>[string] {
    this.checkRow(row);
    if (!this.#schema[name]) refuse('name', name, `one of the swarm's columns: ${Object.keys(this.#schema)}`);
    return this.table.columns[name];
  }

  #setPosition(row: number, x: number, y: number): void {
    const { columns } = this.table;
    columns.x[row] = x - this.originX;
    columns.y[row] = y - this.originY;
  }

  #setShape(row: number, radius: number, speed: number): void {
    const { columns } = this.table;
    columns.stepLength[row] = speed;
    columns.radius[row] = radius;
    this.largestRadius = Math.max(this.largestRadius, columns.radius[row]);
  }
}

function checkBody(radius: number, speed: number): void {
  checkPositive('radius', radius);
  checkSize('speed', speed);
}
