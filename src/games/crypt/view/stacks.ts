/**
 * Enemies pass through each other, so in the late game they gather in a few deep stacks. A stack would look
 * like one blob with a jagged rim. This module draws a stack as a heap instead. A heap shows twenty of the
 * stack's enemies a little apart, over a rose light that grows with the stack's depth.
 */

import { perTick } from '../../../engine/sim/time.ts';
import { BLOCK_ROWS } from '../../../swarm/kernel/memory.ts';
import { ChaseMotion, type Motion, type Placed, type SwarmMoment } from '../../../swarm/render/motion.ts';
import { ENEMY_KINDS } from '../rules/data.ts';
import { addGlow, type CryptFrame, TINT } from './layers.ts';

const LONGEST_STEP = perTick(Math.max(...ENEMY_KINDS.map(({ speed }) => speed)));
/** This is less than a crawler's width, so an enemy's picture always overlaps its real position. */
const MAX_SPREAD = 20;

/**
 * A stack's depth is the number of enemies of one kind in a cell and its eight neighbours. Including the
 * neighbours keeps the depth steady while a stack moves from one cell to the next.
 */
const CELL_SIZE = 8;
/** The grid's side in cells. A grid of this size holds the view on any screen. */
const SIDE = 152;
const KINDS = ENEMY_KINDS.length;
const BINS_PER_ROW = SIDE * KINDS;

/** The stack depths at which each effect begins or is complete. A stack that `thins` hides some enemies. */
const DEPTH = { spreads: 2, fullySpread: 12, thins: 24, glows: 16, fullyGlowing: 400 };
const SHOWN_IN_A_HEAP = 20;
/** An enemy that becomes visible slides out from the heap's middle. This many are sliding at any time. */
const EMERGING = 3;
/**
 * Above this many enemies no heaps are drawn, because counting would slow the frame. Four hours of the
 * standard game spawn fewer enemies than this.
 */
const MAX_ENEMIES = 65_535;
const GLOW = { radius: 70, addedRadius: 40, strength: 0.9, least: 0.04, maxCount: 96 };

export class Stacks implements Motion {
  reach = LONGEST_STEP;

  readonly #chase = new ChaseMotion(LONGEST_STEP);
  /** The number of enemies in each bin. The last bin holds whatever lies off the grid. */
  readonly #counts = new Uint16Array(SIDE * BINS_PER_ROW + 1);
  readonly #depths = new Uint16Array(SIDE * BINS_PER_ROW);
  /** The bins that hold an enemy, except the bins on the grid's border. */
  #usedBins: number[] = [];
  #left = 0;
  #top = 0;

