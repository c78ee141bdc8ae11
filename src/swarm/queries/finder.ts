/**
 * Finds the bodies that may answer a query, in whichever way is cheapest: from the hash of the bodies near
 * the target, from the forecast, from the hashes of all the bodies, or by a scan of the rows. The choice
 * never changes an answer.
 *
 * A hash holds the rows that the table had when the hash was built. Any later rows are scanned, so adding a
 * body spoils no hash. A removed body stays in its hash, and its NaN position fails the query's own test.
 */

import { RowList } from '../../engine/sim/row-list.ts';
import { type Box, type Circle, NO_ROW, type SpatialHash } from '../../engine/sim/spatial-hash.ts';
import type { SizedBodies } from '../kernel/bodies.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { addMargin } from '../kernel/listing.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import { Forecast } from './forecast.ts';
import { costOfIndexing } from './indexing.ts';
import { NearIndex } from './near-index.ts';
import type { NearestRows } from './nearest-rows.ts';
import { WholeIndex } from './whole-index.ts';

/** Judging a listed row in JavaScript costs about as much as scanning this many rows. */
const SCANNED_ROWS_PER_JUDGED = 12;
const NO_HASHES: readonly SpatialHash[] = [];

/** Takes lists of rows, and keeps the rows that answer its query. A list is valid only during the call. */
export interface Judge {
  judge(candidates: Readonly<RowList>): void;
}

export class Finder {
  readonly near: NearIndex;
  readonly whole: WholeIndex;

  readonly #kernel: Kernel;
  readonly #swarm: SizedBodies;
  readonly #forecast: Forecast;
  readonly #forecastHashes: readonly SpatialHash[];
  readonly #nearHashes: readonly SpatialHash[];
  /** The hashes that `prepareFor` chose, and the first row that they do not hold. */
  #hashes = NO_HASHES;
  #firstScanned = 0;
  /** The work that the whole index would have saved since the bodies last moved, in scanned rows. */
  #spent = 0;
  /** The present query's own box, and the box that holds the centres of the bodies that may answer it. */
  readonly #box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };
  readonly #centres = { ...this.#box };
  readonly #candidates = new RowList();

  constructor(kernel: Kernel, swarm: SizedBodies) {
    this.#kernel = kernel;
    this.#swarm = swarm;
    this.near = new NearIndex(kernel, swarm);
    this.#nearHashes = [this.near.hash];
    this.whole = new WholeIndex(swarm);
    this.#forecast = new Forecast(kernel, swarm);
    this.#forecastHashes = [this.#forecast.hash];
  }

