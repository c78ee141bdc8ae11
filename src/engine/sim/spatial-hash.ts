/**
 * Finds circles near a point. Square cells wrap onto a fixed set of buckets, so every coordinate has a
 * bucket. A counting sort puts each bucket's rows next to each other.
 *
 * Each entry holds a copy of its row's position. The indexed rows may be spread thinly over megabytes of
 * columns, where nearly every read would miss the cache.
 */

export interface Circles {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array | Uint8Array;
}

export const NO_ROW = -1;

/** A power of two, so that dividing by it is exact and a point on an edge belongs to exactly one cell. */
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
  /** The columns of the entries, which are in ascending order of row. */
  #rows = new Uint32Array(0);
  #x = new Float32Array(0);
  #y = new Float32Array(0);
  #buckets = new Uint16Array(0);
  /** Once sorted, bucket b holds the entries in `#sorted` from `#starts[b]` up to `#starts[b + 1]`. */
  #sorted = new Uint32Array(0);
  readonly #starts = new Int32Array(BUCKET_COUNT + 1);
  readonly #queryBuckets = new Uint16Array(BUCKET_COUNT);

  constructor(circles: Circles) {
    this.#circles = circles;
  }

  get count(): number {
    return this.#count;
  }

  get reservedBytes(): number {
    return [this.#rows, this.#x, this.#y, this.#buckets, this.#sorted].reduce(
      (sum, { byteLength }) => sum + byteLength,
      0,
    );
  }

  /** Starts a new index. Call `clear`, then `add` with rows in ascending order, and then `sort`. */
  clear(circles: Circles, largestRadius: number): void {
    this.#circles = circles;
    this.#largestRadius = largestRadius;
    this.#count = 0;
  }

  add(rows: Uint32Array, count: number): void {
    const first = this.#count;
    this.#reserve(first + count);
    const { x, y } = this.#circles;
    const entryRows = this.#rows;
    const entryX = this.#x;
    const entryY = this.#y;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      entryRows[first + index] = row;
      entryX[first + index] = x[row];
      entryY[first + index] = y[row];
    }
    this.#count += count;
  }

  sort(): void {
    const starts = this.#starts.fill(0);
    const sorted = this.#sorted;
    const x = this.#x;
    const y = this.#y;
    const count = this.#count;
    const buckets = this.#buckets;
    for (let entry = 0; entry < count; entry++) {
      buckets[entry] = bucketOf(cellOf(x[entry]), cellOf(y[entry]));
    }
    for (let entry = 0; entry < count; entry++) starts[buckets[entry]]++;
    for (let bucket = 0, end = 0; bucket <= BUCKET_COUNT; bucket++) {
      end += starts[bucket];
      starts[bucket] = end;
    }
    // Filling from the back keeps the entries ascending, and turns each bucket's end index into its start.
    for (let entry = count - 1; entry >= 0; entry--) sorted[--starts[buckets[entry]]] = entry;
  }

  /** How many entries share the bucket of a point. */
  loadAt(x: number, y: number): number {
    const bucket = bucketOf(cellOf(x), cellOf(y));
    return this.#starts[bucket + 1] - this.#starts[bucket];
  }

  /** Removes a row from the results of all later queries. Does nothing if the row is not indexed. */
  remove(row: number): void {
    let low = 0;
    for (let high = this.#count; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#rows[middle] < row) low = middle + 1;
      else high = middle;
    }
    // NaN fails every comparison, so no query can match the entry.
    if (low < this.#count && this.#rows[low] === row) this.#x[low] = Number.NaN;
  }

  /** The row whose centre is closest and at most `range` away, or NO_ROW. A tie goes to the lowest row. */
  nearest(pointX: number, pointY: number, range: number): number {
    const starts = this.#starts;
    const sorted = this.#sorted;
    const x = this.#x;
    const y = this.#y;
    let best = this.#count;
    let bestSquared = range * range;
    const bucketCount = this.#listBuckets(pointX, pointY, range);
    for (let listed = 0; listed < bucketCount; listed++) {
      const bucket = this.#queryBuckets[listed];
      for (let index = starts[bucket], end = starts[bucket + 1]; index < end; index++) {
        const entry = sorted[index];
        const offsetX = x[entry] - pointX;
        const offsetY = y[entry] - pointY;
        const squared = offsetX * offsetX + offsetY * offsetY;
        if (squared < bestSquared || (squared === bestSquared && entry < best)) {
          best = entry;
          bestSquared = squared;
        }
      }
    }
    return best < this.#count ? this.#rows[best] : NO_ROW;
  }

  /** The lowest row that overlaps a circle, or NO_ROW. */
  firstOverlap(centreX: number, centreY: number, radius: number): number {
    const starts = this.#starts;
    const sorted = this.#sorted;
    const x = this.#x;
    const y = this.#y;
    const reach = radius + this.#largestRadius;
    let first = this.#count;
    const bucketCount = this.#listBuckets(centreX, centreY, reach);
    for (let listed = 0; listed < bucketCount; listed++) {
      const bucket = this.#queryBuckets[listed];
      // Entries ascend within a bucket, so no entry after a match can be lower.
      for (let index = starts[bucket], end = starts[bucket + 1]; index < end; index++) {
        const entry = sorted[index];
        if (entry >= first) break;
        const isClose = Math.abs(x[entry] - centreX) < reach && Math.abs(y[entry] - centreY) < reach;
        if (isClose && this.#overlaps(entry, centreX, centreY, radius)) first = entry;
      }
    }
    return first < this.#count ? this.#rows[first] : NO_ROW;
  }

  /** Visits every row that overlaps a circle, in no particular order. */
  forEachOverlap(centreX: number, centreY: number, radius: number, visit: (row: number) => void): void {
    const starts = this.#starts;
    const sorted = this.#sorted;
    const rows = this.#rows;
    const bucketCount = this.#listBuckets(centreX, centreY, radius + this.#largestRadius);
    for (let listed = 0; listed < bucketCount; listed++) {
      const bucket = this.#queryBuckets[listed];
      for (let index = starts[bucket], end = starts[bucket + 1]; index < end; index++) {
        if (this.#overlaps(sorted[index], centreX, centreY, radius)) visit(rows[sorted[index]]);
      }
    }
  }

  /** Circles that only touch do not overlap. */
  #overlaps(entry: number, x: number, y: number, radius: number): boolean {
    const offsetX = this.#x[entry] - x;
    const offsetY = this.#y[entry] - y;
    const reach = this.#circles.radius[this.#rows[entry]] + radius;
    return offsetX * offsetX + offsetY * offsetY < reach * reach;
  }

  /**
   * Writes the buckets under a square to `#queryBuckets`, and returns their count. Each bucket is listed
   * once, even if the square is wide enough to wrap.
   */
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
    if (count <= this.#rows.length) return;
    const capacity = Math.min(count * 2, this.#circles.x.length);
    this.#sorted = new Uint32Array(capacity);
    this.#buckets = new Uint16Array(capacity);
    this.#rows = filledFrom(this.#rows, new Uint32Array(capacity));
    this.#x = filledFrom(this.#x, new Float32Array(capacity));
    this.#y = filledFrom(this.#y, new Float32Array(capacity));
  }
}

function filledFrom<Column extends Uint32Array | Float32Array>(source: Column, target: Column): Column {
  target.set(source);
  return target;
}
