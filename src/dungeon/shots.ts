/** A table of projectiles, with their flight and their collisions with walls and bodies. */

import { type Direction, lengthOf, type Point } from '../engine/math/vector.ts';
import type { State } from '../engine/sim/state-hash.ts';
import { type Columns, type Schema, Table } from '../engine/sim/table.ts';
import type { Crowd } from './crowd.ts';
import { castRay, type Walls } from './walls.ts';

const SHOT_COLUMNS = {
  x: Float64Array,
  y: Float64Array,
  lastX: Float64Array,
  lastY: Float64Array,
  directionX: Float64Array,
  directionY: Float64Array,
  /** The speed in units a tick. */
  speed: Float64Array,
  damage: Float64Array,
  radius: Float32Array,
  ticksLeft: Float32Array,
  /** Set in a shot's first tick, when it hits every body that it overlaps, even without entering the body. */
  isFresh: Uint8Array,
};
type ShotColumns = typeof SHOT_COLUMNS;

export interface Launch {
  readonly speed: number;
  readonly damage: number;
  readonly radius: number;
  readonly ticks: number;
  /** Set this for a shard or a rebound, which must not hit the body that it starts inside. */
  readonly sparesOverlapped?: boolean;
}

/** A shot stops this far short of a wall, so that it is never inside the wall. */
const WALL_GAP = 0.01;

export class Shots<S extends Schema> {
  readonly table: Table<ShotColumns & S>;

  constructor(schema: S) {
    this.table = new Table({ ...SHOT_COLUMNS, ...schema });
  }

  /** The arrays are replaced when the table grows, so do not keep them across a call to `fire`. */
  get columns(): Columns<ShotColumns & S> {
    return this.table.columns;
  }

  /** The count includes expired shots until the tick's `update` ends. */
  get count(): number {
    return this.table.length;
  }

  get #shots(): Columns<ShotColumns> {
    return this.table.columns as Columns<ShotColumns>;
  }

  fire(
    from: Point,
    direction: Direction,
    { speed, damage, radius, ticks, sparesOverlapped }: Launch,
  ): number {
    const row = this.table.add();
    const shots = this.#shots;
    shots.x[row] = shots.lastX[row] = from.x;
    shots.y[row] = shots.lastY[row] = from.y;
    shots.speed[row] = speed;
    shots.damage[row] = damage;
    shots.radius[row] = radius;
    shots.ticksLeft[row] = ticks;
    shots.isFresh[row] = Number(!sparesOverlapped);
    this.aim(row, direction);
    return row;
  }

  positionOf(row: number): Point {
    return { x: this.#shots.x[row], y: this.#shots.y[row] };
  }

  /** The position `lagTicks` (0 to 1) ago, for drawing between two ticks. */
  positionAgo(row: number, lagTicks: number): Point {
    const { x, y, lastX, lastY } = this.#shots;
    return { x: x[row] + (lastX[row] - x[row]) * lagTicks, y: y[row] + (lastY[row] - y[row]) * lagTicks };
  }

  directionOf(row: number): Direction {
    return { x: this.#shots.directionX[row], y: this.#shots.directionY[row] };
  }

  aim(row: number, { x, y }: Direction): void {
    this.#shots.directionX[row] = x;
    this.#shots.directionY[row] = y;
  }

  moveTo(row: number, { x, y }: Point): void {
    this.#shots.x[row] = x;
    this.#shots.y[row] = y;
  }

  /** Moves a shot straight ahead. If it hits a wall, stops it there and returns the wall's normal. */
  fly(walls: Walls, row: number, distance = this.#shots.speed[row]): Direction | null {
    const { x, y, directionX, directionY } = this.#shots;
    const hit = castRay(walls, this.positionOf(row), directionX[row] * distance, directionY[row] * distance);
    const flown = hit ? Math.max(0, hit.share * distance - WALL_GAP) : distance;
    x[row] += directionX[row] * flown;
    y[row] += directionY[row] * flown;
    return hit?.normal ?? null;
  }

  rebound(row: number, normal: Direction): void {
    const { x, y } = this.directionOf(row);
    this.aim(row, normal.x === 0 ? { x, y: -y } : { x: -x, y });
  }

  /**
   * The bodies that a shot began to overlap in this tick. A piercing shot therefore hits each body once,
   * without keeping a list of the bodies that it has hit.
   */
  entered<Body extends Schema>(row: number, crowd: Crowd<Body>): number[] {
    const { lastX, lastY, radius, isFresh } = this.#shots;
    const touched = crowd.overlapping(this.positionOf(row), radius[row]);
    if (isFresh[row]) return touched;
    return touched.filter((body) => {
      const was = crowd.positionAgo(body, 1);
      return lengthOf(was.x - lastX[row], was.y - lastY[row]) >= radius[row] + crowd.columns.radius[body];
    });
  }

  touches(row: number, { x, y }: Point, radius: number): boolean {
    const shots = this.#shots;
    return lengthOf(x - shots.x[row], y - shots.y[row]) < radius + shots.radius[row];
  }

  expire(row: number): void {
    this.#shots.ticksLeft[row] = 0;
  }

  isExpired(row: number): boolean {
    return this.#shots.ticksLeft[row] <= 0;
  }

  /** Calls `each` for every shot that was flying when the update began, then removes the expired shots. */
  update(each: (row: number) => void): void {
    for (let row = 0, flying = this.count; row < flying; row++) {
      if (this.isExpired(row)) continue;
      const shots = this.#shots;
      shots.lastX[row] = shots.x[row];
      shots.lastY[row] = shots.y[row];
      shots.ticksLeft[row]--;
      each(row);
      this.#shots.isFresh[row] = 0;
    }
    this.table.removeWhere((row) => this.isExpired(row));
  }

  get state(): State {
    return this.table.liveColumns(
      'x',
      'y',
      'directionX',
      'directionY',
      'speed',
      'damage',
      'radius',
      'ticksLeft',
      'isFresh',
    );
  }
}
