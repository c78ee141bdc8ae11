/**
 * An index of points that lie still, which are added and taken one at a time. Unlike a grid, a quadtree finds
 * the nearest point quickly however far away that point is.
 */

import { type RowList, reserveRows } from '../../../engine/sim/row-list.ts';
import type { Box } from '../../../engine/sim/spatial-hash.ts';

interface Points {
  readonly columns: { readonly x: Float64Array; readonly y: Float64Array };
}

/** A square. Its centre and size are sums of powers of two, so the edges of its quarters are exact. */
interface Node {
  readonly x: number;
  readonly y: number;
  readonly halfSide: number;
  /** The number of points in the square. */
  count: number;
  /** A leaf has rows and no quarters. Any other node has four quarters and no rows. */
  rows: number[];
  quarters: Node[] | null;
}

export interface Nearest {
  row: number;
  squared: number;
}

const MAX_LEAF_ROWS = 32;
/** A leaf of this size is never split, because its points may all be the same point. */
const MIN_HALF_SIDE = 1 / 64;
const FIRST_HALF_SIDE = 1024;

function createLeaf(x: number, y: number, halfSide: number): Node {
  return { x, y, halfSide, count: 0, rows: [], quarters: null };
}

function quartersOf({ x, y, halfSide }: Node): Node[] {
  const half = halfSide / 2;
  return [0, 1, 2, 3].map((index) =>
    createLeaf(index & 1 ? x + half : x - half, index & 2 ? y + half : y - half, half),
  );
}

function quarterAt(node: Node, x: number, y: number): number {
  return (x >= node.x ? 1 : 0) + (y >= node.y ? 2 : 0);
}

/**
 * The distance along one axis from a value to a node's square. Rounding never takes it above a point's
 * distance.
 */
function gapTo(value: number, centre: number, halfSide: number): number {
  return Math.max(0, centre - halfSide - value, value - (centre + halfSide));
}

function squaredGapTo({ x: centreX, y: centreY, halfSide }: Node, x: number, y: number): number {
  const gapX = gapTo(x, centreX, halfSide);
  const gapY = gapTo(y, centreY, halfSide);
  return gapX * gapX + gapY * gapY;
}

export class Quadtree {
  readonly #points: Points;
  #root = createLeaf(0, 0, FIRST_HALF_SIDE);

  constructor(points: Points) {
    this.#points = points;
  }

  add(row: number): void {
    const { x, y } = this.#points.columns;
    while (squaredGapTo(this.#root, x[row], y[row]) > 0) this.#growToward(x[row], y[row]);
    this.#addTo(this.#root, row);
  }

  squaredDistance(row: number, pointX: number, pointY: number): number {
    const { x, y } = this.#points.columns;
    const offsetX = x[row] - pointX;
    const offsetY = y[row] - pointY;
    return offsetX * offsetX + offsetY * offsetY;
  }

  /** Moves the rows within a squared distance of a point from the tree to the end of a list. */
  take(x: number, y: number, maxSquared: number, taken: RowList, node = this.#root): void {
    if (node.count === 0 || squaredGapTo(node, x, y) > maxSquared) return;
    const before = taken.count;
    if (node.quarters) for (const quarter of node.quarters) this.take(x, y, maxSquared, taken, quarter);
    const { rows } = node;
    reserveRows(taken, rows.length);
    for (let index = rows.length - 1; index >= 0; index--) {
      if (this.squaredDistance(rows[index], x, y) > maxSquared) continue;
      taken.rows[taken.count++] = rows[index];
      rows[index] = rows[rows.length - 1];
      rows.pop();
    }
    node.count -= taken.count - before;
  }

  /** Appends the rows of every leaf that reaches into a box. */
  listAround(box: Box, list: RowList, node = this.#root): void {
    const { x, y, halfSide, count, rows, quarters } = node;
    if (
      count === 0 ||
      gapTo(box.x, x, halfSide) > box.halfWidth ||
      gapTo(box.y, y, halfSide) > box.halfHeight
    )
      return;
    if (quarters) for (const quarter of quarters) this.listAround(box, list, quarter);
    reserveRows(list, rows.length);
    for (const row of rows) list.rows[list.count++] = row;
  }

  /** Puts a row in `best` if the row is nearer to a point. The lowest row wins a tie. */
  offer(row: number, x: number, y: number, best: Nearest): void {
    const squared = this.squaredDistance(row, x, y);
    if (squared < best.squared || (squared === best.squared && row < best.row)) {
      best.row = row;
      best.squared = squared;
    }
  }

  /** Offers every row that may be nearer to a point than `best` is. */
  findNearest(x: number, y: number, best: Nearest, node = this.#root): void {
    if (node.count === 0 || squaredGapTo(node, x, y) > best.squared) return;
    for (const row of node.rows) this.offer(row, x, y, best);
    if (!node.quarters) return;
    // The point's own quarter goes first and the opposite quarter goes last, so that the bound falls early.
    const own = quarterAt(node, x, y);
    for (let turn = 0; turn < 4; turn++) this.findNearest(x, y, best, node.quarters[own ^ turn]);
  }

  #addTo(node: Node, row: number): void {
    const { x, y } = this.#points.columns;
    if (node.rows.length === MAX_LEAF_ROWS && node.halfSide > MIN_HALF_SIDE) {
      const quarters = quartersOf(node);
      for (const held of node.rows) this.#addTo(quarters[quarterAt(node, x[held], y[held])], held);
      node.quarters = quarters;
      node.rows = [];
    }
    node.count++;
    if (node.quarters) this.#addTo(node.quarters[quarterAt(node, x[row], y[row])], row);
    else node.rows.push(row);
  }

  /** Makes the root one quarter of a square that is twice as wide. */
  #growToward(x: number, y: number): void {
    const old = this.#root;
    const { halfSide } = old;
    const root = createLeaf(
      old.x + (x < old.x ? -halfSide : halfSide),
      old.y + (y < old.y ? -halfSide : halfSide),
      2 * halfSide,
    );
    root.count = old.count;
    root.quarters = quartersOf(root);
    root.quarters[quarterAt(root, old.x, old.y)] = old;
    this.#root = root;
  }
}
