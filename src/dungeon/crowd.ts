/** Round bodies that walk between walls, push each other apart and can be knocked back. */

import { directionAt } from '../engine/math/angles.ts';
import { type Direction, lengthOf, type Point } from '../engine/math/vector.ts';
import { RowList, sortRows } from '../engine/sim/row-list.ts';
import { SpatialHash } from '../engine/sim/spatial-hash.ts';
import type { State } from '../engine/sim/state-hash.ts';
import { type Columns, type Schema, Table } from '../engine/sim/table.ts';
import { slide, type Walls } from './walls.ts';

const BODY_COLUMNS = {
  x: Float32Array,
  y: Float32Array,
  /** The body's position when the tick began. */
  lastX: Float32Array,
  lastY: Float32Array,
  facingX: Float32Array,
  facingY: Float32Array,
  /** The remaining knockback velocity, in units a tick. */
  shoveX: Float32Array,
  shoveY: Float32Array,
  hp: Float32Array,
  serial: Uint32Array,
  radius: Uint8Array,
};
type BodyColumns = typeof BODY_COLUMNS;

/** The share of a knockback that is left after a tick. */
const KNOCKBACK_KEPT = 0.8;
const MIN_KNOCKBACK = 0.02;
/** The share of an overlap that is undone in a tick, and the furthest that this may move a body. */
const SEPARATION = { share: 0.25, maxStep: 1.2 };

export class Crowd<S extends Schema> {
  readonly table: Table<BodyColumns & S>;
  births = 0;

  readonly #hash: SpatialHash;
  #everyRow = new Uint32Array(0);
  readonly #found = new RowList();

  constructor(schema: S) {
    this.table = new Table({ ...BODY_COLUMNS, ...schema });
    this.#hash = new SpatialHash(this.#bodies);
  }

  /** The arrays are replaced when the crowd grows, so do not keep them across a call to `add`. */
  get columns(): Columns<BodyColumns & S> {
    return this.table.columns;
  }

  /** The count includes dead bodies until `removeDead` is called. */
  get count(): number {
    return this.table.length;
  }

  /** A new array of every row number, oldest body first. */
  get rows(): number[] {
    return [...Array(this.count).keys()];
  }

