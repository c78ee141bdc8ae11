/** Chooses the next swarm size to try in the search for the largest swarm that a device can run. */

import { SPAWN } from '../../../games/crypt/rules/data.ts';

export interface Attempt {
  readonly enemies: number;
  readonly fits: boolean;
}

const FIRST_COUNT = 1000;
const RAMP_FACTOR = 4;
/** The search ends once a failure and a success differ by at most this factor or this many enemies. */
const PRECISION = { factor: 1.1, enemies: 100 };

export function largestFit<A extends Attempt>(attempts: readonly A[]): A | undefined {
  return attempts.filter(({ fits }) => fits).sort((a, b) => b.enemies - a.enemies)[0];
}

export function smallestFailure<A extends Attempt>(attempts: readonly A[]): A | undefined {
  return attempts.filter(({ fits }) => !fits).sort((a, b) => a.enemies - b.enemies)[0];
}

/** Grows the swarm until a trial fails, and then bisects. Returns null when the search is over. */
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