  get reservedBytes(): number {
    const parts = [this.near.hash, this.whole, this.#forecast];
    return parts.reduce((sum, part) => sum + part.reservedBytes, this.#candidates.rows.byteLength);
  }

  /** The arguments are those of `NearIndex.aimAt`, and how far the swarm's origin has just moved. */
  beginTick(x: number, y: number, leastReach: number, shiftX: number, shiftY: number): void {
    this.near.aimAt(x, y, leastReach);
    this.#forecast.beginTick(x, y, shiftX, shiftY);
    this.invalidate();
  }

  invalidate(): void {
    this.near.invalidate();
    this.#forecast.invalidate();
    this.whole.length = 0;
    this.#spent = 0;
  }

  /**
   * Chooses how to find the centres in a circle, and returns whether a hash was chosen. Call
   * this before each use of the methods below.
   */
  prepareFor(reach: Circle): boolean {
    const { near, whole } = this;
    const { length } = this.#swarm.table;
    // The index is built once the scans have cost as much as building. That costs at most twice the best
    // choice.
    if (this.#spent + near.spent > costOfIndexing(length)) {
      whole.build();
      // In a clump on one point, reading one bucket would take longer than scanning every row.
      if (whole.hashes.some(({ meanLoad }) => meanLoad * SCANNED_ROWS_PER_JUDGED > length)) whole.length = 0;
      this.#spent = 0;
      near.spent = 0;
    }
    near.noteQuery(reach);
    const isNear = whole.length === 0 && near.prepare();
    this.#hashes = isNear ? this.#nearHashes : whole.length > 0 ? whole.hashes : NO_HASHES;
    this.#firstScanned = isNear ? near.length : whole.length;
    return this.#firstScanned > 0;
  }

  /** Gives `judge` every body that overlaps a box, and perhaps other bodies. No body is given twice. */
  findOverlaps({ x, y, halfWidth, halfHeight }: Box, judge: Judge): void {
    const { table, largestRadius } = this.#swarm;
    const box = this.#box;
    box.x = x;
    box.y = y;
    box.halfWidth = halfWidth;
    box.halfHeight = halfHeight;
    addMargin(box);
    const centres = this.#centres;
    centres.x = x;
    centres.y = y;
    centres.halfWidth = halfWidth + largestRadius;
    centres.halfHeight = halfHeight + largestRadius;
    this.#consultForecast(addMargin(centres));
    this.#searchHashes(box, true, judge);
    for (let start = this.#firstScanned, end = 0; start < table.length; start = end) {
      end = this.#endOfBlock(start);
      if (this.#forecast.mustScan(start, end)) this.#scanBlock(start, end, centres, judge);
    }
  }

  /** Gives `nearest` every body that may be closer to its point than its bound, which falls as it judges. */
  findNearest(nearest: NearestRows): void {
    const { columns, length } = this.#swarm.table;
    const { x, y } = nearest;
    const centres = this.#centres;
    centres.x = x;
    centres.y = y;
    centres.halfWidth = centres.halfHeight = Math.sqrt(nearest.boundSquared);
    this.#searchHashes(addMargin(centres), false, nearest);
    let scannedSquared = Number.NaN;
    for (let start = this.#firstScanned, end = 0; start < length; start = end) {
      end = this.#endOfBlock(start);
      this.#spent += 2 * (end - start);
      const least = this.#kernel.leastSquared(columns, start, end, x, y);
      // A tie goes to the earlier block. Otherwise every body of a clump on one point would be judged.
      if (least > nearest.boundSquared || least === scannedSquared) continue;
      centres.halfWidth = centres.halfHeight = Math.sqrt(nearest.isSingle ? least : nearest.boundSquared);
      this.#scanBlock(start, end, addMargin(centres), nearest);
      if (nearest.isSingle) scannedSquared = least;
    }
  }

  /** The lowest row that overlaps a circle, or NO_ROW. The caller knows that no row below `from` overlaps. */
  firstOverlap(circle: Circle, from: number): number {
    const { table, largestRadius } = this.#swarm;
    const centres = this.#centres;
    centres.x = circle.x;
    centres.y = circle.y;
    centres.halfWidth = centres.halfHeight = circle.radius + largestRadius;
    this.#consultForecast(addMargin(centres));
    let first = NO_ROW;
    for (const hash of this.#hashes) {
      hash.readFrom(table.columns);
      const row = hash.firstOverlap(circle);
      if (row !== NO_ROW && (first === NO_ROW || row < first)) first = row;
    }
    if (first !== NO_ROW) return first;
    for (let start = Math.max(from, this.#firstScanned), end = 0; start < table.length; start = end) {
      end = this.#endOfBlock(start);
      if (!this.#forecast.mustScan(start, end)) continue;
      this.#spent += end - start;
      const { rows, count } = this.#kernel.listInCircle(table.columns, start, end, circle, true);
      if (count > 0) return rows[0];
    }
    return NO_ROW;
  }

  /** Switches to the forecast's hash if that hash should answer a query for the centres in a box. */
  #consultForecast(box: Box): void {
    if (!this.#forecast.prepareFor(box, this.#firstScanned > 0, this.#spent)) return;
    this.#hashes = this.#forecastHashes;
    this.#firstScanned = this.#forecast.length;
  }

  #searchHashes(box: Box, countsRadii: boolean, judge: Judge): void {
    const candidates = this.#candidates;
    candidates.count = 0;
    for (const hash of this.#hashes) hash.listInBox(box, countsRadii, candidates);
    judge.judge(candidates);
  }

  #scanBlock(start: number, end: number, box: Box, judge: Judge): void {
    const candidates = this.#kernel.listInBox(this.#swarm.table.columns, start, end, box);
    this.#spent += end - start + SCANNED_ROWS_PER_JUDGED * candidates.count;
    judge.judge(candidates);
  }

  #endOfBlock(row: number): number {
    return Math.min(row - (row % BLOCK_ROWS) + BLOCK_ROWS, this.#swarm.table.length);
  }
}
