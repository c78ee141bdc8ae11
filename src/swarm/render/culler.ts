/**
 * Picks the bodies of a swarm that can be seen, going from the newest, which is drawn on top, to the
 * oldest. A screenful of them hides all the rest, so the number drawn follows the screen and not the swarm.
 *
 * Each block of rows goes through a quick test and a slow one: spots that are off screen or already known
 * to take no more, then the coverage of the body's own outline.
 */

import { BLOCK_ROWS } from '../kernel.ts';
import { Coverage } from './coverage.ts';
import { type Motion, Placed, type SwarmMoment } from './motion.ts';
import { extentOf, type Silhouette } from './silhouette.ts';
import { Spots } from './spots.ts';

/** Asking whether the screen is full costs more than it saves for a block with fewer on it, as in the spread scene. */
const MANY_ON_SCREEN = 32;

export class SwarmCuller {
  /** What the last `cull` found to be hidden, for the layers that lie under the swarm. */
  readonly coverage: Coverage;
  /** What the last `cull` found, newest first. */
  visibleRows = new Uint32Array(BLOCK_ROWS);
  /** For each, the x and y at which it is drawn, relative to the camera. */
  visiblePlaces = new Float32Array(2 * BLOCK_ROWS);
  /** For each, the left, top, right and bottom of a box around what can be seen of it. In the pile scene that is mostly a sliver. */
  visibleBoxes = new Float32Array(4 * BLOCK_ROWS);
  count = 0;

  readonly #spots: Spots;
  readonly #screenBox = new Float32Array(4);
  /** Those of a block's bodies that lie on an open spot. */
  readonly #candidates = new Placed();

  constructor(silhouettes: readonly Silhouette[]) {
    this.coverage = new Coverage(silhouettes);
    this.#spots = new Spots(this.coverage, silhouettes.map(extentOf));
  }

  cull(moment: SwarmMoment, motion: Motion, cullsHidden: boolean): void {
    const { coverage } = this;
    const { swarm, camera, originX, originY } = moment;
    const spots = this.#spots;
    this.count = 0;
    this.#screenBox.set([-camera.halfWidth, -camera.halfHeight, camera.halfWidth, camera.halfHeight]);
    coverage.reset(camera);
    spots.reset(camera, motion.reach);
    const grid = { ...spots.grid, left: spots.grid.left - originX, top: spots.grid.top - originY };

    const kinds = swarm.table.columns.kind;
    for (let end = moment.end; end > moment.start; end -= BLOCK_ROWS) {
      const start = Math.max(moment.start, end - BLOCK_ROWS);
      const { ofRow: bins, onGrid } = swarm.bin(kinds, start, end, grid);
      this.#reserve(onGrid);
      const candidates = this.#listCandidates(bins, start, end);
      motion.place(moment, candidates);
      if (!cullsHidden) {
        for (let index = 0; index < candidates.count; index++) this.#keepWhole(index);
      } else if (candidates.count > 0) {
        this.#keepUnhidden(kinds, start, bins);
        spots.closeHidden();
      } else if (onGrid >= MANY_ON_SCREEN && coverage.hidesBox(0, 0, camera.halfWidth, camera.halfHeight)) {
        return;
      }
    }
  }

  #listCandidates(bins: Uint32Array, start: number, end: number): Placed {
    const candidates = this.#candidates;
    candidates.count = this.#spots.listOpen(bins, end - start);
    const { openOffsets } = this.#spots;
    for (let index = 0; index < candidates.count; index++)
      candidates.rows[index] = start + openOffsets[index];
    return candidates;
  }

  #keepUnhidden(kinds: Uint8Array, start: number, bins: Uint32Array): void {
    const { coverage } = this;
    const { cellsPerUnit, centreX, centreY } = coverage;
    const { count, rows, x, y } = this.#candidates;
    const spots = this.#spots;
    for (let index = 0; index < count; index++) {
      const kind = kinds[rows[index]];
      const bin = bins[rows[index] - start];
      if (spots.isFull(bin)) continue;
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
