/**
 * The half of a swarm that keeps its bodies: their rows, ids, positions and the game's own columns.
 *
 * Positions are stored as f32, relative to an origin that follows the first target. The public methods take
 * and return world coordinates, so a game never meets the origin.
 */

import { NO_ROW } from '../engine/sim/spatial-hash.ts';
import { type Columns, type Schema, Table } from '../engine/sim/table.ts';
import { checkPoint, checkPositive, checkRow, checkSchema, checkSize, refuse } from './checks.ts';
import { findId, MAX_BIRTHS, readId, writeId } from './ids.ts';
import { BODY_SCHEMA, type Bodies, type BodySchema } from './kernel/bodies.ts';
import { Kernel, type KernelName } from './kernel/kernel.ts';

/** The chase divides by the step's length, so a still body takes a step that is too short to move it. */
const LEAST_STEP = 1e-18;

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
  readonly #ownNames: string[];
  /** The game's own columns, and the table's columns from which they were picked. */
  #own!: Columns<Own>;
  #pickedFrom: Bodies | null = null;

  constructor(columns: Own, kernel: KernelName) {
    checkSchema(columns);
    this.#ownNames = Object.keys(columns);
    this.#kernel = new Kernel(kernel);
    this.table = new Table({ ...BODY_SCHEMA, ...columns }, this.#kernel);
  }

  /** The number of bodies in the swarm. */
  get count(): number {
    return this.table.count;
  }

  /**
   * Your own columns as whole typed arrays, for a loop that must be fast. `add` and `move` may replace the
   * arrays, so do not keep them across those calls. `get` and `set` are always safe.
   */
  get columns(): Columns<Own> {
    const all = this.table.columns;
    if (all !== this.#pickedFrom)
      this.#own = Object.fromEntries(this.#ownNames.map((name) => [name, all[name]])) as Columns<Own>;
    this.#pickedFrom = all;
    return this.#own;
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
    if (!this.#kernel) throw new Error('The swarm has been disposed.');
    return this.#kernel;
  }

  /** Adds a body, and returns its row. `speed` is in units per tick. The body's own columns start at 0. */
  add(x: number, y: number, radius: number, speed: number): number {
    this.checkInUse();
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
    checkRow(this.table, row);
    this.#setPosition(row, Number.NaN, Number.NaN);
    this.table.remove(row);
  }

  /** Puts a body somewhere else at once. */
  place(row: number, x: number, y: number): void {
    checkRow(this.table, row);
    checkPoint(x, y);
    this.#setPosition(row, x, y);
    this.markMoved();
  }

  /** Gives a body another radius and speed. */
  reshape(row: number, radius: number, speed: number): void {
    checkRow(this.table, row);
    checkBody(radius, speed);
    this.#setShape(row, radius, speed);
    this.markMoved();
  }

  /** The x of a body's centre. */
  xOf(row: number): number {
    checkRow(this.table, row);
    return this.originX + this.table.columns.x[row];
  }

  /** The y of a body's centre. */
  yOf(row: number): number {
    checkRow(this.table, row);
    return this.originY + this.table.columns.y[row];
  }

  /** A body's radius. */
  radiusOf(row: number): number {
    checkRow(this.table, row);
    return this.table.columns.radius[row];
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
    if (column[row] === value || (column instanceof Float32Array && column[row] === Math.fround(value)))
      return;
    column[row] = before;
    refuse(name, value, `a number that its ${column.constructor.name} can hold`);
  }

  /** A body's id. An id survives ticks and snapshots, and is never given to another body. */
  idOf(row: number): number {
    checkRow(this.table, row);
    return readId(this.table.columns, row);
  }

  /** Whether the body with this id is still in the swarm. */
  has(id: number): boolean {
    return findId(this.table, id) !== NO_ROW;
  }

  /** The present row of the body with this id. Throws if the body has been removed. */
  rowOf(id: number): number {
    const row = findId(this.table, id);
    return row === NO_ROW ? refuse('id', id, 'the id of a body that is still in the swarm') : row;
  }

  /** Gives the swarm's memory back. The swarm cannot be used afterward. */
  dispose(): void {
    this.table.forget();
    this.#kernel?.release();
    this.#kernel = null;
  }

  /** @internal */
  checkInUse(): void {
    this.kernel;
  }

  /**
   * Call this after writing positions to the table. It costs nothing until the next query.
   * @internal
   */
  abstract markMoved(): void;

  #columnFor(row: number, name: string): Columns<Schema>[string] {
    checkRow(this.table, row);
    return this.columns[name] ?? refuse('name', name, `one of the swarm's columns: ${this.#ownNames}`);
  }

  #setPosition(row: number, x: number, y: number): void {
    const { columns } = this.table;
    columns.x[row] = x - this.originX;
    columns.y[row] = y - this.originY;
  }

  #setShape(row: number, radius: number, speed: number): void {
    const { columns } = this.table;
    columns.stepLength[row] = Math.max(speed, LEAST_STEP);
    columns.radius[row] = radius;
    this.largestRadius = Math.max(this.largestRadius, columns.radius[row]);
  }
}

function checkBody(radius: number, speed: number): void {
  checkPositive('radius', radius);
  checkSize('speed', speed);
}
