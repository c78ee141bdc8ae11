/**
 * A body's id is the number of bodies that were born before it. Ids therefore ascend with the rows, and a
 * binary search finds an id's row without any map to keep up to date.
 */

import { NO_ROW } from '../engine/sim/spatial-hash.ts';
import type { Bodies, BodyTable } from './kernel/bodies.ts';

/** A serial wraps after this many births, and the next era begins. */
const ERA_BIRTHS = 0x1_0000_0000;
export const MAX_BIRTHS = 256 * ERA_BIRTHS;

export function writeId({ serial, era }: Bodies, row: number, id: number): void {
  serial[row] = id;
  era[row] = id / ERA_BIRTHS;
}

export function readId({ serial, era }: Bodies, row: number): number {
  return era[row] * ERA_BIRTHS + serial[row];
}

/** The row of the living body with an id, or NO_ROW. */
export function findId({ columns, length }: BodyTable, id: number): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (readId(columns, middle) < id) low = middle + 1;
    else high = middle;
  }
  return low < length && readId(columns, low) === id && !Number.isNaN(columns.x[low]) ? low : NO_ROW;
}
