/** Confidence intervals for timings, whose neighbouring samples are not independent and whose rounds are. */

import jStat from 'jstat';
import { mean, sum } from 'simple-statistics';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The interval's ends are null where there is only one round to judge by. */
export interface Estimate {
  readonly estimate: number;
  readonly low: number | null;
  readonly high: number | null;
}

export const CONFIDENCE = 0.95;

/** Student's interval around a value, from each round's departure from it. */
function intervalAround(estimate: number, departures: readonly number[], confidence: number): Estimate {
  const count = departures.length;
  if (count < 2) return { estimate, low: null, high: null };
  const variance = sum(departures.map((departure) => departure * departure)) / (count - 1);
  const reach = jStat.studentt.inv((1 + confidence) / 2, count - 1) * Math.sqrt(variance / count);
  return { estimate, low: estimate - reach, high: estimate + reach };
}

/**
 * Sectioning: the statistic is taken over all the samples, and its interval comes from how it varies between rounds.
 * Unlike a mean of the rounds' own values, that leaves a percentile unbiased. There must be a sample.
 */
export function estimateOverRounds(
  rounds: readonly (readonly number[])[],
  statistic: (samples: number[]) => number = mean,
): Estimate {
  const estimate = statistic(rounds.flat());
  const departures = rounds
    .filter(({ length }) => length > 0)
    .map((round) => statistic([...round]) - estimate);
  return intervalAround(estimate, departures, CONFIDENCE);
}

/**
 * How much greater B is than A, in percent, from one value of each for every round. Pairing cancels whatever slowed
 * both sides of a round. The interval is the delta method's for a ratio of means. Null where A is nothing.
 */
export function percentChange(
  a: readonly number[],
  b: readonly number[],
  confidence = CONFIDENCE,
): Estimate | null {
  const meanOfA = mean([...a]);
  if (meanOfA <= 0) return null;
  const ratio = mean([...b]) / meanOfA;
  const departures = a.map((value, round) => (100 * (b[round] - ratio * value)) / meanOfA);
  const { estimate, low, high } = intervalAround(100 * (ratio - 1), departures, confidence);
  // No time can fall by more than all of it.
  const bounded = (percent: number) => Math.max(-100, percent);
  return { estimate: bounded(estimate), low: low && bounded(low), high: high && bounded(high) };
}

/** B less A, paired as `percentChange` is. */
export function difference(a: readonly number[], b: readonly number[], confidence = CONFIDENCE): Estimate {
  const differences = a.map((value, round) => b[round] - value);
  const estimate = mean(differences);
  return intervalAround(
    estimate,
    differences.map((value) => value - estimate),
    confidence,
  );
}
