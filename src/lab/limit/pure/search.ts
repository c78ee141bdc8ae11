/** Which swarm to try next, in looking for the largest that a device can keep up with. */

import { SPAWN } from '../../../games/crypt/rules/data.ts';

export interface Attempt {
  readonly enemies: number;
  readonly fits: boolean;
}

const FIRST_COUNT = 1000;
const RAMP_FACTOR = 4;
/** The search ends when the smallest failure is within this factor of the largest success, or this many enemies. */
const PRECISION = { factor: 1.1, enemies: 100 };

export function largestFit<A extends Attempt>(attempts: readonly A[]): A | undefined {
  return attempts.filter(({ fits }) => fits).sort((a, b) => b.enemies - a.enemies)[0];
}

export function smallestFailure<A extends Attempt>(attempts: readonly A[]): A | undefined {
  return attempts.filter(({ fits }) => !fits).sort((a, b) => a.enemies - b.enemies)[0];
}

/** Ramps up until a swarm fails, then halves the gap. Null when there is nothing left to try. */
export function nextCount(attempts: readonly Attempt[]): number | null {
  const low = largestFit(attempts)?.enemies;
  const high = smallestFailure(attempts)?.enemies;
  if (high === undefined) {
    if (low === undefined) return FIRST_COUNT;
    return low < SPAWN.maxEnemies ? Math.min(low * RAMP_FACTOR, SPAWN.maxEnemies) : null;
  }
  if (low === undefined) return high > 0 ? 0 : null;
  if (high <= Math.max(low * PRECISION.factor, low + PRECISION.enemies)) return null;
  return Math.round((low + high) / 2);
}
