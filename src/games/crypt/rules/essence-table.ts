/**
 * The table of essences, with an index that lets a tick read only the essences near the player.
 *
 * An essence is either lying, in the quadtree, or flying, in a list. Only a flying essence may be moved or
 * removed. Both are caches, so a snapshot holds only the table, and a restored table indexes its rows again.
 */

import { RowList, reserveRows, sortRows } from '../../../engine/sim/row-list.ts';
import { type Box, NO_ROW } from '../../../engine/sim/spatial-hash.ts';
import { Table } from '../../../engine/sim/table.ts';
import { Quadtree } from './quadtree.ts';

/** A removed essence has an x of NaN. */
const ESSENCE_COLUMNS = { x: Float64Array, y: Float64Array, xp: Float64Array, droppedTick: Uint32Array };

export class EssenceTable extends Table<typeof ESSENCE_COLUMNS> {
  #lying = new Quadtree(this);
  /** This list may still have essences that were removed after the last `pickUp`. */
  readonly #flying = new RowList();
  /** The rows from this number on are new, and are not yet in the quadtree. */
  #indexedLength = 0;
  readonly #listed = new RowList();
  readonly #nearest = { row: NO_ROW, squared: 0 };

  constructor() {
    super(ESSENCE_COLUMNS);
  }

  override remove(row: number): void {
    this.columns.x[row] = Number.NaN;
    super.remove(row);
  }

  override compact(): void {
    super.compact();
    this.#lying = new Quadtree(this);
    this.#flying.count = 0;
    this.#indexedLength = 0;
  }

  /**
   * Compacting renumbers the rows and so discards the index. It therefore waits until half the rows are gaps.
   */
  compactIfSparse(): void {
    if (this.length > 0 && 2 * this.count <= this.length) this.compact();
  }

  /** Makes the essences within a radius of a point fly, and lists them oldest first. The others lie still. */
  pickUp(x: number, y: number, radius: number): Readonly<RowList> {
    const lying = this.#indexNewRows();
    const flying = this.#flying;
    const maxSquared = radius * radius;
    let kept = 0;
    for (let index = 0; index < flying.count; index++) {
      const row = flying.rows[index];
      const squared = lying.squaredDistance(row, x, y);
      if (squared <= maxSquared) flying.rows[kept++] = row;
      else if (!Number.isNaN(squared)) lying.add(row);
    }
    flying.count = kept;
    lying.take(x, y, maxSquared, flying);
    if (flying.count > kept) sortRows(flying);
    return flying;
  }

  /** The row of the essence that is closest to a point, or NO_ROW. The oldest essence wins a tie. */
  nearest(x: number, y: number): number {
    const lying = this.#indexNewRows();
    const { rows, count } = this.#flying;
    const best = this.#nearest;
    best.row = NO_ROW;
    best.squared = Number.POSITIVE_INFINITY;
    for (let index = 0; index < count; index++) lying.offer(rows[index], x, y, best);
    lying.findNearest(x, y, best);
    return best.row;
  }

  /** Lists every essence in a box, and some essences outside it, oldest first. The list is reused. */
  listAround(box: Box): Readonly<RowList> {
    const listed = this.#listed;
    const { rows, count } = this.#flying;
    listed.count = 0;
    reserveRows(listed, count);
    for (let index = 0; index < count; index++)
      if (!Number.isNaN(this.columns.x[rows[index]])) listed.rows[listed.count++] = rows[index];
    this.#indexNewRows().listAround(box, listed);
    sortRows(listed);
    return listed;
  }

  /** The row from which the table holds only its newest `count` essences. */
  firstOfNewest(count: number): number {
    const { x } = this.columns;
    let row = this.length;
    for (let left = count; left > 0 && row > 0; ) if (!Number.isNaN(x[--row])) left--;
    return row;
  }

  #indexNewRows(): Quadtree {
    while (this.#indexedLength < this.length) this.#lying.add(this.#indexedLength++);
    return this.#lying;
  }
}
