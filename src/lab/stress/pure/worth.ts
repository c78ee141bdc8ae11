/** A mean difference in survival between paired runs, and its verdict. */

import { CONFIDENCE, confidenceAmong, meanOf, type OpenEstimate } from '../../statistics/intervals.ts';

/** The estimate is in seconds. */
export interface Worth extends OpenEstimate {
  readonly pairs: number;
  readonly verdict: 'helps' | 'hurts' | 'unsure';
}

/** With fewer pairs, equal outcomes on every seed would give an interval of no width. */
export const MIN_PAIRS = 3;

export function worthOf(gains: readonly number[], confidence = CONFIDENCE): Worth {
  const pairs = gains.length;
  if (pairs === 0) return { estimate: null, low: null, high: null, pairs, verdict: 'unsure' };
  const { estimate, ...interval } = meanOf(gains, confidence);
  const { low, high } = pairs < MIN_PAIRS ? { low: null, high: null } : interval;
  const verdict = (low ?? 0) > 0 ? 'helps' : (high ?? 0) < 0 ? 'hurts' : 'unsure';
  return { estimate, low, high, pairs, verdict };
}

/**
 * The worth of each list of gains, with verdicts that are corrected for their number by Holm's method. Each
 * interval is still the plain 95% interval, so it may exclude zero beside the verdict `unsure`.
 */
export function correctedWorths(gainLists: readonly (readonly number[])[]): Worth[] {
  const worths = gainLists.map((gains): Worth => ({ ...worthOf(gains), verdict: 'unsure' }));
  let open = [...worths.keys()].filter((index) => worths[index].low !== null);
  for (
    let before = 0;
    open.length !== before;
    open = open.filter((index) => worths[index].verdict === 'unsure')
  ) {
    before = open.length;
    for (const index of open)
      worths[index] = {
        ...worths[index],
        verdict: worthOf(gainLists[index], confidenceAmong(before)).verdict,
      };
  }
  return worths;
}

/** Whether the correction took away a verdict that the plain interval would have given. */
export function isWithheld({ verdict, low, high }: Worth): boolean {
  return verdict === 'unsure' && ((low ?? 0) > 0 || (high ?? 0) < 0);
}
