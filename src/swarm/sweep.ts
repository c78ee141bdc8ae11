/**
 * The spatial hash's queries, answered with no index by going through every row. The kernel lists in f32 the rows
 * that may count, and each is then judged in f64 exactly as the hash would judge it.
 */

import { NO_ROW } from '../engine/sim/spatial-hash.ts';
import { BLOCK_ROWS, type Kernel } from './kernel.ts';
import type { Chasers, Circle } from './scalar-kernel.ts';

/** Covers the rounding between a kernel's f32 distance and a query's f64 one. */
export const ROUNDING_MARGIN = 0.25;

interface Bodies {
  readonly columns: Chasers;
  readonly length: number;
}

export class Sweep {
  readonly #kernel: Kernel;
  readonly #table: Bodies;
  /** Reused, since one for each block would be garbage that grows with the swarm. */
  readonly #box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

  constructor(kernel: Kernel, table: Bodies) {
    this.#kernel = kernel;
    this.#table = table;
  }

  /** The row whose centre is closest and at most `range` away; the lowest of equally close rows. */
  nearest(pointX: number, pointY: number, range: number): number {
    const { columns, length } = this.#table;
    const { x, y } = columns;
    // No f32 position is closer than this. In the collapsed scene the first row is, which ends the search.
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

export function overlaps({ x, y, radius }: Chasers, row: number, circle: Circle): boolean {
  const reach = radius[row] + circle.radius;
  return squareOf(x[row] - circle.x, y[row] - circle.y) < reach * reach;
}
