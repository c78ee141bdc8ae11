/**
 * Picks the bodies of a swarm that can be seen. It goes from the newest body, which is drawn on top, to the
 * oldest body. A screenful of bodies hides all the rest, so the number that is drawn depends on the screen
 * instead of on the swarm.
 *
 * Each block of rows goes through two tests. The quick test rejects a body whose spot is off screen or
 * closed. The slow test compares the body's own outline with the coverage.
 */

import type { BinGrid, Bins } from '../kernel/binning.ts';
import { BLOCK_ROWS } from '../kernel/memory.ts';
import { Coverage } from './coverage.ts';
import { type DrawnSwarm, type Motion, Placed, type SwarmMoment } from './motion.ts';
import { extentOf, type Silhouette } from './silhouette.ts';
import { Spots } from './spots.ts';

/** Checking for a full screen pays only after a block with this many bodies on screen. */
const MANY_ON_SCREEN = 32;

export class SwarmCuller {
  /** The area that the last `cull` covered, which the layers under the swarm need not draw. */
  readonly coverage: Coverage;
  /** The rows that the last `cull` found visible, newest first. */
  visibleRows = new Uint32Array(BLOCK_ROWS);
  /** For each visible row, the x and y at which the body is drawn, relative to the camera. */
  visiblePlaces = new Float32Array(2 * BLOCK_ROWS);
  /** For each visible row, the left, top, right and bottom of the body's visible part. */
  visibleBoxes = new Float32Array(4 * BLOCK_ROWS);
  count = 0;

  readonly #spots: Spots;
  readonly #screenBox = new Float32Array(4);
  /** The bodies of one block that lie on an open spot. */
  readonly #candidates = new Placed();

  constructor(silhouettes: readonly Silhouette[]) {
    this.coverage = new Coverage(silhouettes);
    this.#spots = new Spots(this.coverage, silhouettes.map(extentOf));
  }

  cull(moment: SwarmMoment, motion: Motion, cullsHidden: boolean): void {
    const { coverage } = this;
    const { swarm, camera, originX, originY } = moment;
    const spots = this.#spots;
    const candidates = this.#candidates;
    this.count = 0;
    this.#screenBox.set([-camera.halfWidth, -camera.halfHeight, camera.halfWidth, camera.halfHeight]);
    coverage.reset(camera);
    spots.reset(camera, motion.reach);
    const grid = { ...spots.grid, left: spots.grid.left - originX, top: spots.grid.top - originY };

    const kinds = swarm.table.columns.kind;
    for (let end = moment.end; end > moment.start; end -= BLOCK_ROWS) {
      const start = Math.max(moment.start, end - BLOCK_ROWS);
      const bins = this.#listCandidates(swarm, start, end, grid);
      motion.place(moment, candidates);
      if (!cullsHidden) {
        for (let index = 0; index < candidates.count; index++) this.#keepWhole(index);
      } else if (candidates.count > 0) {
        this.#keepUnhidden(kinds, start, bins.ofRow);
        spots.closeHidden();
      } else if (
        bins.onGrid >= MANY_ON_SCREEN &&
        coverage.hidesBox(0, 0, camera.halfWidth, camera.halfHeight)
      ) {
        return;
      }
    }
  }

  /** Lists the bodies of one block that lie on open spots, and returns the block's bins. */
  #listCandidates(swarm: DrawnSwarm, start: number, end: number, grid: BinGrid): Readonly<Bins> {
    const bins = swarm.bin(start, end, swarm.table.columns.kind, grid);
    const candidates = this.#candidates;
    this.#reserve(bins.onGrid);
    candidates.count = this.#spots.listOpen(bins, start, candidates.rows);
    return bins;
  }

  #keepUnhidden(kinds: Uint8Array, start: number, bins: Uint32Array): void {
    const { coverage } = this;
    const { cellsPerUnit, centreX, centreY } = coverage;
    const { count, rows, x, y } = this.#candidates;
    const spots = this.#spots;
    for (let index = 0; index < count; index++) {
      const kind = kinds[rows[index]];
      const bin = bins[rows[index] - start];
      if (spots.closeIfFull(bin)) continue;
      const column = (x[index] * cellsPerUnit + centreX) | 0;
      const row = (y[index] * cellsPerUnit + centreY) | 0;
      if (!coverage.canHide) this.#keepWhole(index);
      else if (coverage.claim(kind, column, row, this.visibleBoxes, 4 * this.count)) this.#keep(index);
      else {
        spots.countHidden();
        continue;
      }
      spots.countDrawn(bin);
    }
  }

  #keepWhole(index: number): void {
    for (let edge = 0; edge < 4; edge++) this.visibleBoxes[4 * this.count + edge] = this.#screenBox[edge];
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
