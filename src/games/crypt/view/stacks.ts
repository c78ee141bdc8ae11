/**
 * Enemies pass through each other, so in the late game they gather in a few deep stacks. A stack would look
 * like one blob with a jagged rim. This module draws a stack as a heap instead. A heap shows twenty of the
 * stack's enemies a little apart, over a rose light that grows with the stack's depth.
 */

import { perTick } from '../../../engine/sim/time.ts';
import { BLOCK_ROWS } from '../../../swarm/kernel/memory.ts';
import { ChaseMotion, type Motion, type Placed, type SwarmMoment } from '../../../swarm/render/motion.ts';
import { type BlobKind, sizeScaleOf } from './blob-kinds.ts';
import { addGlow, type CryptFrame, TINT } from './layers.ts';

/**
 * This is less than a crawler's width, so a crawler's picture always overlaps its real position. The spread
 * and the glow of another kind go with that kind's size.
 */
const MAX_SPREAD = 20;

/**
 * A stack's depth is the number of enemies of one kind in a cell and its eight neighbours. Including the
 * neighbours keeps the depth steady while a stack moves from one cell to the next.
 */
const CELL_SIZE = 8;
/** The grid's side in cells. A grid of this size holds the view on any screen. */
const SIDE = 152;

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
  reach = 0;

  readonly #chase: ChaseMotion;
  readonly #kinds: number;
  /** For each kind, the size of its heaps beside a crawler's. */
  readonly #scales: Float64Array;
  /** For each kind, what one enemy adds to a depth. Many small enemies fit in a cell without stacking. */
  readonly #weights: Float64Array;
  /** The number of enemies in each bin. The last bin holds whatever lies off the grid. */
  readonly #counts: Uint16Array;
  readonly #depths: Uint16Array;
  /** The bins that hold an enemy, except the bins on the grid's border. */
  #usedBins: number[] = [];
  #left = 0;
  #top = 0;

  constructor(kinds: readonly BlobKind[]) {
    this.#chase = new ChaseMotion(perTick(Math.max(...kinds.map(({ speed }) => speed))));
    this.#kinds = kinds.length;
    this.#scales = Float64Array.from(kinds, ({ radius }) => sizeScaleOf(radius));
    this.#weights = this.#scales.map((scale) => Math.min(1, scale * scale));
    this.#counts = new Uint16Array(SIDE * SIDE * kinds.length + 1);
    this.#depths = new Uint16Array(SIDE * SIDE * kinds.length);
  }

  /** Call this in each frame, before `place`. It counts the rows from `start` up to `end`. */
  measure(moment: SwarmMoment, start: number, end: number): void {
    this.#usedBins = moment.swarm.count <= MAX_ENEMIES ? this.#count(moment, start, end) : [];
    this.reach = this.#chase.reach + (this.#usedBins.length > 0 ? MAX_SPREAD * Math.max(...this.#scales) : 0);
    const depths = this.#depths.fill(0);
    const kinds = this.#kinds;
    const binsPerRow = SIDE * kinds;
    for (const bin of this.#usedBins) {
      for (let row = bin - binsPerRow; row <= bin + binsPerRow; row += binsPerRow)
        for (let near = row - kinds; near <= row + kinds; near += kinds) depths[near] += this.#counts[bin];
    }
  }

  /** The motion of the enemies that `place` drops. They lie in the middle of their heaps. */
  get buried(): Motion {
    return { reach: this.reach, place: (moment, placed) => this.place(moment, placed, true) };
  }

  /** Spreads out the enemies that a heap shows, and drops the enemies that are buried. */
  place(moment: SwarmMoment, placed: Placed, keepsBuried = false): void {
    this.#chase.place(moment, placed);
    if (this.#usedBins.length === 0 && !keepsBuried) return;
    const { serial, kind } = moment.swarm.table.columns;
    const { count, rows, x, y } = placed;
    placed.count = 0;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      const depth = this.#depthAt(x[index], y[index], kind[row]);
      const shown = Math.max(SHOWN_IN_A_HEAP, 2 * DEPTH.thins - depth);
      const clearance = shown - depth * fractionOf(serial[row]);
      if (clearance > 0 === keepsBuried) continue;
      x[placed.count] = x[index];
      y[placed.count] = y[index];
      // Most enemies stand alone, and need none of this trigonometry.
      if (depth > DEPTH.spreads && !keepsBuried) {
        const crowding = Math.min(1, (depth - DEPTH.spreads) / (DEPTH.fullySpread - DEPTH.spreads));
        const spread = MAX_SPREAD * this.#scales[kind[row]];
        const distance =
          spread * crowding * Math.min(1, clearance / EMERGING) * Math.cbrt(scrambled(serial[row]));
        const angle = 2 * Math.PI * scrambled(~serial[row]);
        x[placed.count] += distance * Math.cos(angle);
        y[placed.count] += distance * Math.sin(angle);
      }
      rows[placed.count++] = row;
    }
  }

  /** Adds a glow for each deep cell. The cells of one stack share the stack's light between them. */
  packGlows(frame: CryptFrame): void {
    const kinds = this.#kinds;
    let glows = 0;
    for (const bin of this.#usedBins) {
      const depth = this.#depths[bin] * this.#weights[bin % kinds];
      if (depth <= DEPTH.glows) continue;
      const heat = Math.min(1, Math.log(depth / DEPTH.glows) / Math.log(DEPTH.fullyGlowing / DEPTH.glows));
      const strength = (GLOW.strength * heat * this.#counts[bin]) / this.#depths[bin];
      if (strength < GLOW.least) continue;
      const x = this.#left + ((Math.floor(bin / kinds) % SIDE) + 0.5) * CELL_SIZE;
      const y = this.#top + (Math.floor(bin / kinds / SIDE) + 0.5) * CELL_SIZE;
      const radius = (GLOW.radius + GLOW.addedRadius * heat) * this.#scales[bin % kinds];
      addGlow(frame, x, y, radius, strength, TINT.rose);
      if (++glows === GLOW.maxCount) return;
    }
  }

  #count({ swarm, camera, originX, originY }: SwarmMoment, start: number, end: number): number[] {
    const kinds = this.#kinds;
    // The cells are fixed in the world. Otherwise a moving camera would stir a stack that stands still.
    const edgeOf = (centre: number) => (Math.floor(centre / CELL_SIZE) - SIDE / 2) * CELL_SIZE - centre;
    [this.#left, this.#top] = [edgeOf(camera.x), edgeOf(camera.y)];
    const grid = {
      left: this.#left - originX,
      top: this.#top - originY,
      cellsPerUnit: 1 / CELL_SIZE,
      columns: SIDE,
      rows: SIDE,
      kinds,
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
        if (counts[bin]++ === 0 && bin > (SIDE + 1) * kinds && bin < (SIDE * SIDE - SIDE - 1) * kinds)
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
    const kinds = this.#kinds;
    const bin = ((row | 0) * SIDE + (column | 0)) * kinds + kind;
    const below = bin + SIDE * kinds;
    const upper = depths[bin] + (depths[bin + kinds] - depths[bin]) * (column % 1);
    const lower = depths[below] + (depths[below + kinds] - depths[below]) * (column % 1);
    return (upper + (lower - upper) * (row % 1)) * this.#weights[kind];
  }
}

/** A value from 0 to 1. The golden ratio spreads serials evenly, so the size of a sample is steady. */
export function fractionOf(serial: number): number {
  return (Math.imul(serial, 0x9e3779b9) >>> 0) / 2 ** 32;
}

/** A value from 0 to 1 that is unrelated to `fractionOf`. Otherwise a heap would be lopsided. */
function scrambled(serial: number): number {
  const mixed = Math.imul(serial, 0x85ebca6b);
  return fractionOf(mixed ^ (mixed >>> 15));
}
