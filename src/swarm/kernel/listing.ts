/**
 * Moves bodies toward a target, and lists the bodies in an area. This is the scalar reference for
 * listing.as.ts. Both functions append to a list, in ascending order of row.
 */

import type { RowList } from '../../engine/sim/row-list.ts';
import type { Box } from '../../engine/sim/spatial-hash.ts';
import type { Bodies } from './bodies.ts';
import { LEAST_DIVISOR, ROUNDING_BITS } from './memory.ts';

export type { Box, RowList };

/** A `readyBy` that lists bodies whatever their `readyTick`. */
export const ANY_TICK = 0xffff_ffff;

/** `x`, `y` and `reach` must be f32 values. */
export interface Target {
  x: number;
  y: number;
  /** A body is listed if it ends its move within this distance of the target. */
  reach: number;
  /** Only bodies whose `readyTick` is at most this are listed. */
  readyBy: number;
}

/** Moves every body straight at the target, and lists the bodies that end up near the target. */
export function chase(
  { x, y, stepLength, readyTick }: Bodies,
  start: number,
  end: number,
  target: Target,
  list: RowList,
): void {
  const { fround } = Math;
  const { x: targetX, y: targetY, reach, readyBy } = target;
  for (let row = start; row < end; row++) {
    const offsetX = fround(targetX - x[row]);
    const offsetY = fround(targetY - y[row]);
    const squared = fround(fround(offsetX * offsetX) + fround(offsetY * offsetY));
    const distance = fround(Math.sqrt(squared));
    // The share is never above 1, so a body stops on the target.
    const share = fround(stepLength[row] / Math.max(distance, stepLength[row], LEAST_DIVISOR));
    x[row] += fround(offsetX * share);
    y[row] += fround(offsetY * share);
    if (fround(distance - stepLength[row]) <= reach && readyTick[row] <= readyBy)
      list.rows[list.count++] = row;
  }
}

/** Lists the bodies whose centres are in a box. */
export function listInBox({ x, y }: Bodies, start: number, end: number, box: Box, list: RowList): void {
  const { fround } = Math;
  const centreX = fround(box.x);
  const centreY = fround(box.y);
  const halfWidth = fround(box.halfWidth);
  const halfHeight = fround(box.halfHeight);
  for (let row = start; row < end; row++) {
    if (Math.abs(fround(y[row] - centreY)) <= halfHeight && Math.abs(fround(x[row] - centreX)) <= halfWidth) {
      list.rows[list.count++] = row;
    }
  }
}

/** Widens a box a little, because the kernel rounds the box to f32. */
export function addMargin(box: { -readonly [Name in keyof Box]: number }): Box {
  const margin = (Math.abs(box.x) + Math.abs(box.y) + box.halfWidth + box.halfHeight) / (1 << ROUNDING_BITS);
  box.halfWidth += margin;
  box.halfHeight += margin;
  return box;
}
