/**
 * Picks the bodies of a swarm that can be seen. It goes from the newest body, which is drawn on top, to the
 * oldest body. A screenful of bodies hides all the rest, so the number that is drawn depends on the screen
 * instead of on the swarm.
 *
 * Each block of rows goes through two tests. The quick test rejects a body whose spot is off screen or
 * closed. The slow test compares the body's own outline with the coverage.
 */

import type { BinGrid } from '../kernel/binning.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import { Coverage } from './coverage.ts';
import type { Span } from './kinds.ts';
import { KIND_MASK } from './memory.ts';
import { type Motion, Placed, type SwarmMoment } from './motion.ts';
import type { Silhouette } from './silhouette.ts';
import { Spots } from './spots.ts';

/** Checking for a full screen pays only after a block with this many bodies on screen. */
const MANY_ON_SCREEN = 32;

export interface CullRequest {
  /** One silhouette for each kind. The list must be a new list whenever a silhouette changes. */
  readonly silhouettes: readonly Silhouette[];
  /** The bodies to draw, oldest first. */
  readonly spans: readonly Span[];
  readonly motion: Motion;
  /** If false, every body on screen is kept. */
  readonly cullsHidden: boolean;
}

export class SwarmCuller {
  /** The area that the last `cull` covered, which the layers under the swarm need not draw. */
  readonly coverage = new Coverage();
  /** The rows that the last `cull` found visible, newest first. */
  visibleRows = new Uint32Array(BLOCK_ROWS);
  /** For each visible row, the x and y at which the body is drawn, relative to the camera. */
  visiblePlaces = new Float32Array(2 * BLOCK_ROWS);
  /** For each visible row, the left, top, right and bottom of the body's visible part. */
  visibleBoxes = new Float32Array(4 * BLOCK_ROWS);
  count = 0;

  readonly #spots = new Spots(this.coverage);
  readonly #screenBox = new Float32Array(4);
  /** The bodies of one block that lie on an open spot. */
  readonly #candidates = new Placed();

  cull(moment: SwarmMoment, request: CullRequest): void {
    const { camera, originX, originY } = moment;
    const { silhouettes, spans, motion } = request;
    const spots = this.#spots;
    this.count = 0;
    this.#screenBox.set([-camera.halfWidth, -camera.halfHeight, camera.halfWidth, camera.halfHeight]);
    this.coverage.reset(camera, silhouettes, motion.reach);
    if (spans.length === 0) return;
    spots.reset(camera, motion.reach);
    const grid = { ...spots.grid, left: spots.grid.left - originX, top: spots.grid.top - originY };

    for (const { start, end, kinds } of spans.toReversed()) {
      for (let last = end; last > start; last -= BLOCK_ROWS)
        if (this.#cullBlock(moment, request, grid, Math.max(start, last - BLOCK_ROWS), last, kinds)) return;
    }
  }

  /** Returns true if it finds that the whole screen is covered. */
  #cullBlock(
    moment: SwarmMoment,
    { motion, cullsHidden }: CullRequest,
    grid: BinGrid,
    start: number,
    end: number,
    kinds: number,
  ): boolean {
    const { swarm, camera } = moment;
    const candidates = this.#candidates;
    const bins = swarm.bin(start, end, swarm.table.columns.kind, grid);
    this.#reserve(bins.onGrid);
    candidates.count = this.#spots.listOpen(bins, start, kinds, candidates.rows);
    motion.place(moment, candidates);
    if (candidates.count === 0)
      return (
        bins.onGrid >= MANY_ON_SCREEN && this.coverage.hidesBox(0, 0, camera.halfWidth, camera.halfHeight)
      );
    if (cullsHidden) {
      this.#keepUnhidden(start, bins.ofRow);
      this.#spots.closeHidden();
    } else for (let index = 0; index < candidates.count; index++) this.#keepWhole(index);
    return false;
  }

  #keepUnhidden(start: number, bins: Uint32Array): void {
    const { coverage } = this;
    const { count, rows, x, y } = this.#candidates;
    const spots = this.#spots;
    const testsOutlines = coverage.hidingKinds !== 0 && spots.mayOverlap;
    for (let index = 0; index < count; index++) {
      const bin = bins[rows[index] - start];
      if (!spots.admits(bin)) continue;
      if (!testsOutlines) this.#keepWhole(index);
      else if (coverage.claim(bin & KIND_MASK, x[index], y[index], this.visibleBoxes, 4 * this.count))
        this.#keep(index);
      else {
        spots.countHidden();
        continue;
      }
      spots.countDrawn(bin);
    }
  }

  #keepWhole(index: number): void {
    const { visibleBoxes } = this;
    const screen = this.#screenBox;
    const at = 4 * this.count;
    visibleBoxes[at] = screen[0];
    visibleBoxes[at + 1] = screen[1];
    visibleBoxes[at + 2] = screen[2];
    visibleBoxes[at + 3] = screen[3];
    this.#keep(index);
  }

  #keep(index: number): void {
    const { rows, x, y } = this.#candidates;
    this.visiblePlaces[2 * this.count] = x[index];
    this.visiblePlaces[2 * this.count + 1] = y[index];
    this.visibleRows[this.count++] = rows[index];
  }

  #reserve(added: number): void {
    if (this.count + added <= this.visibleRows.length) return;
    const { visibleRows, visiblePlaces, visibleBoxes } = this;
    this.visibleRows = new Uint32Array(2 * visibleRows.length);
    this.visiblePlaces = new Float32Array(2 * visiblePlaces.length);
    this.visibleBoxes = new Float32Array(2 * visibleBoxes.length);
    this.visibleRows.set(visibleRows);
    this.visiblePlaces.set(visiblePlaces);
    this.visibleBoxes.set(visibleBoxes);
  }
}