  get #bodies(): Columns<BodyColumns> {
    return this.table.columns as Columns<BodyColumns>;
  }

  /** Returns the body's row. Queries find the body only after the next `reindex`. */
  add(at: Point, radius: number, hp: number): number {
    const row = this.table.add();
    const bodies = this.#bodies;
    bodies.x[row] = bodies.lastX[row] = at.x;
    bodies.y[row] = bodies.lastY[row] = at.y;
    bodies.facingY[row] = 1;
    bodies.radius[row] = radius;
    bodies.hp[row] = hp;
    bodies.serial[row] = ++this.births;
    return row;
  }

  positionOf(row: number): Point {
    return { x: this.#bodies.x[row], y: this.#bodies.y[row] };
  }

  /** The position `lagTicks` (0 to 1) ago, for drawing between two ticks. */
  positionAgo(row: number, lagTicks: number): Point {
    const { x, y, lastX, lastY } = this.#bodies;
    return { x: x[row] + (lastX[row] - x[row]) * lagTicks, y: y[row] + (lastY[row] - y[row]) * lagTicks };
  }

  facingOf(row: number): Direction {
    return { x: this.#bodies.facingX[row], y: this.#bodies.facingY[row] };
  }

  face(row: number, { x, y }: Direction): void {
    this.#bodies.facingX[row] = x;
    this.#bodies.facingY[row] = y;
  }

  walk(walls: Walls, row: number, { x, y }: Direction, distance: number): void {
    const bodies = this.#bodies;
    const to = slide(walls, this.positionOf(row), x * distance, y * distance, bodies.radius[row]);
    bodies.x[row] = to.x;
    bodies.y[row] = to.y;
  }

  /** The body slides `distance` in total, quickly at first and then more slowly. */
  knockBack(row: number, { x, y }: Direction, distance: number): void {
    this.#bodies.shoveX[row] += x * distance * (1 - KNOCKBACK_KEPT);
    this.#bodies.shoveY[row] += y * distance * (1 - KNOCKBACK_KEPT);
  }

  beginTick(): void {
    const { x, y, lastX, lastY } = this.#bodies;
    lastX.set(x.subarray(0, this.count));
    lastY.set(y.subarray(0, this.count));
    this.reindex();
  }

  /** Call this after every body has walked. It also indexes the bodies for the tick's queries. */
  resolveCollisions(walls: Walls): void {
    const { x, y, radius, shoveX, shoveY, serial } = this.#bodies;
    this.reindex();
    for (let row = 0; row < this.count; row++) {
      const apart = { x: 0, y: 0 };
      for (const other of this.overlapping(this.positionOf(row), radius[row])) {
        // A body is not pushed by a body of less than half its radius.
        if (other === row || radius[row] > 2 * radius[other]) continue;
        const distance = lengthOf(x[row] - x[other], y[row] - y[other]);
        const depth = Math.max(0, radius[row] + radius[other] - distance) * SEPARATION.share;
        const away =
          distance > 0
            ? { x: (x[row] - x[other]) / distance, y: (y[row] - y[other]) / distance }
            : directionAt(serial[row]);
        apart.x += away.x * depth;
        apart.y += away.y * depth;
      }
      const scale = SEPARATION.maxStep / Math.max(SEPARATION.maxStep, lengthOf(apart.x, apart.y));
      this.walk(walls, row, { x: apart.x * scale + shoveX[row], y: apart.y * scale + shoveY[row] }, 1);
      const kept = lengthOf(shoveX[row], shoveY[row]) < MIN_KNOCKBACK ? 0 : KNOCKBACK_KEPT;
      shoveX[row] *= kept;
      shoveY[row] *= kept;
    }
    this.reindex();
  }

  reindex(): void {
    const { count } = this;
    const bodies = this.#bodies;
    if (this.#everyRow.length < count) this.#everyRow = Uint32Array.from(bodies.serial, (_, row) => row);
    let largest = 0;
    for (let row = 0; row < count; row++) largest = Math.max(largest, bodies.radius[row]);
    this.#hash.clear(bodies);
    this.#hash.add({ rows: this.#everyRow, count });
    this.#hash.sort(largest);
  }

  /** The living bodies that overlap a circle, oldest first, as they stood at the last `reindex`. */
  overlapping({ x, y }: Point, radius: number): number[] {
    const { hp } = this.#bodies;
    const found = this.#found;
    found.count = 0;
    this.#hash.listOverlaps({ x, y, radius }, found);
    sortRows(found);
    const rows: number[] = [];
    for (let index = 0; index < found.count; index++)
      if (hp[found.rows[index]] > 0) rows.push(found.rows[index]);
    return rows;
  }

  /** The row of the closest body that is in range and passes `isWanted`. */
  nearest(from: Point, range: number, isWanted: (row: number) => boolean = () => true): number | undefined {
    const { x, y } = this.#bodies;
    let best: number | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const row of this.overlapping(from, range)) {
      const distance = lengthOf(x[row] - from.x, y[row] - from.y);
      if (distance < least && isWanted(row)) [best, least] = [row, distance];
    }
    return best;
  }

  /** If `onDeath` kills more bodies, the next call removes them. */
  removeDead(onDeath: (row: number) => void): void {
    const dead: number[] = [];
    for (let row = 0; row < this.count; row++) if (this.#bodies.hp[row] <= 0) dead.push(row);
    if (dead.length === 0) return;
    for (const row of dead) onDeath(row);
    for (const row of dead) this.table.remove(row);
    this.table.compact();
    this.reindex();
  }

  clear(): void {
    this.table.clear();
    this.reindex();
  }

  get state(): State {
    return [
      this.births,
      this.table.liveColumns('serial', 'x', 'y', 'hp', 'shoveX', 'shoveY', 'facingX', 'facingY'),
    ];
  }
}
