/** A mean difference in survival between paired runs, and its verdict. */

import { CONFIDENCE, meanOf, type OpenEstimate } from '../../statistics/intervals.ts';

/** The estimate is in seconds. */
export interface Worth extends OpenEstimate {
  readonly pairs: number;
  readonly verdict: 'helps' | 'hurts' | 'unsure';
}

/** With fewer pairs, equal outcomes on every seed would give an interval of no width. */
const MIN_PAIRS = 3;

export function worthOf(gains: readonly number[], confidence = CONFIDENCE): Worth {
  const pairs = gains.length;
  if (pairs === 0) return { estimate: null, low: null, high: null, pairs, verdict: 'unsure' };
  const { estimate, ...interval } = meanOf(gains, confidence);
  const { low, high } = pairs < MIN_PAIRS ? { low: null, high: null } : interval;
  const verdict = (low ?? 0) > 0 ? 'helps' : (high ?? 0) < 0 ? 'hurts' : 'unsure';
  return { estimate, low, high, pairs, verdict };
}
