/** Draws what a dead enemy leaves. Its figure collapses, and its ink stains the page until the floor ends. */

import { FULL_TURN } from '../../../engine/math/angles.ts';
import { fadeAt } from '../../../engine/math/clamp.ts';
import { nextBetween, nextItem, type Random } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import type { CreatureId } from './creature-art.ts';
import type { DrawContext } from './layers.ts';
import { type MarkId, STAINS } from './mark-art.ts';
import { PALETTE } from './palette.ts';

interface Death {
  readonly creature: CreatureId;
  readonly at: Point;
  readonly tick: number;
  readonly stain: MarkId;
  readonly scale: number;
  readonly angle: number;
}

const COLLAPSE_TICKS = 11;
const SPREAD_TICKS = 7;
/** A wet stain is as black as an enemy, so it must fade quickly. */
const DRYING = { ticks: ticksIn(0.9), wet: 0.9, dry: 0.13 };
const MAX_STAINS = 120;
/** A body of this radius leaves a stain at the drawing's own size. */
const STAIN_RADIUS = 5;

export class Remains {
  readonly #random: Random;
  #deaths: Death[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  add(creature: CreatureId, at: Point, radius: number, tick: number): void {
    const random = this.#random;
    const scale = (radius / STAIN_RADIUS) * nextBetween(random, 0.9, 1.2);
    this.#deaths.push({
      creature,
      at,
      tick,
      scale,
      stain: nextItem(random, STAINS),
      angle: nextBetween(random, 0, FULL_TURN),
    });
    if (this.#deaths.length > MAX_STAINS) this.#deaths.shift();
  }

  clear(): void {
    this.#deaths = [];
  }

  draw({ mark, figure }: DrawContext, tick: number, flashes: boolean): void {
    for (const { creature, at, stain, scale, angle, tick: diedTick } of this.#deaths) {
      const opacity = DRYING.dry + (DRYING.wet - DRYING.dry) * fadeAt(tick, diedTick, DRYING.ticks);
      const spread = 1 - 0.7 * fadeAt(tick, diedTick, SPREAD_TICKS) ** 2;
      mark(stain, at, { scale: scale * spread, angle, opacity, tint: [PALETTE.black, 1] });
      const standing = fadeAt(tick, diedTick, COLLAPSE_TICKS);
      if (standing === 0) continue;
      const tint = flashes && standing > 0.75 ? PALETTE.white : PALETTE.black;
      figure(creature, at, {
        scale: 0.5 + 0.65 * standing,
        stretch: 0.4 + 0.7 * standing,
        opacity: Math.min(1, 2 * standing),
        tint: [tint, 1],
      });
    }
  }
}
