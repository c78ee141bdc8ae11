/**
 * Picks the bodies of a swarm that can be seen, going from the newest, which is drawn on top, to the
 * oldest. A screenful of them hides all the rest, so the number drawn follows the screen and not the swarm.
 *
 * Each block of rows goes through ever finer and slower tests: the view's box, then tiles already known
 * to be hidden, then the coverage of the body's own outline.
 */

import { lengthOf } from '../../engine/math/vector.ts';
import type { Camera } from '../../engine/render/camera.ts';
import { BLOCK_ROWS } from '../kernel.ts';
import type { RowList } from '../scalar-kernel.ts';
import type { Swarm } from '../swarm.ts';
import { Coverage } from './coverage.ts';
import { reachOf, type Silhouette } from './silhouette.ts';

/** A swarm at one moment. Both points are relative to the camera. */
export interface SwarmMoment {
  /** Its `kind` picks one of the culler's silhouettes, of which there may be eight. */
  readonly swarm: Swarm<{ kind: Uint8ArrayConstructor }>;
  readonly camera: Camera;
  readonly lagTicks: number;
  /** Rows from here on are left out. */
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

const TILE_SHIFT = 4;
const TILE_CELLS = 1 << TILE_SHIFT;
/** Looking over all tiles for a block with only a few bodies on screen, as in the spread scene, costs more than it saves. */
const HINTS_WORTH_FOLLOWING = 32;

/**
 * Smoothed edges are never opaque, so bodies on one spot never hide each other, and the collapsed
 * scene would draw all of them. A frame draws at most STACK_ALLOWANCE bodies that lie deeper than this
 * in a spot of 2 × 2 cells. Up to that number the picture is exact; after it, such a spot shows only its newest.
 */
const STACK_DEPTH = 16;
/** As many as a full screen draws, and more than the game spawns in half an hour. */
const STACK_ALLOWANCE = 8192;

/** Both are off only in the lab, to measure what culling saves and what the swarm costs. */
export interface CullingOptions {
  readonly cullsHidden: boolean;
  readonly showsSwarm: boolean;
}

export class SwarmCuller {
  /** What the last `cull` found to be hidden, for the layers that lie under the swarm. */
  readonly coverage: Coverage;
  /** What the last `cull` found, newest first. */
  visibleRows = new Uint32Array(BLOCK_ROWS);
  count = 0;

  readonly #silhouettes: readonly Silhouette[];
  readonly #candidates = new Uint32Array(BLOCK_ROWS);
  readonly #cellColumns = new Uint16Array(BLOCK_ROWS);
  readonly #cellRows = new Uint16Array(BLOCK_ROWS);
  /** How far from its position a body of each kind may be drawn, a tick's lag included. */
  #reaches: number[] = [];
  #tileColumns = 0;
  /** For each tile, a bit for each kind that is hidden anywhere in it, and for each that may be. */
  #hiddenKinds = new Uint8Array(0);
  #hintedKinds = new Uint8Array(0);
  #stackDepths = new Uint8Array(0);
  #stackAllowance = 0;

  constructor(silhouettes: readonly Silhouette[]) {
    this.#silhouettes = silhouettes;
    this.coverage = new Coverage(silhouettes);
  }

  cull(moment: SwarmMoment, { cullsHidden, showsSwarm }: CullingOptions): void {
    const { coverage } = this;
    const { swarm, camera, originX, originY } = moment;
    this.#reset(moment);
    if (!showsSwarm) return;
    const margin = Math.max(...this.#reaches) + 1 / camera.pixelsPerUnit;
    const { halfWidth, halfHeight } = camera;
    const view = { x: -originX, y: -originY, halfWidth: halfWidth + margin, halfHeight: halfHeight + margin };

    for (let end = moment.end; end > 0; end -= BLOCK_ROWS) {
      const onScreen = swarm.listInBox(Math.max(0, end - BLOCK_ROWS), end, view);
      this.#reserve(onScreen.count);
      if (!cullsHidden || !coverage.canHide) {
        this.#keepAll(onScreen);
        continue;
      }
      const candidates = this.#filterByTile(coverage, moment, onScreen);
      if (candidates > 0) {
        this.#locate(coverage, moment, candidates);
        const hidden = this.#keepUnhidden(coverage, swarm.table.columns.kind, candidates);
        if (hidden >= HINTS_WORTH_FOLLOWING) this.#followHints(coverage);
      } else if (onScreen.count >= HINTS_WORTH_FOLLOWING && coverage.hidesBox(0, 0, halfWidth, halfHeight)) {
        return;
      }
    }
  }

  #reset({ camera, longestStep }: SwarmMoment): void {
    const { coverage } = this;
    const silhouettes = this.#silhouettes;
    if (coverage.reset(camera) || this.#reaches.length === 0) {
      const { columns, rows } = coverage;
      this.#reaches = silhouettes.map((silhouette) => reachOf(silhouette) + longestStep);
      this.#tileColumns = Math.ceil(columns / TILE_CELLS);
      this.#hiddenKinds = new Uint8Array(this.#tileColumns * Math.ceil(rows / TILE_CELLS));
      this.#hintedKinds = new Uint8Array(this.#hiddenKinds.length);
      this.#stackDepths = new Uint8Array(Math.ceil(columns / 2) * Math.ceil(rows / 2) * silhouettes.length);
    }
    this.#hiddenKinds.fill(0);
    this.#stackDepths.fill(0);
    this.#stackAllowance = STACK_ALLOWANCE;
    this.count = 0;
  }

