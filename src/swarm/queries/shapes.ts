/**
 * The exact tests of a body against an area and against a segment. Coordinates are relative to the origin.
 */

import { RowList, reserveRows } from '../../engine/sim/row-list.ts';
import { NO_ROW } from '../../engine/sim/spatial-hash.ts';
import type { BodyTable } from '../kernel/bodies.ts';
import { squareOf } from '../kernel/measuring.ts';
import type { Judge } from './finder.ts';

/**
 * Collects the bodies that overlap the area within `radius` of a box. A circle is such an area around a box
 * of no size, and a box is such an area with a radius of 0.
 */
export class Area implements Judge {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  radius = 0;
  found = new RowList();

  readonly #table: BodyTable;

  constructor(table: BodyTable) {
    this.#table = table;
  }

  judge({ rows, count }: Readonly<RowList>): void {
    const { x, y, radius: radii } = this.#table.columns;
    const { left, top, right, bottom, radius, found } = this;
    reserveRows(found, count);
    let { rows: kept, count: keptCount } = found;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const reach = radii[row] + radius;
      kept[keptCount] = row;
      keptCount += +(squareOf(gapTo(x[row], left, right), gapTo(y[row], top, bottom)) < reach * reach);
    }
    found.count = keptCount;
  }
}

/** The distance from a value to a range. Adding a magnitude clamps at 0 without an unpredictable branch. */
function gapTo(value: number, low: number, high: number): number {
  const below = low - value;
  const above = value - high;
  return (below + Math.abs(below) + (above + Math.abs(above))) / 2;
}

/** Finds the first body that a circle meets as the circle moves along a segment. */
export class Segment implements Judge {
  x = 0;
  y = 0;
  /** The offset from the segment's start to its end. */
  alongX = 0;
  alongY = 0;
  radius = 0;
  /** The first body so far, and the share of the segment at which the circle meets it. */
  row = NO_ROW;
  share = 1;

  readonly #table: BodyTable;

  constructor(table: BodyTable) {
    this.#table = table;
  }

  judge({ rows, count }: Readonly<RowList>): void {
    const { x, y, radius } = this.#table.columns;
    const { alongX, alongY } = this;
    const lengthSquared = squareOf(alongX, alongY);
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const offsetX = x[row] - this.x;
      const offsetY = y[row] - this.y;
      const reach = radius[row] + this.radius;
      let share = 0;
      if (!(squareOf(offsetX, offsetY) < reach * reach)) {
        // `ahead` and `aside` place the body on and beside the segment's line, times the segment's length.
        const ahead = offsetX * alongX + offsetY * alongY;
        const aside = offsetX * alongY - offsetY * alongX;
        const halfChordSquared = reach * reach * lengthSquared - aside * aside;
        if (!(halfChordSquared > 0 && ahead > 0)) continue;
        share = Math.max(0, ahead - Math.sqrt(halfChordSquared)) / lengthSquared;
      }
      // The older body wins a tie. NO_ROW is below every row, so a body that only touches the end is not met.
      if (share > this.share || (share === this.share && row > this.row)) continue;
      this.row = row;
      this.share = share;
    }
  }
}
