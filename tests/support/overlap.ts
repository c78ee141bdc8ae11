/** Measures how deeply the bodies of a crowd overlap. It shares no code with any method that it judges. */

import { summarise } from '../../src/lab/statistics/percentiles.ts';

export interface Bodies {
  readonly count: number;
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  readonly radius: ArrayLike<number>;
}

/** A hashed grid, in which each bucket is a linked list. Bodies that are far apart may share a bucket. */
function hashedGrid({ count, x, y, radius }: Bodies) {
  let radiusSum = 0;
  for (let body = 0; body < count; body++) {
    // A body at NaN would touch nothing, so a broken crowd would get a perfect score.
    if (!Number.isFinite(x[body] + y[body] + radius[body]))
      throw new Error(`Body ${body} is at ${x[body]}, ${y[body]}, with a radius of ${radius[body]}.`);
    radiusSum += radius[body];
  }
  // The cells fit the mean body, so that one giant does not put hundreds of small bodies in each cell.
  const cellWidth = (2 * radiusSum) / count;
  const mask = 2 ** Math.ceil(Math.log2(2 * count)) - 1;
  const cellOf = (coordinate: number) => Math.floor(coordinate / cellWidth);
  const bucketOf = (column: number, row: number) => (column + Math.imul(row, 0x9e3779b1)) & mask;
  const first = new Int32Array(mask + 1).fill(-1);
  const next = new Int32Array(count);
  for (let body = 0; body < count; body++) {
    const bucket = bucketOf(cellOf(x[body]), cellOf(y[body]));
    next[body] = first[bucket];
    first[bucket] = body;
  }
  return { cellOf, bucketOf, first, next };
}

/**
 * Each body's deepest overlap, as a share of the two radii. The share is 0 for a body that touches nothing,
 * and 1 for two bodies on one point. The time grows with the number of pairs that touch.
 */
export function deepestOverlaps(bodies: Bodies): Float64Array {
  const { count, x, y, radius } = bodies;
  const { cellOf, bucketOf, first, next } = hashedGrid(bodies);
  const deepest = new Float64Array(count);
  for (let body = 0; body < count; body++) {
    // This reach finds every touching body that is no larger. A larger body finds the pair from its side.
    const reach = 2 * radius[body];
    const lastColumn = cellOf(x[body] + reach);
    const lastRow = cellOf(y[body] + reach);
    for (let row = cellOf(y[body] - reach); row <= lastRow; row++) {
      for (let column = cellOf(x[body] - reach); column <= lastColumn; column++) {
        for (let other = first[bucketOf(column, row)]; other >= 0; other = next[other]) {
          if (other === body) continue;
          const dx = x[other] - x[body];
          const dy = y[other] - y[body];
          const share = 1 - Math.sqrt(dx * dx + dy * dy) / (radius[body] + radius[other]);
          if (share > deepest[body]) deepest[body] = share;
          if (share > deepest[other]) deepest[other] = share;
        }
      }
    }
  }
  return deepest;
}

/** The median and the 99th percentile of the bodies' deepest overlaps. There must be at least one body. */
export function overlapOf(bodies: Bodies): { p50: number; p99: number } {
  const { p50, p99 } = summarise(deepestOverlaps(bodies));
  return { p50, p99 };
}