  #keepAll({ rows, count }: RowList): void {
    const { visibleRows } = this;
    for (let index = count - 1; index >= 0; index--) visibleRows[this.count++] = rows[index];
  }

  /** Passes on, in `#candidates`, the rows that are not in a tile already known to hide them. */
  #filterByTile(
    coverage: Coverage,
    { swarm, originX, originY }: SwarmMoment,
    { rows, count }: RowList,
  ): number {
    const { x, y, kind } = swarm.table.columns;
    const candidates = this.#candidates;
    const hiddenKinds = this.#hiddenKinds;
    const tileColumns = this.#tileColumns;
    const tilesPerUnit = coverage.cellsPerUnit / TILE_CELLS;
    const originColumn = originX * tilesPerUnit + coverage.centreX / TILE_CELLS;
    const originRow = originY * tilesPerUnit + coverage.centreY / TILE_CELLS;
    let passed = 0;
    for (let index = count - 1; index >= 0; index--) {
      const row = rows[index];
      const tileColumn = (x[row] * tilesPerUnit + originColumn) | 0;
      const tileRow = (y[row] * tilesPerUnit + originRow) | 0;
      // No branch: while the pile scene's screen fills up, a branch here is unpredictable.
      candidates[passed] = row;
      passed += ~(hiddenKinds[tileRow * tileColumns + tileColumn] >> kind[row]) & 1;
    }
    return passed;
  }

  /** A loop of its own, so that its square roots overlap and no branch of the next one waits for them. */
  #locate(coverage: Coverage, moment: SwarmMoment, candidates: number): void {
    const { x, y, stepLength } = moment.swarm.table.columns;
    const { originX, originY, targetX, targetY, lagTicks } = moment;
    const { cellsPerUnit, centreX, centreY } = coverage;
    const rows = this.#candidates;
    const cellColumns = this.#cellColumns;
    const cellRows = this.#cellRows;
    for (let index = 0; index < candidates; index++) {
      const row = rows[index];
      const nowX = originX + x[row];
      const nowY = originY + y[row];
      const rewind = rewindShare(nowX - targetX, nowY - targetY, stepLength[row], lagTicks);
      cellColumns[index] = (nowX + (nowX - targetX) * rewind) * cellsPerUnit + centreX;
      cellRows[index] = (nowY + (nowY - targetY) * rewind) * cellsPerUnit + centreY;
    }
  }

  /** Returns how many it found hidden. */
  #keepUnhidden(coverage: Coverage, kinds: Uint8Array, candidates: number): number {
    let hidden = 0;
    const stackDepths = this.#stackDepths;
    const hintedKinds = this.#hintedKinds;
    const spotColumns = Math.ceil(coverage.columns / 2);
    for (let index = 0; index < candidates; index++) {
      const row = this.#candidates[index];
      const kind = kinds[row];
      const cellColumn = this.#cellColumns[index];
      const cellRow = this.#cellRows[index];

      const stack = ((cellRow >> 1) * spotColumns + (cellColumn >> 1)) * this.#reaches.length + kind;
      if (this.#stackAllowance === 0 && stackDepths[stack] === STACK_DEPTH) continue;
      if (!coverage.claim(kind, cellColumn, cellRow)) {
        hintedKinds[(cellRow >> TILE_SHIFT) * this.#tileColumns + (cellColumn >> TILE_SHIFT)] |= 1 << kind;
        hidden++;
        continue;
      }
      if (stackDepths[stack] === STACK_DEPTH) this.#stackAllowance--;
      else stackDepths[stack]++;
      this.visibleRows[this.count++] = row;
    }
    return hidden;
  }

  /** A hidden body hints that every body of its kind in its tile may be. */
  #followHints(coverage: Coverage): void {
    const hintedKinds = this.#hintedKinds;
    const { cellsPerUnit, centreX, centreY } = coverage;
    for (let tile = 0; tile < hintedKinds.length; tile++) {
      if (hintedKinds[tile] === 0) continue;
      const x = (((tile % this.#tileColumns) + 0.5) * TILE_CELLS - centreX) / cellsPerUnit;
      const y = ((Math.floor(tile / this.#tileColumns) + 0.5) * TILE_CELLS - centreY) / cellsPerUnit;
      for (let kind = 0; kind < this.#reaches.length; kind++) {
        const halfSide = TILE_CELLS / 2 / cellsPerUnit + this.#reaches[kind];
        const isHinted = (hintedKinds[tile] >> kind) & 1;
        if (isHinted && coverage.hidesBox(x, y, halfSide, halfSide)) this.#hiddenKinds[tile] |= 1 << kind;
      }
      hintedKinds[tile] = 0;
    }
  }

  #reserve(added: number): void {
    if (this.count + added <= this.visibleRows.length) return;
    const grown = new Uint32Array(this.visibleRows.length * 2);
    grown.set(this.visibleRows);
    this.visibleRows = grown;
  }
}
