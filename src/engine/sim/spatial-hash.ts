/**
 * Finds circles near a point. Square cells wrap onto a square of buckets, so every coordinate has a bucket.
 * There are about as many buckets as circles. A counting sort puts each bucket's entries next to each other,
 * so a line of cells is one run in memory, or two runs where the line wraps.
 *
 * Each entry holds a copy of its row's position. The indexed rows may be spread thinly over megabytes of
 * columns, where nearly every read would miss the cache.
 */

import { type RowList, reserveRows } from './row-list.ts';

export interface Circles {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array | Uint8Array;
}

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** The answer of a query for one row that finds nothing. */
export const NO_ROW = -1;

/** The side of a cell, unless `sort` is given another. */
export const CELL_SIZE = 32;
/** The number of buckets on a side is a power of two, so that a mask wraps a cell onto them. */
const FEWEST_BUCKETS_PER_SIDE = 32;
/** `fittingCellSize` aims for this many entries in a bucket, and accepts three times as many. */
const WANTED_LOAD = 4;
const MAX_FITTING_ROUNDS = 4;

function createEntries(capacity: number) {
  return { rows: new Uint32Array(capacity), x: new Float32Array(capacity), y: new Float32Array(capacity) };
}

export class SpatialHash {
  /** After a `sort`, how many entries share the bucket of an average entry. */
  meanLoad = 0;

  #circles: Circles;
  #largestRadius = 0;
  #count = 0;
  #cellsPerUnit = 1 / CELL_SIZE;
  #side = FEWEST_BUCKETS_PER_SIDE;
  /** The box around the entries' centres. It is empty until the first `sort`, so a query finds nothing. */
  readonly #bounds = { left: 0, top: 0, right: Number.NEGATIVE_INFINITY, bottom: 0 };
  /** The entries in the order of `add`, and the bucket of each. */
  #added = createEntries(0);
  #buckets = new Uint32Array(0);
  /**
   * Bucket b holds the sorted entries from `#starts[b]` up to `#starts[b + 1]`, in ascending order of row.
   */
  #sorted = createEntries(0);
  #starts = new Int32Array(0);
  /**
   * The last circle of `firstOverlap`, and the entry of each bucket at which that search stopped. A caller
   * that removes each answer and asks again would otherwise read a crowded bucket once for every answer.
   */
  readonly #lastCircle: Circle = { x: 0, y: 0, radius: Number.NaN };
  #cursors = new Int32Array(0);
  /** The box of the present query. */
  readonly #searched = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };
  /** The first bucket and the end bucket of each run of the present query. */
  #runs = new Int32Array(0);

  constructor(circles: Circles) {
    this.#circles = circles;
  }

  get count(): number {
    return this.#count;
  }

  get reservedBytes(): number {
    return 7 * this.#buckets.byteLength + 2 * this.#starts.byteLength;
  }

  /** Starts a new index. Call `clear`, then `add` with rows in ascending order, and then `sort`. */
  clear(circles: Circles): void {
    this.#circles = circles;
    this.#count = 0;
  }

  /** Call this when the table has grown, which moves its columns. */
  readFrom(circles: Circles): void {
    this.#circles = circles;
  }

  add({ rows, count }: Pick<RowList, 'rows' | 'count'>): void {
    const first = this.#count;
    if (first + count > this.#buckets.length) this.#grow(first + count);
    const { x, y } = this.#circles;
    const { rows: addedRows, x: addedX, y: addedY } = this.#added;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      addedRows[first + index] = row;
      addedX[first + index] = x[row];
      addedY[first + index] = y[row];
    }
    this.#count += count;
  }

