/** The list that another game's renderer draws. Our own renderer also drops hidden bodies, in render/. */

import { checkBox, refuse } from '../checks.ts';
import { addMargin, type RowList } from '../kernel/listing.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import type { Swarm } from '../swarm.ts';
import { earlierPositionsOf } from './earlier-positions.ts';
import { orderBy } from './order-by.ts';

/**
 * A move that is longer than this share of the box's longer side is shown as a jump. The limit lets the kernel
 * rule out most bodies by their present positions alone.
 */
const LONGEST_GLIDE_SHARE = 1 / 8;

type Edges = Record<'left' | 'top' | 'right' | 'bottom', number>;

/**
 * The bodies in a camera's view, at a moment between two ticks. Call `update` for each frame, and then draw
 * the first `count` entries of `rows`, `x` and `y`. `update` may replace those arrays.
 */
export class VisibleBodies {
  /** The number of bodies in view. */
  count = 0;
  /** Each body's row in the swarm. */
  rows = new Uint32Array(0);
  /** The x at which to draw each body, in world coordinates. */
  x = new Float64Array(0);
  /** The y at which to draw each body, in world coordinates. */
  y = new Float64Array(0);

  readonly #swarm: Swarm;
  readonly #sortsByY: boolean;
  /** The bodies in view, oldest first, and relative to the swarm's origin. */
  #found = foundWithRoomFor(0);

  /**
   * @param options With `sortByY`, the bodies are listed by ascending y. Otherwise the oldest comes first.
   */
  constructor(swarm: Swarm, { sortByY = false }: { sortByY?: boolean } = {}) {
    this.#swarm = swarm;
    swarm.checkInUse();
    earlierPositionsOf(swarm);
    this.#sortsByY = sortByY;
  }

  /**
   * Lists the bodies that reach into a box.
   * @param alpha The moment to show, from 0 just before the last `move` to 1 just after it.
   */
  update(minX: number, minY: number, maxX: number, maxY: number, alpha = 1): this {
    checkBox(minX, minY, maxX, maxY);
    if (!(alpha >= 0 && alpha <= 1)) refuse('alpha', alpha, 'a number from 0 to 1');
    const swarm = this.#swarm;
    const { table, originX, originY, largestRadius } = swarm;
    swarm.checkInUse();
    const [halfWidth, halfHeight] = [(maxX - minX) / 2, (maxY - minY) / 2];
    const edges = {
      left: minX - originX,
      top: minY - originY,
      right: maxX - originX,
      bottom: maxY - originY,
    };
    const longestGlide = 2 * Math.max(halfWidth, halfHeight) * LONGEST_GLIDE_SHARE;
    const margin = longestGlide + largestRadius;
    const searched = addMargin({
      x: edges.left + halfWidth,
      y: edges.top + halfHeight,
      halfWidth: halfWidth + margin,
      halfHeight: halfHeight + margin,
    });
    this.count = 0;
    for (let start = 0; start < table.length; start += BLOCK_ROWS) {
      const near = swarm.listInBox(start, Math.min(start + BLOCK_ROWS, table.length), searched);
      this.#reserve(this.count + near.count);
      this.#keepInBox(near, edges, 1 - alpha, longestGlide);
    }
    this.#writeOut();
    return this;
  }

  #keepInBox(
    { rows, count }: Readonly<RowList>,
    { left, top, right, bottom }: Edges,
    lag: number,
    longestGlide: number,
  ): void {
    const { x, y, radius } = this.#swarm.table.columns;
    const { x: earlierX, y: earlierY, length } = earlierPositionsOf(this.#swarm);
    const { rows: keptRows, x: keptX, y: keptY } = this.#found;
    let kept = this.count;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const backX = row < length ? earlierX[row] - x[row] : 0;
      const backY = row < length ? earlierY[row] - y[row] : 0;
      const share = backX * backX + backY * backY <= longestGlide * longestGlide ? lag : 0;
      keptRows[kept] = row;
      keptX[kept] = x[row] + backX * share;
      keptY[kept] = y[row] + backY * share;
      // Every body is written, and only a body in the box is kept. A branch would be unpredictable.
      const reach = radius[row];
      kept +=
        +(keptX[kept] + reach > left) &
        +(keptX[kept] - reach < right) &
        +(keptY[kept] + reach > top) &
        +(keptY[kept] - reach < bottom);
    }
    this.count = kept;
  }

  #writeOut(): void {
    const { originX, originY } = this.#swarm;
    const { count, rows, x, y } = this;
    const found = this.#found;
    const order = this.#sortsByY ? orderBy(found.y, count, found.order, found.spare) : null;
    for (let index = 0; index < count; index++) {
      const from = order ? order[index] : index;
      rows[index] = found.rows[from];
      x[index] = originX + found.x[from];
      y[index] = originY + found.y[from];
    }
  }

  #reserve(count: number): void {
    if (count <= this.rows.length) return;
    const { rows, x, y } = this.#found;
    const capacity = 2 * count;
    this.#found = foundWithRoomFor(capacity);
    this.#found.rows.set(rows);
    this.#found.x.set(x);
    this.#found.y.set(y);
    this.rows = new Uint32Array(capacity);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
  }
}

function foundWithRoomFor(count: number) {
  const [rows, order, spare] = [0, 1, 2].map(() => new Uint32Array(count));
  return { rows, order, spare, x: new Float32Array(count), y: new Float32Array(count) };
}
