/**
 * Finds circles near a point. Square cells wrap onto a fixed set of buckets, so any coordinate has
 * one, and a counting sort lays each bucket's rows side by side.
 *
 * The hash stores row numbers and reads positions from the caller's columns, so a row whose
 * position becomes NaN drops out of every answer at once.
 */

export interface Circles {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Uint8Array;
}

export const NO_ROW = -1;

/** A power of two, so that dividing by it is exact and a point on an edge has one cell. */
export const CELL_SIZE = 32;
const CELLS_PER_SIDE = 32;
const WRAP_MASK = CELLS_PER_SIDE - 1;
const BUCKET_COUNT = CELLS_PER_SIDE * CELLS_PER_SIDE;

function cellOf(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE);
}

function bucketOf(cellX: number, cellY: number): number {
  return (cellY & WRAP_MASK) * CELLS_PER_SIDE + (cellX & WRAP_MASK);
}

export class SpatialHash {
  #circles: Circles;
  #largestRadius = 0;
  #count = 0;
  #addedRows = new Uint32Array(0);
  #addedBuckets = new Uint16Array(0);
  #sortedRows = new Uint32Array(0);
  /** Once sorted, bucket b holds `#sortedRows` from `#starts[b]` up to `#starts[b + 1]`. */
  readonly #starts = new Uint32Array(BUCKET_COUNT + 1);
  readonly #queryBuckets = new Uint16Array(BUCKET_COUNT);

  constructor(circles: Circles) {
    this.#circles = circles;
  }

  get count(): number {
    return this.#count;
  }

  get reservedBytes(): number {
    return this.#addedRows.byteLength + this.#addedBuckets.byteLength + this.#sortedRows.byteLength;
  }

  /** Starts a filing: `clear`, then `add` rows in ascending order, then `sort`. */
  clear(circles: Circles, largestRadius: number): void {
    this.#circles = circles;
    this.#largestRadius = largestRadius;
    this.#count = 0;
    this.#starts.fill(0);
  }

  add(rows: Uint32Array, count: number): void {
    const first = this.#count;
    this.#reserve(first + count);
    const { x, y } = this.#circles;
    const addedRows = this.#addedRows;
    const addedBuckets = this.#addedBuckets;
    const sizes = this.#starts;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const bucket = bucketOf(cellOf(x[row]), cellOf(y[row]));
      addedRows[first + index] = row;
      addedBuckets[first + index] = bucket;
      sizes[bucket]++;
    }
    this.#count += count;
  }

  sort(): void {
    const starts = this.#starts;
    const addedRows = this.#addedRows;
    const addedBuckets = this.#addedBuckets;
    const sortedRows = this.#sortedRows;
    for (let bucket = 1; bucket <= BUCKET_COUNT; bucket++) starts[bucket] += starts[bucket - 1];
    // Filling from the back keeps rows ascending, and walks each bucket's end down to its start.
    for (let index = this.#count - 1; index >= 0; index--) {
      sortedRows[--starts[addedBuckets[index]]] = addedRows[index];
    }
  }

  /** The row whose centre is closest and at most `range` away; the lowest of equally close rows. */
  nearest(pointX: number, pointY: number, range: number): number {
    const { x, y } = this.#circles;
    const starts = this.#starts;
    const sortedRows = this.#sortedRows;
    let best = NO_ROW;
    let bestSquared = range * range;
    const bucketCount = this.#listBuckets(pointX, pointY, range);
    for (let listed = 0; listed < bucketCount; listed++) {
      const bucket = this.#queryBuckets[listed];
      for (let index = starts[bucket], end = starts[bucket + 1]; index < end; index++) {
        const row = sortedRows[index];
        const offsetX = x[row] - pointX;
        const offsetY = y[row] - pointY;
        const squared = offsetX * offsetX + offsetY * offsetY;
        if (squared < bestSquared || (squared === bestSquared && (best === NO_ROW || row < best))) {
          best = row;
          bestSquared = squared;
        }
      }
    }
    return best;
  }

  /** The lowest row that overlaps a circle. */
  firstOverlap(centreX: number, centreY: number, radius: number): number {
    const circles = this.#circles;
    const starts = this.#starts;
    const sortedRows = this.#sortedRows;
    let first = NO_ROW;
    const bucketCount = this.#listBuckets(centreX, centreY, radius + this.#largestRadius);
    for (let listed = 0; listed < bucketCount; listed++) {
      const bucket = this.#queryBuckets[listed];
      for (let index = starts[bucket], end = starts[bucket + 1]; index < end; index++) {
        const row = sortedRows[index];
        // Rows ascend within a bucket, so the rest of this one cannot win.
        if (first !== NO_ROW && row > first) break;
        if (overlaps(circles, row, centreX, centreY, radius)) first = row;
      }
    }
    return first;
  }

  /** Visits every row that overlaps a circle, in no promised order. */
  forEachOverlap(centreX: number, centreY: number, radius: number, visit: (row: number) => void) {
    const circles = this.#circles;
    const starts = this.#starts;
    const sortedRows = this.#sortedRows;
    const bucketCount = this.#listBuckets(centreX, centreY, radius + this.#largestRadius);
    for (let listed = 0; listed < bucketCount; listed++) {
      const bucket = this.#queryBuckets[listed];
      for (let index = starts[bucket], end = starts[bucket + 1]; index < end; index++) {
        const row = sortedRows[index];
        if (overlaps(circles, row, centreX, centreY, radius)) visit(row);
      }
    }
  }

  /** Lists the buckets under a square in `#queryBuckets`, each once even if the square wraps. */
  #listBuckets(centreX: number, centreY: number, halfSide: number): number {
    const left = cellOf(centreX - halfSide);
    const top = cellOf(centreY - halfSide);
    const right = Math.min(cellOf(centreX + halfSide), left + WRAP_MASK);
    const bottom = Math.min(cellOf(centreY + halfSide), top + WRAP_MASK);
    let count = 0;
    for (let cellY = top; cellY <= bottom; cellY++) {
      for (let cellX = left; cellX <= right; cellX++) {
        this.#queryBuckets[count++] = bucketOf(cellX, cellY);
      }
    }
    return count;
  }

  #reserve(count: number): void {
    if (count <= this.#addedRows.length) return;
    const capacity = Math.min(count * 2, this.#circles.x.length);
    const rows = new Uint32Array(capacity);
    const buckets = new Uint16Array(capacity);
    rows.set(this.#addedRows);
    buckets.set(this.#addedBuckets);
    this.#sortedRows = new Uint32Array(capacity);
    this.#addedRows = rows;
    this.#addedBuckets = buckets;
  }
}

/** Circles that only touch do not overlap. */
function overlaps(circles: Circles, row: number, x: number, y: number, radius: number): boolean {
  const offsetX = circles.x[row] - x;
  const offsetY = circles.y[row] - y;
  const reach = circles.radius[row] + radius;
  return offsetX * offsetX + offsetY * offsetY < reach * reach;
}
