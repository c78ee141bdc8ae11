/**
 * Round bodies that all chase one point, and the questions that can be asked about them.
 *
 * The spatial hash answers the questions whenever near-index.ts finds the hash worth building. Otherwise a
 * scan of all the rows gives the same answers.
 */

import { lengthOf } from '../engine/math/vector.ts';
import { CELL_SIZE, NO_ROW } from '../engine/sim/spatial-hash.ts';
import { type Schema, Table } from '../engine/sim/table.ts';
import { Contacts } from './contacts.ts';
import type { BinGrid, Bins } from './kernel/binning.ts';
import { BODY_SCHEMA, type Bodies, type BodySchema, type BodyTable } from './kernel/bodies.ts';
import { Kernel, type KernelName } from './kernel/kernel.ts';
import type { Box, RowList } from './kernel/listing.ts';
import { NearIndex, REACH_HEADROOM } from './near-index.ts';
import { ROUNDING_MARGIN, Scan } from './scan.ts';

/**
 * The origin follows the target in steps of this size, which keeps f32 positions precise around the target.
 * The step decides how positions round, so replays depend on it. The other constants in this file affect only
 * speed.
 */
const ORIGIN_STEP = 1024;

/** Closing gaps moves the whole table, so the swarm waits until this share of the rows are gaps. */
const TOLERATED_GAP_SHARE = 1 / 32;
/** A search for the nearest body that finds nothing is repeated with a radius this many times larger. */
const SEARCH_GROWTH = 1.5;

