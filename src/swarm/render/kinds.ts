/** The limit on kinds of body, and which rows of each kind are drawn as sprites. */

import { MAX_KINDS } from './memory.ts';

export function checkKindCount(count: number): void {
  if (count < 1 || count > MAX_KINDS)
    throw new RangeError(`A picture takes 1 to ${MAX_KINDS} kinds of body, but the list has ${count}.`);
}

/** A set of kinds has one bit for each kind. This function makes the set of the rows that pass a test. */
export function kindsWhere<Row>(rows: readonly Row[], holds: (row: Row) => boolean): number {
  return rows.reduce((kinds, row, kind) => (holds(row) ? kinds | (1 << kind) : kinds), 0);
}

/** The rows from `start` up to `end`. */
export interface RowRange {
  readonly start: number;
  readonly end: number;
}

/** A range of rows in which only the bodies of a set of kinds are wanted. */
export interface Span extends RowRange {
  readonly kinds: number;
}

/** Takes the range of rows that is wanted of each kind. Returns spans that do not overlap, oldest first. */
export function spansOf(ranges: readonly RowRange[]): Span[] {
  const edges = [...new Set(ranges.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  return edges
    .slice(1)
    .map((end, index) => ({
      start: edges[index],
      end,
      kinds: kindsWhere(ranges, (range) => range.start < end && end <= range.end),
    }))
    .filter(({ kinds }) => kinds !== 0);
}
