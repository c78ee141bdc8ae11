/**
 * A spatial hash of only the bodies that stand where queries are expected. It suits queries that are strewn
 * through a wide crowd, such as the shots that a fast player leaves behind. A circle around the target that held
 * all those queries would hold most of the crowd.
 */

import { SpatialHash } from '../engine/sim/spatial-hash.ts';
import type { Cells, Demand } from './demand.ts';
import { fillHash } from './indexing.ts';
import type { SizedBodies } from './kernel/bodies.ts';
import type { Kernel } from './kernel/kernel.ts';
import { MAP_SIDE } from './kernel/memory.ts';

/** Beyond this share of the rows, scans that skip blocks by their maps cost less than the hash. */
const MAX_INDEXED_SHARE = 1 / 20;

export class DemandIndex {
  readonly hashes: readonly [SpatialHash];
  /** The length of the table when the hash was built, or 0 if the hash would have held too many bodies. */
  length = 0;

  readonly #kernel: Kernel;
  readonly #swarm: SizedBodies;
  readonly #demand: Demand;
  /** The hash holds the bodies of the flagged cells. */
  readonly #flags = new Uint8Array(MAP_SIDE * MAP_SIDE);
  readonly #listBlock = (start: number, end: number, isIndexing: boolean) =>
    this.#kernel.listInCells(this.#swarm.table.columns, start, isIndexing ? end : start, this.#demand.grid);

  constructor(kernel: Kernel, swarm: SizedBodies, demand: Demand) {
    this.#kernel = kernel;
    this.#swarm = swarm;
    this.#demand = demand;
    this.hashes = [new SpatialHash(swarm.table.columns)];
  }

  build(): void {
    const { length } = this.#swarm.table;
    this.#demand.flagCells(this.#flags);
    this.#kernel.cellFlags.set(this.#flags);
    this.length = fillHash(this.hashes[0], this.#swarm, length * MAX_INDEXED_SHARE, this.#listBlock)
      ? length
      : 0;
  }

  holds({ firstColumn, lastColumn, firstLine, lastLine }: Cells): boolean {
    if (this.length === 0) return false;
    for (let line = firstLine; line <= lastLine; line++) {
      for (let column = firstColumn; column <= lastColumn; column++)
        if (!this.#flags[line * MAP_SIDE + column]) return false;
    }
    return true;
  }
}
