/**
 * Spatial hashes of all a swarm's bodies, for many queries far from the target.
 *
 * A query for overlaps must reach as far as the largest radius in a hash. The bodies are therefore split by size
 * into tiers, each with its own hash and cell size, so that one giant does not slow the queries for the rest.
 */

import { SpatialHash } from '../engine/sim/spatial-hash.ts';
import type { SizedBodies } from './kernel/bodies.ts';

const TIERS = 3;
/** The largest radius that a tier takes is this many times that of the next tier. */
const TIER_RATIO = 4;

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
    this.#addBodies();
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

  #addBodies(): void {
    const { table, largestRadius } = this.#swarm;
    const { x, radius } = table.columns;
    const tiers = this.#tiers;
    const largestRadii = this.#largestRadii.fill(0);
    const middling = largestRadius / TIER_RATIO;
    const small = middling / TIER_RATIO;
    for (let row = 0, end = table.length; row < end; row++) {
      if (Number.isNaN(x[row])) continue;
      const tier = +(radius[row] <= middling) + +(radius[row] <= small);
      if (radius[row] > largestRadii[tier]) largestRadii[tier] = radius[row];
      tiers[tier].add(row);
    }
  }
}
