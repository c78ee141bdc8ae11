/**
 * The motion of bodies that are pushed about as well as chasing. It keeps a copy of their positions a tick
 * ago.
 */

import { clamp } from '../../engine/math/clamp.ts';
import type { DrawnSwarm, Motion, Placed, SwarmMoment } from './motion.ts';

export class RecordedMotion implements Motion {
  reach = 0;

  #before = new Positions();
  #now = new Positions();

  /**
   * Call this after each step. If a body moved further than `reach`, the rest of its move is shown as a jump.
   */
  record(swarm: DrawnSwarm, tick: number, reach: number): void {
    this.reach = reach;
    if (tick !== this.#now.tick) [this.#before, this.#now] = [this.#now, this.#before];
    this.#now.copy(swarm, tick);
    if (this.#before.tick !== tick - 1) this.#before.length = 0;
  }

  place(
    { swarm, originX, originY, lagTicks }: SwarmMoment,
    { count, rows, x: shownX, y: shownY }: Placed,
  ): void {
    const { x, y, serial } = swarm.table.columns;
    const before = this.#before;
    const shiftX = before.originX - swarm.originX;
    const shiftY = before.originY - swarm.originY;
    const { x: wasX, y: wasY, length } = before;
    const { reach } = this;
    const keptRows = before.hasRowsOf(swarm);
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const was = keptRows ? row : before.rowOf(serial[row], row);
      const backX = was < length ? wasX[was] + shiftX - x[row] : 0;
      const backY = was < length ? wasY[was] + shiftY - y[row] : 0;
      // Nearly every move is within the reach, and the test is much quicker than the clamp.
      const isShort = Math.abs(backX) + Math.abs(backY) <= reach;
      shownX[index] = originX + x[row] + (isShort ? backX : clamp(backX, -reach, reach)) * lagTicks;
      shownY[index] = originY + y[row] + (isShort ? backY : clamp(backY, -reach, reach)) * lagTicks;
    }
  }
}

class Positions {
  tick = Number.NaN;
  length = 0;
  originX = 0;
  originY = 0;
  x = new Float32Array(0);
  y = new Float32Array(0);
  #serial = new Uint32Array(0);

  copy({ table: { columns, length }, originX, originY }: DrawnSwarm, tick: number): void {
    if (length > this.x.length) {
      this.x = new Float32Array(columns.x.length);
      this.y = new Float32Array(columns.x.length);
      this.#serial = new Uint32Array(columns.x.length);
    }
    this.x.set(columns.x.subarray(0, length));
    this.y.set(columns.y.subarray(0, length));
    this.#serial.set(columns.serial.subarray(0, length));
    Object.assign(this, { tick, length, originX, originY });
  }

  /**
   * Whether every body still has the row that it has in this copy. Compacting would have changed the last
   * row.
   */
  hasRowsOf({ table }: DrawnSwarm): boolean {
    const last = this.length - 1;
    return last < table.length && table.columns.serial[last] === this.#serial[last];
  }

  /** A body's row in this copy, or `length`. Compacting only lowers a row, so the search goes upward. */
  rowOf(serial: number, rowNow: number): number {
    const serials = this.#serial;
    let low = rowNow;
    let high = serials[rowNow] === serial ? rowNow : this.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (serials[middle] < serial) low = middle + 1;
      else high = middle;
    }
    return low < this.length && serials[low] === serial ? low : this.length;
  }
}
