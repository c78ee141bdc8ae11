/** Dust that hangs in the air. The dust shows the player's movement in the empty space between rooms. */

import { createRandom, nextBetween } from '../../../engine/math/random.ts';
import { type CryptFrame, TINT } from './layers.ts';
import { addStreak } from './lights.ts';

export interface DustGrain {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly phase: number;
}

const COUNT = 110;
/** The dust repeats in a square that is wider than any view. */
const PERIOD = 1200;
const SWAY = { distance: 14, radiansPerTick: 0.004 };
const TWINKLE = { strength: 0.15, swing: 0.08, radiansPerTick: 0.017 };

export function scatterDust(seed: string): DustGrain[] {
  const random = createRandom(seed, 'motes');
  return Array.from({ length: COUNT }, () => ({
    x: nextBetween(random, 0, PERIOD),
    y: nextBetween(random, 0, PERIOD),
    radius: nextBetween(random, 0.7, 1.4),
    phase: nextBetween(random, 0, 2 * Math.PI),
  }));
}

export function packDust(frame: CryptFrame, dust: readonly DustGrain[], tick: number): void {
  const { camera } = frame;
  for (const { x, y, radius, phase } of dust) {
    const sway = phase + tick * SWAY.radiansPerTick;
    const shownX = nearestRepeat(x + Math.sin(sway) * SWAY.distance - camera.x);
    const shownY = nearestRepeat(y + Math.cos(sway * 0.7) * SWAY.distance - camera.y);
    const strength = TWINKLE.strength + TWINKLE.swing * Math.sin(phase * 5 + tick * TWINKLE.radiansPerTick);
    addStreak(frame, shownX, shownY, radius, 0, 0, TINT.purple, strength);
  }
}

function nearestRepeat(offset: number): number {
  return offset - Math.round(offset / PERIOD) * PERIOD;
}
