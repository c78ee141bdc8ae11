/**
 * Picks the bodies of a swarm that can be seen, going from the newest, which is drawn on top, to the
 * oldest. A screenful of them hides all the rest, so the number drawn follows the screen and not the swarm.
 *
 * Each block of rows goes through a quick test and a slow one: spots that are off screen or already known
 * to take no more, then the coverage of the body's own outline.
 */

import { lengthOf } from '../../engine/math/vector.ts';
import type { Camera } from '../../engine/render/camera.ts';
import { BLOCK_ROWS } from '../kernel.ts';
import type { Swarm } from '../swarm.ts';
import { Coverage } from './coverage.ts';
import { reachOf, type Silhouette } from './silhouette.ts';
import { Spots } from './spots.ts';

/** A swarm at one moment. Both points are relative to the camera. */
export interface SwarmMoment {
  /** Its `kind` picks one of the culler's silhouettes, of which there may be eight. */
  readonly swarm: Swarm<{ kind: Uint8ArrayConstructor }>;
  readonly camera: Camera;
  readonly lagTicks: number;
  /** The rows that are drawn. */
  readonly start: number;
  readonly end: number;
  readonly originX: number;
  readonly originY: number;
  readonly targetX: number;
  readonly targetY: number;
  readonly longestStep: number;
}

/** A body came straight at its target, so this share of its offset from there leads back to where it was. */
export function rewindShare(awayX: number, awayY: number, stepLength: number, lagTicks: number): number {
  return (lagTicks * stepLength) / Math.max(lengthOf(awayX, awayY), stepLength);
}

/** Asking whether the screen is full costs more than it saves for a block with fewer on it, as in the spread scene. */
const MANY_ON_SCREEN = 32;

export class SwarmCuller {
  /** What the last `cull` found to be hidden, for the layers that lie under the swarm. */
  readonly coverage: Coverage;
  /** What the last `cull` found, newest first. */
  visibleRows = new Uint32Array(BLOCK_ROWS);
  /** For each, the left, top, right and bottom of a box around what can be seen of it. In the pile scene that is mostly a sliver. */
  visibleBoxes = new Float32Array(4 * BLOCK_ROWS);
  count = 0;

  readonly #reaches: readonly number[];
  readonly #spots = new Spots();
  readonly #screenBox = new Float32Array(4);
  /** For each of a block's bodies on an open spot, the coverage cell where it is drawn. */
  readonly #cellColumns = new Uint16Array(BLOCK_ROWS);
  readonly #cellRows = new Uint16Array(BLOCK_ROWS);

  constructor(silhouettes: readonly Silhouette[]) {
    this.#reaches = silhouettes.map(reachOf);
    this.coverage = new Coverage(silhouettes);
  }

  cull(moment: SwarmMoment, cullsHidden: boolean): void {
    const { coverage } = this;
    const { swarm, camera, originX, originY, longestStep } = moment;
    const spots = this.#spots;
    this.count = 0;
    this.#screenBox.set([-camera.halfWidth, -camera.halfHeight, camera.halfWidth, camera.halfHeight]);
    coverage.reset(camera);
    spots.reset(
      camera,
      coverage,
      this.#reaches.map((reach) => reach + longestStep),
    );
    const grid = { ...spots.grid, left: spots.grid.left - originX, top: spots.grid.top - originY };

    const kinds = swarm.table.columns.kind;
    for (let end = moment.end; end > moment.start; end -= BLOCK_ROWS) {
      const start = Math.max(moment.start, end - BLOCK_ROWS);
      const { ofRow: bins, onGrid } = swarm.bin(kinds, start, end, grid);
      this.#reserve(onGrid);
      const candidates = spots.listOpen(bins, end - start);
      if (!cullsHidden) {
        this.#keepAll(start, candidates);
      } else if (candidates > 0) {
        this.#locate(moment, start, candidates);
        this.#keepUnhidden(kinds, start, bins, candidates);
        spots.followHints(coverage);
      } else if (onGrid >= MANY_ON_SCREEN && coverage.hidesBox(0, 0, camera.halfWidth, camera.halfHeight)) {
        return;
      }
    }
  }

  #keepAll(start: number, candidates: number): void {
    for (let index = 0; index < candidates; index++) {
      this.#showWhole(this.count);
      this.visibleRows[this.count++] = start + this.#spots.openOffsets[index];
    }
  }

  #showWhole(index: number): void {
    for (let edge = 0; edge < 4; edge++) this.visibleBoxes[4 * index + edge] = this.#screenBox[edge];
  }

  /** A loop of its own, so that its square roots overlap and no branch of the next one waits for them. */
  #locate(moment: SwarmMoment, start: number, candidates: number): void {
    const { x, y, stepLength } = moment.swarm.table.columns;
    const { originX, originY, targetX, targetY, lagTicks } = moment;
    const { cellsPerUnit, centreX, centreY } = this.coverage;
    const offsets = this.#spots.openOffsets;
    const cellColumns = this.#cellColumns;
    const cellRows = this.#cellRows;
    for (let index = 0; index < candidates; index++) {
      const row = start + offsets[index];
      const nowX = originX + x[row];
      const nowY = originY + y[row];
      const rewind = rewindShare(nowX - targetX, nowY - targetY, stepLength[row], lagTicks);
      cellColumns[index] = (nowX + (nowX - targetX) * rewind) * cellsPerUnit + centreX;
      cellRows[index] = (nowY + (nowY - targetY) * rewind) * cellsPerUnit + centreY;
    }
  }

  #keepUnhidden(kinds: Uint8Array, start: number, bins: Uint32Array, candidates: number): void {
    const { coverage } = this;
    const spots = this.#spots;
    for (let index = 0; index < candidates; index++) {
      const offset = spots.openOffsets[index];
      const kind = kinds[start + offset];
      const bin = bins[offset];
      if (spots.isFull(bin)) continue;
      if (!coverage.canHide) this.#showWhole(this.count);
      else if (
        !coverage.claim(
          kind,
          this.#cellColumns[index],
          this.#cellRows[index],
          this.visibleBoxes,
          4 * this.count,
        )
      ) {
        spots.countHidden(bin, kind);
        continue;
      }
      spots.countDrawn(bin);
      this.visibleRows[this.count++] = start + offset;
    }
  }

  #reserve(added: number): void {
    if (this.count + added <= this.visibleRows.length) return;
    const rows = new Uint32Array(this.visibleRows.length * 2);
    const boxes = new Float32Array(4 * rows.length);
    rows.set(this.visibleRows);
    boxes.set(this.visibleBoxes);
    this.visibleRows = rows;
    this.visibleBoxes = boxes;
  }
}