  /**
   * A cell size of at least `least` that puts a few entries in a bucket, even if the entries form clusters.
   */
  fittingCellSize(least: number): number {
    this.#measureBounds();
    const { left, top, right, bottom } = this.#bounds;
    let cellSize = Math.max(least, Math.sqrt(((right - left) * (bottom - top) * WANTED_LOAD) / this.#count));
    for (let round = 0; round < MAX_FITTING_ROUNDS && cellSize > least; round++) {
      // This is the load of the bucket that an average entry is in, so empty buckets do not lower it.
      const load = this.#countLoads(cellSize) / this.#count;
      if (load <= 3 * WANTED_LOAD) break;
      cellSize = Math.max(least, cellSize * Math.sqrt(WANTED_LOAD / load));
    }
    return cellSize;
  }

  /** No added circle may have a radius above `largestRadius`. */
  sort(largestRadius: number, cellSize = CELL_SIZE): void {
    this.#largestRadius = largestRadius;
    this.#lastCircle.radius = Number.NaN;
    this.#measureBounds();
    this.meanLoad = this.#countLoads(cellSize) / Math.max(1, this.#count);
    const starts = this.#starts;
    for (let bucket = 0, end = 0, last = this.#side * this.#side; bucket <= last; bucket++) {
      end += starts[bucket];
      starts[bucket] = end;
    }
    const buckets = this.#buckets;
    const added = this.#added;
    const { rows, x, y } = this.#sorted;
    // Filling from the back keeps the rows ascending, and turns each bucket's end index into its start.
    for (let entry = this.#count - 1; entry >= 0; entry--) {
      const place = --starts[buckets[entry]];
      rows[place] = added.rows[entry];
      x[place] = added.x[entry];
      y[place] = added.y[entry];
    }
  }

  /** How many entries share the bucket of a point. */
  loadAt(x: number, y: number): number {
    const bucket = bucketOf(x, y, this.#cellsPerUnit, this.#side);
    return this.#starts[bucket + 1] - this.#starts[bucket];
  }

  /**
   * Appends the rows whose centres are in a box, in no particular order. With `countsRadii`, the box first
   * grows by the largest radius, so that the list has every circle that may overlap the box.
   */
  listInBox(box: Box, countsRadii: boolean, list: RowList): void {
    const { x: centreX, y: centreY } = box;
    const halfWidth = box.halfWidth + (countsRadii ? this.#largestRadius : 0);
    const halfHeight = box.halfHeight + (countsRadii ? this.#largestRadius : 0);
    const { rows, x, y } = this.#sorted;
    const searched = this.#searched;
    searched.x = centreX;
    searched.y = centreY;
    searched.halfWidth = halfWidth;
    searched.halfHeight = halfHeight;
    for (let run = this.#listRuns(); run > 0; run -= 2) {
      const start = this.#starts[this.#runs[run - 2]];
      const end = this.#starts[this.#runs[run - 1]];
      reserveRows(list, end - start);
      let { rows: listed, count } = list;
      // Every row is written, and only a row in the box is kept. A branch would be unpredictable.
      for (let entry = start; entry < end; entry++) {
        listed[count] = rows[entry];
        count += +(Math.abs(x[entry] - centreX) <= halfWidth) & +(Math.abs(y[entry] - centreY) <= halfHeight);
      }
      list.count = count;
    }
  }

  /**
   * The lowest row that overlaps a circle, or NO_ROW. A row whose x has since been set to NaN is left out.
   */
  firstOverlap(circle: Circle): number {
    const { x: centreX, y: centreY, radius } = circle;
    const last = this.#lastCircle;
    const cursors = this.#cursors;
    const starts = this.#starts;
    const { rows, x, y } = this.#sorted;
    const reach = radius + this.#largestRadius;
    const resumeAt = centreX === last.x && centreY === last.y && radius === last.radius ? cursors : starts;
    last.x = centreX;
    last.y = centreY;
    last.radius = radius;
    let first = NO_ROW;
    for (let run = this.#listRunsAround(circle); run > 0; run -= 2) {
      for (let bucket = this.#runs[run - 2]; bucket < this.#runs[run - 1]; bucket++) {
        let entry = resumeAt[bucket];
        // Rows ascend within a bucket, so no row after a match can be lower.
        for (
          const end = starts[bucket + 1];
          entry < end && (first === NO_ROW || rows[entry] < first);
          entry++
        ) {
          const isClose = Math.abs(x[entry] - centreX) < reach && Math.abs(y[entry] - centreY) < reach;
          if (!isClose || !this.#overlaps(entry, circle) || Number.isNaN(this.#circles.x[rows[entry]]))
            continue;
          first = rows[entry];
          break;
        }
        cursors[bucket] = entry;
      }
    }
    return first;
  }

  /**
   * Appends every row that overlaps a circle from where it stood when it was added, in no particular order.
   */
  listOverlaps(circle: Circle, list: RowList): void {
    for (let run = this.#listRunsAround(circle); run > 0; run -= 2) {
      const start = this.#starts[this.#runs[run - 2]];
      const end = this.#starts[this.#runs[run - 1]];
      reserveRows(list, end - start);
      for (let entry = start; entry < end; entry++) {
        if (this.#overlaps(entry, circle)) list.rows[list.count++] = this.#sorted.rows[entry];
      }
    }
  }

  /** Circles that only touch do not overlap. */
  #overlaps(entry: number, { x: centreX, y: centreY, radius }: Circle): boolean {
    const { rows, x, y } = this.#sorted;
    const offsetX = x[entry] - centreX;
    const offsetY = y[entry] - centreY;
    const reach = this.#circles.radius[rows[entry]] + radius;
    return offsetX * offsetX + offsetY * offsetY < reach * reach;
  }

  /**
   * Writes the runs of buckets under `#searched` to `#runs`, and returns how many numbers it wrote. Each
   * bucket is in at most one run, even if the box is wide enough to wrap.
   */
  #listRuns(): number {
    const { x: centreX, y: centreY, halfWidth, halfHeight } = this.#searched;
    const bounds = this.#bounds;
    const scale = this.#cellsPerUnit;
    const side = this.#side;
    const left = Math.floor(Math.max(bounds.left, centreX - halfWidth) * scale);
    const top = Math.floor(Math.max(bounds.top, centreY - halfHeight) * scale);
    const columns = Math.min(
      side,
      Math.floor(Math.min(bounds.right, centreX + halfWidth) * scale) - left + 1,
    );
    const lines = Math.min(side, Math.floor(Math.min(bounds.bottom, centreY + halfHeight) * scale) - top + 1);
    const first = left & (side - 1);
    const runs = this.#runs;
    let count = 0;
    for (let line = 0; line < lines && columns > 0; line++) {
      const lineStart = (((top | 0) + line) & (side - 1)) * side;
      runs[count++] = lineStart + first;
      runs[count++] = lineStart + Math.min(side, first + columns);
      if (first + columns <= side) continue;
      runs[count++] = lineStart;
      runs[count++] = lineStart + first + columns - side;
    }
    return count;
  }

  #listRunsAround({ x, y, radius }: Circle): number {
    const searched = this.#searched;
    searched.x = x;
    searched.y = y;
    searched.halfWidth = searched.halfHeight = radius + this.#largestRadius;
    return this.#listRuns();
  }

  #measureBounds(): void {
    const { x, y } = this.#added;
    let left = Number.POSITIVE_INFINITY;
    let top = left;
    let right = -left;
    let bottom = -left;
    for (let entry = 0, count = this.#count; entry < count; entry++) {
      if (x[entry] < left) left = x[entry];
      if (x[entry] > right) right = x[entry];
      if (y[entry] < top) top = y[entry];
      if (y[entry] > bottom) bottom = y[entry];
    }
    const bounds = this.#bounds;
    bounds.left = left;
    bounds.top = top;
    bounds.right = right;
    bounds.bottom = bottom;
  }

  /**
   * Finds each entry's bucket, and leaves each bucket's load in `#starts`. Returns the sum of the squared
   * loads.
   */
  #countLoads(cellSize: number): number {
    const count = this.#count;
    let side = FEWEST_BUCKETS_PER_SIDE;
    while (2 * side * side < count) side *= 2;
    if (side * side >= this.#starts.length) {
      this.#starts = new Int32Array(side * side + 1);
      this.#cursors = this.#starts.slice();
      this.#runs = new Int32Array(4 * side);
    }
    const scale = 1 / cellSize;
    this.#side = side;
    this.#cellsPerUnit = scale;
    const loads = this.#starts.fill(0, 0, side * side + 1);
    const buckets = this.#buckets;
    const { x, y } = this.#added;
    let squares = 0;
    for (let entry = 0; entry < count; entry++) {
      const bucket = bucketOf(x[entry], y[entry], scale, side);
      buckets[entry] = bucket;
      squares += 2 * loads[bucket]++ + 1;
    }
    return squares;
  }

  #grow(count: number): void {
    const capacity = Math.min(2 * count, this.#circles.x.length);
    const added = createEntries(capacity);
    added.rows.set(this.#added.rows);
    added.x.set(this.#added.x);
    added.y.set(this.#added.y);
    this.#added = added;
    this.#sorted = createEntries(capacity);
    this.#buckets = new Uint32Array(capacity);
  }
}

function bucketOf(x: number, y: number, cellsPerUnit: number, side: number): number {
  return (Math.floor(y * cellsPerUnit) & (side - 1)) * side + (Math.floor(x * cellsPerUnit) & (side - 1));
}