/** The parts of a swarm that do not depend on a game's own columns. */
export type AnySwarm = Pick<Swarm<Schema>, 'count' | 'originX' | 'originY' | 'kernel' | 'listInBox'> & {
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
  readonly #index: NearIndex;
  readonly #scan: Scan;
  readonly #contacts = new Contacts();
  /** The distance of the last body that `nearest` found. The next search starts from this distance. */
  #nearestDistance = 0;

  constructor(extraColumns: Extra, kernel: KernelName) {
    this.#kernel = new Kernel(kernel);
    this.table = new Table({ ...BODY_SCHEMA, ...extraColumns }, this.#kernel);
    this.#index = new NearIndex(this.#kernel, this);
    this.#scan = new Scan(this.#kernel, this.table);
  }

  get count(): number {
    return this.table.count;
  }

  /** The memory that grows with the swarm. The kernel's working areas have a fixed size, and are left out. */
  get reservedBytes(): number {
    return this.table.reservedBytes + this.#index.hash.reservedBytes + this.#contacts.reservedBytes;
  }

  /** `kernel` and `index` are getters, because a snapshot saves every public field. */
  get kernel(): Kernel {
    return this.#kernel;
  }

  get index(): NearIndex {
    return this.#index;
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
    const row = this.table.add();
    const bodies = this.#bodies;
    bodies.x[row] = worldX - this.originX;
    bodies.y[row] = worldY - this.originY;
    bodies.stepLength[row] = stepLength;
    bodies.serial[row] = this.births++;
    bodies.radius[row] = radius;
    this.largestRadius = Math.max(this.largestRadius, bodies.radius[row]);
    this.#index.invalidate();
    return row;
  }

  remove(row: number): void {
    if (Number.isNaN(this.#bodies.x[row])) throw new RangeError(`Row ${row} is already removed.`);
    this.#bodies.x[row] = Number.NaN;
    this.#bodies.y[row] = Number.NaN;
    this.#index.hash.remove(row);
    this.table.remove(row);
  }

  /**
   * Moves every body one step toward a point. Rows may be renumbered, so earlier row numbers must not be used
   * again. `radius` is the target's own radius and `tick` is the present tick. Both are for `forEachContact`.
   */
  chase(worldX: number, worldY: number, radius = 0, tick = 0): void {
    const index = this.#index;
    const contacts = this.#contacts;
    this.#beginTick(worldX, worldY, radius, tick);
    index.build((start, end, isIndexing) => {
      const listed = this.#kernel.chase(
        this.#bodies,
        start,
        end,
        isIndexing ? index.circle : contacts.target,
      );
      contacts.add(this.#bodies, listed);
      return listed;
    });
  }

  /**
   * Takes the place of `chase` in a tick whose bodies move in some other way. `move` writes the new positions
   * to the table. The other arguments describe the target that most queries will be near, as for `chase`.
   */
  moveWith(move: () => void, worldX: number, worldY: number, radius = 0, tick = 0): void {
    const index = this.#index;
    const contacts = this.#contacts;
    this.#beginTick(worldX, worldY, radius, tick);
    move();
    const { x, y, reach } = index.circle;
    const box = { x, y, halfWidth: reach, halfHeight: reach };
    index.build((start, end) => {
      const listed = this.listInBox(start, end, box);
      contacts.add(this.#bodies, listed);
      return listed;
    });
  }

  /** The row of the closest centre within `range` of a point, or NO_ROW. The oldest body wins a tie. */
  nearest(worldX: number, worldY: number, range: number): number {
    const x = worldX - this.originX;
    const y = worldY - this.originY;
    // Starting from the last answer's distance means that the far side of a dense crowd is never indexed or
    // read.
    let radius = Math.max(CELL_SIZE, this.#nearestDistance + REACH_HEADROOM / 2);
    for (; ; radius *= SEARCH_GROWTH) {
      const searched = Math.min(radius, range);
      const finder = this.#index.prepareFor(x, y, searched) ? this.#index.hash : this.#scan;
      const row = finder.nearest(x, y, searched);
      if (row === NO_ROW && searched < range) continue;
      this.#nearestDistance =
        row === NO_ROW ? range : lengthOf(this.#bodies.x[row] - x, this.#bodies.y[row] - y);
      return row;
    }
  }

  /** The row of the oldest body that overlaps a circle, or NO_ROW. */
  oldestOverlap(worldX: number, worldY: number, radius: number): number {
    const x = worldX - this.originX;
    const y = worldY - this.originY;
    return this.#index.prepareFor(x, y, radius + this.largestRadius)
      ? this.#index.hash.firstOverlap(x, y, radius)
      : this.#scan.firstOverlap({ x, y, radius }, this.largestRadius);
  }

  /**
   * Visits the bodies that overlap the last chase's target and were ready by that chase's tick. The order of
   * the visits is not fixed, so the outcome must not depend on the order. `visit` must not query the swarm.
   */
  forEachContact(visit: (row: number) => void): void {
    const { circle, target } = this.#contacts;
    if (!this.#index.holds(circle.radius + this.largestRadius + ROUNDING_MARGIN)) {
      this.#contacts.forEach(this.#bodies, this.table.length, visit);
      return;
    }
    const { readyTick } = this.#bodies;
    this.#index.hash.forEachOverlap(circle.x, circle.y, circle.radius, (row) => {
      if (readyTick[row] <= target.readyBy) visit(row);
    });
  }

  /** Lists one block's bodies in a box that is relative to the origin. The list is reused. */
  listInBox(start: number, end: number, box: Box): Readonly<RowList> {
    return this.#kernel.listInBox(this.#bodies, start, end, box);
  }

  /** Bins one block on a grid that is relative to the origin. `kind` is one of the table's columns. */
  bin(start: number, end: number, kind: Uint8Array, grid: BinGrid): Readonly<Bins> {
    return this.#kernel.bin(this.#bodies, start, end, kind, grid);
  }

  #beginTick(worldX: number, worldY: number, radius: number, tick: number): void {
    const { table } = this;
    if (table.length - table.count > table.length * TOLERATED_GAP_SHARE) table.compact();
    this.#rebase(worldX, worldY);
    const x = worldX - this.originX;
    const y = worldY - this.originY;
    this.#contacts.begin(x, y, radius, tick, table.length, this.largestRadius);
    this.#index.aimAt(x, y, Math.max(this.#nearestDistance, this.#contacts.target.reach));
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
}
