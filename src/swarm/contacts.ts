/**
 * The bodies that touch the target and are ready to strike. They are noted block by block, while the chase
 * still has the block in cache, and they answer the contact query whenever there is no index. A separate loop
 * for that query would wait on memory, and would add half to the tick of a dense crowd.
 */

import type { Bodies } from './kernel/bodies.ts';
import type { RowList, Target } from './kernel/listing.ts';
import { type Circle, overlaps, ROUNDING_MARGIN } from './scan.ts';

export class Contacts {
  /** The target's body. */
  readonly circle = { x: 0, y: 0, radius: 0 } satisfies Circle;
  /** Given this target, the chase lists every body that may touch the circle. */
  readonly target: Target = { x: 0, y: 0, reach: 0, readyBy: 0 };

  #rows = new Uint32Array(0);
  #count = 0;
  /** Rows from this number on were born after the chase. */
  #chasedLength = 0;

  get reservedBytes(): number {
    return this.#rows.byteLength;
  }

  /** Call this before a chase. `length` is the number of rows in the table. */
  begin(x: number, y: number, radius: number, tick: number, length: number, largestRadius: number): void {
    const { circle, target } = this;
    circle.x = x;
    circle.y = y;
    circle.radius = radius;
    target.x = Math.fround(x);
    target.y = Math.fround(y);
    target.reach = Math.ceil(radius + largestRadius + ROUNDING_MARGIN);
    target.readyBy = tick;
    this.#count = 0;
    this.#chasedLength = length;
  }

  /** Takes one block's listed rows, which may include rows that are not contacts. */
  add(bodies: Bodies, { rows, count }: RowList): void {
    const first = this.#count;
    if (first + count > this.#rows.length) {
      const grown = new Uint32Array(2 * (first + count));
      grown.set(this.#rows);
      this.#rows = grown;
    }
    const kept = this.#rows;
    let next = first;
    const { x, y } = bodies;
    const { x: targetX, y: targetY, reach } = this.target;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const isClose = Math.abs(x[row] - targetX) < reach && Math.abs(y[row] - targetY) < reach;
      if (isClose && this.#isContact(bodies, row)) kept[next++] = row;
    }
    this.#count = next;
  }

  forEach(bodies: Bodies, length: number, visit: (row: number) => void): void {
    const { x } = bodies;
    const rows = this.#rows;
    for (let index = 0, count = this.#count; index < count; index++) {
      // A body that has been removed since the chase has NaN.
      if (!Number.isNaN(x[rows[index]])) visit(rows[index]);
    }
    for (let row = this.#chasedLength; row < length; row++) if (this.#isContact(bodies, row)) visit(row);
  }

  #isContact(bodies: Bodies, row: number): boolean {
    return bodies.readyTick[row] <= this.target.readyBy && overlaps(bodies, row, this.circle);
  }
}
