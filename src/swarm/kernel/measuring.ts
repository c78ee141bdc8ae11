/**
 * Measures bodies against a point in f64, so that no query has to judge the results again. This is the scalar
 * reference for measuring.as.ts.
 */

import type { RowList } from '../../engine/sim/row-list.ts';
import type { Circle } from '../../engine/sim/spatial-hash.ts';
import type { Bodies } from './bodies.ts';

export function squareOf(x: number, y: number): number {
  return x * x + y * y;
}

/** Circles that only touch do not overlap. Without `countsRadii`, the body counts as a point. */
export function overlaps({ x, y, radius }: Bodies, row: number, circle: Circle, countsRadii = true): boolean {
  const squared = squareOf(x[row] - circle.x, y[row] - circle.y);
  // A centre inside the circle needs no radius, and the column of radii is seldom in the cache.
  if (squared < circle.radius * circle.radius) return true;
  const reach = radius[row] + circle.radius;
  return countsRadii && squared < reach * reach;
}

/** Appends the bodies that overlap a circle. */
export function listInCircle(
  bodies: Bodies,
  start: number,
  end: number,
  circle: Circle,
  countsRadii: boolean,
  list: RowList,
): void {
  for (let row = start; row < end; row++)
    if (overlaps(bodies, row, circle, countsRadii)) list.rows[list.count++] = row;
}

/** The least squared distance from a point to a body's centre. It is infinite if there are no bodies. */
export function leastSquared(
  { x, y }: Bodies,
  start: number,
  end: number,
  pointX: number,
  pointY: number,
): number {
  let least = Number.POSITIVE_INFINITY;
  for (let row = start; row < end; row++) {
    const squared = squareOf(x[row] - pointX, y[row] - pointY);
    if (squared < least) least = squared;
  }
  return least;
}
