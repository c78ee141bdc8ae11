/**
 * Spatial hashes of all a swarm's bodies, for many queries far from the target.
 *
 * A query for overlaps must reach as far as the largest radius in a hash. The bodies are therefore split by
 * size into tiers, each with its own hash and cell size, so that one giant does not slow the queries for the
 * rest.
 */

import { RowList } from '../../engine/sim/row-list.ts';
import { SpatialHash } from '../../engine/sim/spatial-hash.ts';
import type { SizedBodies } from '../kernel/bodies.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';

const TIERS = 3;
/** The largest radius that a tier takes is this many times that of the next tier. */
const TIER_RATIO = 4;
/** One block's rows for each tier. The lists are empty between blocks. */
const TIER_ROWS = Array.from({ length: TIERS }, () => new RowList(new Uint32Array(BLOCK_ROWS)));

export class WholeIndex {
  /** The hash of each tier that has bodies. */
  readonly hashes: SpatialHash[] = [];
  /** The hashes hold the rows below this number. It is 0 while the index is not built. */
  length = 0;
  /** The smallest cell size of the hashes. A cell of this size holds a few bodies. */
  cellSize = 0;

  readonly #swarm: SizedBodies;
  readonly #tiers: SpatialHash[] = [];
  readonly #largestRadii = new Float32Array(TIERS);

  constructor(swarm: SizedBodies) {
    this.#swarm = swarm;
  }

  get reservedBytes(): number {
    return this.#tiers.reduce((sum, hash) => sum + hash.reservedBytes, 0);
  }

  build(): void {
    const { columns, length } = this.#swarm.table;
    const tiers = this.#tiers;
    while (tiers.length < TIERS) tiers.push(new SpatialHash(columns));
    for (const hash of tiers) hash.clear(columns);
    this.#largestRadii.fill(0);
    for (let start = 0; start < length; start += BLOCK_ROWS)
      this.#addBlock(start, Math.min(length, start + BLOCK_ROWS));
    this.length = length;
    this.cellSize = Number.POSITIVE_INFINITY;
    let used = 0;
    for (let tier = 0; tier < TIERS; tier++) {
      if (tiers[tier].count === 0) continue;
      const cellSize = tiers[tier].fittingCellSize(this.#largestRadii[tier] / 2);
      tiers[tier].sort(this.#largestRadii[tier], cellSize);
      this.cellSize = Math.min(this.cellSize, cellSize);
      this.hashes[used++] = tiers[tier];
    }
    this.hashes.length = used;
  }

  #addBlock(start: number, end: number): void {
    const { table, largestRadius } = this.#swarm;
    const { x, radius } = table.columns;
    const largestRadii = this.#largestRadii;
    const middling = largestRadius / TIER_RATIO;
    const small = middling / TIER_RATIO;
    for (let row = start; row < end; row++) {
      if (Number.isNaN(x[row])) continue;
      const tier = +(radius[row] <= middling) + +(radius[row] <= small);
      if (radius[row] > largestRadii[tier]) largestRadii[tier] = radius[row];
      const list = TIER_ROWS[tier];
      list.rows[list.count++] = row;
    }
    for (let tier = 0; tier < TIERS; tier++) {
      this.#tiers[tier].add(TIER_ROWS[tier]);
      TIER_ROWS[tier].count = 0;
    }
  }
}
