/**
 * Speeds up many overlap queries that the hash around the target cannot take. If the expected queries have
 * few bodies near them, those bodies get a hash of their own. Otherwise the blocks of rows are mapped.
 */

import { type Box, SpatialHash } from '../../engine/sim/spatial-hash.ts';
import type { SizedBodies } from '../kernel/bodies.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { BLOCK_ROWS, MAP_SIDE } from '../kernel/memory.ts';
import { BlockMaps } from './block-maps.ts';
import { type Cells, Demand } from './demand.ts';
import { fillHash } from './indexing.ts';

/** Nothing is built until a tick's queries amount to this many whole scans, which is the cost of building. */
const SCANS_TO_BUILD = 4;
/** Beyond this share of the rows, scans that skip blocks by their maps cost less than the hash. */
const MAX_INDEXED_SHARE = 1 / 20;

export class Forecast {
  readonly demand = new Demand();
  readonly hash: SpatialHash;
  /** The length of the table when the hash was built, or 0 if the hash would have held too many bodies. */
  length = 0;

  readonly #kernel: Kernel;
  readonly #swarm: SizedBodies;
  readonly #maps = new BlockMaps();
  #isBuilt = false;
  #wasBuiltInTick = false;
  /** The hash holds the bodies of the flagged cells. */
  readonly #flags = new Uint8Array(MAP_SIDE * MAP_SIDE);
  readonly #listBlock = (start: number, end: number, isIndexing: boolean) =>
    this.#kernel.listInCells(this.#swarm.table.columns, start, isIndexing ? end : start, this.demand.grid);

  constructor(kernel: Kernel, swarm: SizedBodies) {
    this.#kernel = kernel;
    this.#swarm = swarm;
    this.hash = new SpatialHash(swarm.table.columns);
  }

  get reservedBytes(): number {
    return this.hash.reservedBytes + this.#maps.reservedBytes;
  }

  /** The arguments are those of `Demand.beginTick`. */
  beginTick(x: number, y: number, shiftX: number, shiftY: number): void {
    this.demand.beginTick(x, y, shiftX, shiftY);
    this.#wasBuiltInTick = false;
  }

  invalidate(): void {
    this.#isBuilt = false;
    this.#maps.length = 0;
  }

  /**
   * Notes a query for the centres in a box, and returns whether `hash` should answer the query.
   * `scannedRows` is the number of rows that have been scanned since the bodies last moved.
   */
  prepareFor(box: Box, hasOtherHash: boolean, scannedRows: number): boolean {
    const { demand } = this;
    const maps = this.#maps;
    const { table } = this.#swarm;
    if (table.length < BLOCK_ROWS) return false;
    demand.note(box);
    const costOfBuilding = SCANS_TO_BUILD * table.length;
    let isHeld = false;
    // A game that moves bodies between its queries must not pay for a new build after every move.
    const isSpoilt = this.#wasBuiltInTick && !this.#isBuilt;
    const expectedRows = isSpoilt ? scannedRows : Math.max(demand.rows, demand.rowsBefore);
    if (!hasOtherHash && expectedRows > costOfBuilding) {
      if (!this.#isBuilt) this.#build();
      isHeld = this.length > 0 && this.#holds(demand.cellsUnder(box));
      if (isHeld) demand.rows += this.length;
      // A few queries that stray from the hash are cheaper to scan for than to map the blocks for.
      else if (maps.length === 0 && (this.length === 0 || scannedRows > costOfBuilding))
        maps.build(this.#kernel, table, demand.grid);
    }
    if (maps.length > 0) maps.aimAt(demand.cellsUnder(box));
    return isHeld;
  }

  /** Whether a scan must read some rows of one block. */
  mustScan(start: number, end: number): boolean {
    this.demand.rows += end - start;
    return this.#maps.mayHold(start, end);
  }

  #build(): void {
    const { length } = this.#swarm.table;
    this.#isBuilt = this.#wasBuiltInTick = true;
    this.demand.placeGrid();
    this.demand.flagCells(this.#flags);
    this.#kernel.cellFlags.set(this.#flags);
    this.length = fillHash(this.hash, this.#swarm, length * MAX_INDEXED_SHARE, this.#listBlock) ? length : 0;
  }

  #holds({ firstColumn, lastColumn, firstLine, lastLine }: Cells): boolean {
    for (let line = firstLine; line <= lastLine; line++) {
      for (let column = firstColumn; column <= lastColumn; column++)
        if (!this.#flags[line * MAP_SIDE + column]) return false;
    }
    return true;
  }
}
