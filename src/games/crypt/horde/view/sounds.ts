/** Horde's sounds. Shots and hits are silent, kills make a low pulse, and pickups play a slow tune. */

import { glide, type Sound, sound } from '../../../../engine/audio/sound.ts';
import type { CryptEvent } from '../../rules/world.ts';
import { SOUNDS } from '../../view/sounds.ts';

export const HORDE_SOUNDS: Partial<Record<CryptEvent, Sound>> = {
  kill: sound(0.16, 120, glide('triangle', 165, 55, 0.22, 0.2), glide('noise', 900, 300, 0.16, 0.04)),
  pickup: sound(0.32, 0, glide('sine', 880, 880, 0.4, 0.05)),
  hurt: SOUNDS.hurt,
};

/** A low horn that rises by a fifth, as a warning. */
export const SURGE_SOUND = sound(
  2,
  0,
  glide('sawtooth', 55, 82.4, 1.6, 0.14),
  glide('triangle', 110, 164.8, 1.6, 0.2),
);

/** The A minor pentatonic scale. The pickup's note climbs the scale as the next level comes nearer. */
const SCALE_CENTS = [-500, -200, 0, 300, 500, 700, 1000, 1200];

export function pickupCents(xpShare: number): number {
  return SCALE_CENTS[Math.min(SCALE_CENTS.length - 1, Math.floor(xpShare * SCALE_CENTS.length))];
}