  /** Call this in each frame, before `place`. */
  measure(moment: SwarmMoment): void {
    this.#usedBins = moment.swarm.count <= MAX_ENEMIES ? this.#count(moment) : [];
    this.reach = LONGEST_STEP + (this.#usedBins.length > 0 ? MAX_SPREAD : 0);
    const depths = this.#depths.fill(0);
    for (const bin of this.#usedBins) {
      for (let row = bin - BINS_PER_ROW; row <= bin + BINS_PER_ROW; row += BINS_PER_ROW)
        for (let near = row - KINDS; near <= row + KINDS; near += KINDS) depths[near] += this.#counts[bin];
    }
  }

  /** Spreads out the enemies that a heap shows, and drops the enemies that are buried. */
  place(moment: SwarmMoment, placed: Placed): void {
    this.#chase.place(moment, placed);
    if (this.#usedBins.length === 0) return;
    const { serial, kind } = moment.swarm.table.columns;
    const { count, rows, x, y } = placed;
    placed.count = 0;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const depth = this.#depthAt(x[index], y[index], kind[row]);
      const shown = Math.max(SHOWN_IN_A_HEAP, 2 * DEPTH.thins - depth);
      const clearance = shown - depth * fractionOf(serial[row]);
      if (clearance <= 0) continue;
      x[placed.count] = x[index];
      y[placed.count] = y[index];
      // Most enemies stand alone, and need none of this trigonometry.
      if (depth > DEPTH.spreads) {
        const crowding = Math.min(1, (depth - DEPTH.spreads) / (DEPTH.fullySpread - DEPTH.spreads));
        const distance =
          MAX_SPREAD * crowding * Math.min(1, clearance / EMERGING) * Math.cbrt(scrambled(serial[row]));
        const angle = 2 * Math.PI * scrambled(~serial[row]);
        x[placed.count] += distance * Math.cos(angle);
        y[placed.count] += distance * Math.sin(angle);
      }
      rows[placed.count++] = row;
    }
  }

  /** Adds a glow for each deep cell. The cells of one stack share the stack's light between them. */
  packGlows(frame: CryptFrame): void {
    let glows = 0;
    for (const bin of this.#usedBins) {
      const depth = this.#depths[bin];
      if (depth <= DEPTH.glows) continue;
      const heat = Math.min(1, Math.log(depth / DEPTH.glows) / Math.log(DEPTH.fullyGlowing / DEPTH.glows));
      const strength = (GLOW.strength * heat * this.#counts[bin]) / depth;
      if (strength < GLOW.least) continue;
      const x = this.#left + (Math.floor((bin % BINS_PER_ROW) / KINDS) + 0.5) * CELL_SIZE;
      const y = this.#top + (Math.floor(bin / BINS_PER_ROW) + 0.5) * CELL_SIZE;
      addGlow(frame, x, y, GLOW.radius + GLOW.addedRadius * heat, strength, TINT.rose);
      if (++glows === GLOW.maxCount) return;
    }
  }

  #count({ swarm, camera, start, end, originX, originY }: SwarmMoment): number[] {
    // The cells are fixed in the world. Otherwise a moving camera would stir a stack that stands still.
    const edgeOf = (centre: number) => (Math.floor(centre / CELL_SIZE) - SIDE / 2) * CELL_SIZE - centre;
    [this.#left, this.#top] = [edgeOf(camera.x), edgeOf(camera.y)];
    const grid = {
      left: this.#left - originX,
      top: this.#top - originY,
      cellsPerUnit: 1 / CELL_SIZE,
      columns: SIDE,
      rows: SIDE,
      kinds: KINDS,
    };
    const counts = this.#counts.fill(0);
    const usedBins = this.#usedBins;
    usedBins.length = 0;
    for (let first = start; first < end; first += BLOCK_ROWS) {
      const { ofRow, length } = swarm.bin(
        first,
        Math.min(first + BLOCK_ROWS, end),
        swarm.table.columns.kind,
        grid,
      );
      for (let index = 0; index < length; index++) {
        const bin = ofRow[index];
        if (counts[bin]++ === 0 && bin > BINS_PER_ROW + KINDS && bin < (SIDE - 1) * BINS_PER_ROW - KINDS)
          usedBins.push(bin);
      }
    }
    return usedBins;
  }

  /** The depth is blended between the cells' centres, so that an enemy's place in a heap changes smoothly. */
  #depthAt(x: number, y: number, kind: number): number {
    const column = (x - this.#left) / CELL_SIZE - 0.5;
    const row = (y - this.#top) / CELL_SIZE - 0.5;
    if (!(column > 2 && row > 2 && column < SIDE - 3 && row < SIDE - 3)) return 0;
    const depths = this.#depths;
    const bin = (row | 0) * BINS_PER_ROW + (column | 0) * KINDS + kind;
    const below = bin + BINS_PER_ROW;
    const upper = depths[bin] + (depths[bin + KINDS] - depths[bin]) * (column % 1);
    const lower = depths[below] + (depths[below + KINDS] - depths[below]) * (column % 1);
    return upper + (lower - upper) * (row % 1);
  }
}

/** A value from 0 to 1. The golden ratio spreads serials evenly, so the number shown in a heap is steady. */
function fractionOf(serial: number): number {
  return (Math.imul(serial, 0x9e3779b9) >>> 0) / 2 ** 32;
}

/** A value from 0 to 1 that is unrelated to `fractionOf`. Otherwise a heap would be lopsided. */
function scrambled(serial: number): number {
  const mixed = Math.imul(serial, 0x85ebca6b);
  return fractionOf(mixed ^ (mixed >>> 15));
}
