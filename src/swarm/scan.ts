/**
 * Answers the spatial hash's queries without an index, by going through every row. The kernel lists the rows
 * that may count, using f32. Each listed row is then judged in f64, exactly as the hash would judge it.
 */

import { NO_ROW } from '../engine/sim/spatial-hash.ts';
import type { Bodies, BodyTable } from './kernel/bodies.ts';
import type { Kernel } from './kernel/kernel.ts';
import { BLOCK_ROWS } from './kernel/memory.ts';

/** This margin covers the difference between the kernel's f32 distances and a query's f64 distances. */
export const ROUNDING_MARGIN = 0.25;

export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export class Scan {
  readonly #kernel: Kernel;
  readonly #table: BodyTable;
  /** The box is reused. A new box for each block would be garbage that grows with the swarm. */
  readonly #box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

  constructor(kernel: Kernel, table: BodyTable) {
    this.#kernel = kernel;
    this.#table = table;
  }

  /** The row whose centre is closest and at most `range` away. The lowest row wins a tie. */
  nearest(pointX: number, pointY: number, range: number): number {
    const { columns, length } = this.#table;
    const { x, y } = columns;
    // No f32 position can be closer than this. The search ends at the first such row, which is soon if the
    // swarm has collapsed onto the point.
    const leastSquared = squareOf(Math.fround(pointX) - pointX, Math.fround(pointY) - pointY);
    let best = NO_ROW;
    let bestSquared = range * range;
    for (let start = 0; start < length; start += BLOCK_ROWS) {
      const reach = best === NO_ROW ? range : Math.sqrt(bestSquared);
      const { rows, count } = this.#listAround(start, pointX, pointY, reach);
      for (let index = 0; index < count; index++) {
        const row = rows[index];
        const squared = squareOf(x[row] - pointX, y[row] - pointY);
        if (squared > bestSquared || (squared === bestSquared && best !== NO_ROW)) continue;
        if (squared === leastSquared) return row;
        best = row;
        bestSquared = squared;
      }
    }
    return best;
  }

  /** The lowest row that overlaps a circle. */
  firstOverlap(circle: Circle, largestRadius: number): number {
    const { columns, length } = this.#table;
    for (let start = 0; start < length; start += BLOCK_ROWS) {
      const { rows, count } = this.#listAround(start, circle.x, circle.y, circle.radius + largestRadius);
      for (let index = 0; index < count; index++)
        if (overlaps(columns, rows[index], circle)) return rows[index];
    }
    return NO_ROW;
  }

  #listAround(start: number, x: number, y: number, reach: number) {
    const { columns, length } = this.#table;
    const box = this.#box;
    box.x = x;
    box.y = y;
    box.halfWidth = reach + ROUNDING_MARGIN;
    box.halfHeight = box.halfWidth;
    return this.#kernel.listInBox(columns, start, Math.min(start + BLOCK_ROWS, length), box);
  }
}

function squareOf(x: number, y: number): number {
  return x * x + y * y;
}

export function overlaps({ x, y, radius }: Bodies, row: number, circle: Circle): boolean {
  const reach = radius[row] + circle.radius;
  return squareOf(x[row] - circle.x, y[row] - circle.y) < reach * reach;
}
