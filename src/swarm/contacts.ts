/**
 * The bodies that touch the target and are ready to, noted block by block while the chase has them in cache. It answers the contact query when
 * there is no index. A pass of its own for that would wait on memory, and add half to the pile scene's tick.
 */

import type { Chasers, Circle, RowList, Target } from './scalar-kernel.ts';
import { overlaps, ROUNDING_MARGIN } from './sweep.ts';

export class Contacts {
  /** The target's body. */
  readonly circle = { x: 0, y: 0, radius: 0 } satisfies Circle;
  /** Has the chase list all that may touch it. */
  readonly target: Target = { x: 0, y: 0, reach: 0, readyBy: 0 };

  #rows = new Uint32Array(0);
  #count = 0;
  /** Rows from here on were born after the chase. */
  #chasedLength = 0;

  get reservedBytes(): number {
    return this.#rows.byteLength;
  }

  /** Before a chase of so many rows. */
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

  /** Takes a block's rows, which may be more than `target` would list. */
  add(bodies: Chasers, { rows, count }: RowList): void {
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

  forEach(bodies: Chasers, length: number, visit: (row: number) => void): void {
    const { x } = bodies;
    const rows = this.#rows;
    for (let index = 0, count = this.#count; index < count; index++) {
      // NaN if it has been removed since.
      if (!Number.isNaN(x[rows[index]])) visit(rows[index]);
    }
    for (let row = this.#chasedLength; row < length; row++) if (this.#isContact(bodies, row)) visit(row);
  }

  #isContact(bodies: Chasers, row: number): boolean {
    return bodies.readyTick[row] <= this.target.readyBy && overlaps(bodies, row, this.circle);
  }
}
