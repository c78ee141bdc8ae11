/** Dust that hangs in the air. It gives the eye something to pass in the void between rooms. */

import { createRandom, nextBetween } from '../../../engine/math/random.ts';
import { type CryptFrame, TINT } from './layers.ts';
import { addStreak } from './lights.ts';

export interface Mote {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly phase: number;
}

const COUNT = 110;
/** The motes repeat in a square that is wider than any view. */
const PERIOD = 1200;
const SWAY = { distance: 14, radiansPerTick: 0.004 };
const TWINKLE = { strength: 0.15, swing: 0.08, radiansPerTick: 0.017 };

export function scatterMotes(seed: string): Mote[] {
  const random = createRandom(seed, 'motes');
  return Array.from({ length: COUNT }, () => ({
    x: nextBetween(random, 0, PERIOD),
    y: nextBetween(random, 0, PERIOD),
    radius: nextBetween(random, 0.7, 1.4),
    phase: nextBetween(random, 0, 2 * Math.PI),
  }));
}

export function packMotes(frame: CryptFrame, motes: readonly Mote[], tick: number): void {
  const { camera } = frame;
  for (const { x, y, radius, phase } of motes) {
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
