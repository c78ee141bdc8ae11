/**
 * The jitter and the escape that follow from a body's serial, so that neither needs a column or a random
 * stream. This is the scalar reference for serials.as.ts.
 */

import { JITTER_FACTOR_X } from '../kernel/memory.ts';
import { ESCAPE_FACTOR, ESCAPE_RADII, JITTER_SHARE, SINE_BEND } from './constants.ts';

const { fround } = Math;

/** A body meets other bodies a little beside its position, so that two bodies on one point can part. */
export function jitterOf(serial: number, radius: number, factor: number): number {
  return fround(signedFractionOf(Math.imul(serial, factor)) * fround(radius * fround(JITTER_SHARE)));
}

/**
 * One coordinate of a body's escape. `phase` is a quarter of a turn for x, and 0 for y. Each body always
 * escapes in the same direction and at the same speed, so a pile bursts outward. Random steps would spread a
 * pile very slowly.
 */
export function escapeOf(serial: number, radius: number, phase: number): number {
  const turn = (Math.imul(serial, ESCAPE_FACTOR) + phase) | 0;
  const haste = Math.abs(signedFractionOf(Math.imul(serial, JITTER_FACTOR_X)));
  const leastSpeed = fround(radius * fround(ESCAPE_RADII));
  return fround(sineOf(turn) * fround(leastSpeed * fround(1 + haste)));
}

/** Maps the 32-bit integers to the range from -1 to 1. */
export function signedFractionOf(integer: number): number {
  return fround(integer) / 0x8000_0000;
}

/** A bent parabola that comes within 0.1% of a sine. */
function sineOf(turn: number): number {
  const halfTurns = signedFractionOf(turn);
  const wave = fround(halfTurns * 4 * fround(1 - Math.abs(halfTurns)));
  const bend = fround(fround(1 - Math.abs(wave)) * fround(SINE_BEND));
  return fround(wave * fround(1 - bend));
}
