/** Things that fly: where they start, how they meet walls, and which bodies they strike. */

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
  /** In units a tick. */
  speed: Float64Array,
  damage: Float64Array,
  radius: Float32Array,
  ticksLeft: Float32Array,
  /** It strikes whatever it overlaps, and not only what it has just entered. */
  isFresh: Uint8Array,
};
type ShotColumns = typeof SHOT_COLUMNS;

export interface Launch {
  readonly speed: number;
  readonly damage: number;
  readonly radius: number;
  readonly ticks: number;
  /** For a shard or a rebound that starts inside its parent's victim, and must leave it alone. */
  readonly sparesOverlapped?: boolean;
}

/** A shot stops this short of a wall, so that it is never in one. */
const WALL_GAP = 0.01;

export class Shots<S extends Schema> {
  readonly table: Table<ShotColumns & S>;

  constructor(schema: S) {
    this.table = new Table({ ...SHOT_COLUMNS, ...schema });
  }

  /** Replaced when the table grows. */
  get columns(): Columns<ShotColumns & S> {
    return this.table.columns;
  }

  /** Expired ones count until the tick's `update` ends. */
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

  /** For drawing between two ticks. */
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

  /** Flies straight on. If a wall is in the way it stops there, and returns the way that the wall faces. */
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

  /** The bodies that it has entered in this tick. A piercing shot so strikes each once, with no list of whom it has struck. */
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

  /** One tick for every shot that was in the air when it began. Those that have expired are then removed. */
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
