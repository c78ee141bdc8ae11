/**
 * The bodies that touch the target and are ready to strike. They are noted block by block, while the chase
 * still has the block in cache, and they answer the contact query whenever there is no index. A separate loop
 * for that query would wait on memory, and would add half to the tick of a dense crowd.
 */

import { RowList, reserveRows, sortRows } from '../../engine/sim/row-list.ts';
import type { Circle } from '../../engine/sim/spatial-hash.ts';
import type { Bodies, BodyTable } from '../kernel/bodies.ts';
import type { Kernel } from '../kernel/kernel.ts';
import type { Target } from '../kernel/listing.ts';
import { overlaps } from '../kernel/measuring.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import { type NearIndex, ROUNDING_MARGIN } from './near-index.ts';

/** If the chase lists more of a block's rows than this, the kernel judges the whole block faster. */
const MAX_JUDGED_ROWS = 512;

type UseOverlaps<Result> = (
  bodies: Bodies,
  overlaps: Readonly<RowList>,
  readyBy: number,
  result: Result,
) => void;

interface Blows {
  /** The tick on which a body that strikes is ready again. */
  readyTick: number;
  count: number;
}

export class Contacts {
  /** The target's body. */
  readonly circle: Circle = { x: 0, y: 0, radius: 0 };
  /** Given this target, the chase lists every body that may touch the circle. */
  readonly target: Target = { x: 0, y: 0, reach: 0, readyBy: 0 };

  /** Without a target, there are no contacts. */
  hasTarget = false;

  readonly #kernel: Kernel;
  readonly #table: BodyTable;
  readonly #contacts = new RowList();
  /** The first row of each block that is left for the kernel to judge. */
  readonly #deferred = new RowList();
  /** The rows from this number on have not been noted, because they were born or moved after the chase. */
  #notedLength = 0;
  readonly #blows: Blows = { readyTick: 0, count: 0 };

  constructor(kernel: Kernel, table: BodyTable) {
    this.#kernel = kernel;
    this.#table = table;
  }

  get reservedBytes(): number {
    return this.#contacts.rows.byteLength;
  }

  /** Call this before a chase. */
  aimAt(x: number, y: number, radius: number, tick: number, largestRadius: number): void {
    const { circle, target } = this;
    this.hasTarget = true;
    circle.x = x;
    circle.y = y;
    circle.radius = radius;
    target.x = Math.fround(x);
    target.y = Math.fround(y);
    target.reach = Math.ceil(radius + largestRadius + ROUNDING_MARGIN);
    target.readyBy = tick;
    this.invalidate();
  }

  invalidate(): void {
    this.#contacts.count = 0;
    this.#deferred.count = 0;
    this.#notedLength = 0;
  }

  /**
   * Takes the rows that the chase listed in one block, which may include rows that are not contacts. While
   * the hash is being built it will probably answer instead, so the block is only noted for later.
   */
  note(start: number, end: number, listed: Readonly<RowList>, isIndexing: boolean): void {
    this.#notedLength = end;
    if (listed.count === 0) return;
    const isDeferred = isIndexing || listed.count > MAX_JUDGED_ROWS;
    const list = isDeferred ? this.#deferred : this.#contacts;
    reserveRows(list, isDeferred ? 1 : listed.count);
    if (isDeferred) list.rows[list.count++] = start;
    else keepOverlaps(this.#table.columns, listed, this.circle, list);
  }

  /** Lists the contacts that are still alive and still ready, oldest first. */
  list(near: NearIndex, found: RowList): RowList {
    found.count = 0;
    this.#forEachList(near, keepReady, found);
    sortRows(found);
    return found;
  }

  /** Sets the `readyTick` of the bodies that `list` would list, and returns their number. */
  strike(near: NearIndex, readyTick: number): number {
    const blows = this.#blows;
    blows.readyTick = readyTick;
    blows.count = 0;
    this.#forEachList(near, strikeReady, blows);
    return blows.count;
  }

  /** Gives `use` every body that overlaps the target and may be ready, in several lists. */
  #forEachList<Result>(near: NearIndex, use: UseOverlaps<Result>, result: Result): void {
    if (!this.hasTarget) return;
    if (near.holds(this.circle.radius)) this.#noteFrom(near);
    const { columns, length } = this.#table;
    const { readyBy } = this.target;
    const { rows, count } = this.#deferred;
    const noted = this.#notedLength;
    for (let index = 0; index < count; index++) use(columns, this.#scan(rows[index], noted), readyBy, result);
    use(columns, this.#contacts, readyBy, result);
    for (let start = noted; start < length; start += BLOCK_ROWS)
      use(columns, this.#scan(start, length), readyBy, result);
  }

  #noteFrom({ hash, length }: NearIndex): void {
    const { columns } = this.#table;
    const contacts = this.#contacts;
    this.invalidate();
    this.#notedLength = length;
    hash.readFrom(columns);
    hash.listOverlaps(this.circle, contacts);
  }

  #scan(start: number, limit: number): Readonly<RowList> {
    return this.#kernel.listInCircle(
      this.#table.columns,
      start,
      Math.min(start + BLOCK_ROWS, limit),
      this.circle,
      true,
    );
  }
}

/** A listed body may have been removed, or may have struck, since it was noted. */
function isReady(x: number, readyTick: number, readyBy: number): boolean {
  return readyTick <= readyBy && !Number.isNaN(x);
}

function keepReady(
  { x, readyTick }: Bodies,
  { rows, count }: Readonly<RowList>,
  readyBy: number,
  found: RowList,
): void {
  reserveRows(found, count);
  for (let index = 0; index < count; index++)
    if (isReady(x[rows[index]], readyTick[rows[index]], readyBy)) found.rows[found.count++] = rows[index];
}

function strikeReady(
  { x, readyTick }: Bodies,
  { rows, count }: Readonly<RowList>,
  readyBy: number,
  blows: Blows,
): void {
  const readyAgain = blows.readyTick;
  let struck = 0;
  for (let index = 0; index < count; index++) {
    const row = rows[index];
    if (!isReady(x[row], readyTick[row], readyBy)) continue;
    readyTick[row] = readyAgain;
    struck++;
  }
  blows.count += struck;
}

function keepOverlaps(
  bodies: Bodies,
  { rows, count }: Readonly<RowList>,
  circle: Circle,
  kept: RowList,
): void {
  for (let index = 0; index < count; index++)
    if (overlaps(bodies, rows[index], circle)) kept.rows[kept.count++] = rows[index];
}
