/** Confidence intervals. Neighbouring samples of a timing are not independent, and so its intervals are over rounds. */

import jStat from 'jstat';
import { mean, sum } from './averages.ts';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The interval's ends are null where the rounds are too few, or too unlike, to bound it. */
export interface Estimate {
  readonly estimate: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** Where even the value itself may be unknown. */
export interface OpenEstimate extends Omit<Estimate, 'estimate'> {
  readonly estimate: number | null;
}

export const CONFIDENCE = 0.95;

/** Clopper and Pearson's interval for a share of so many independent trials. Neither count need be whole. */
export function shareOf(successes: number, trials: number): Estimate & Interval {
  const tail = (1 - CONFIDENCE) / 2;
  const failures = trials - successes;
  return {
    estimate: successes / trials,
    low: successes > 0 ? jStat.beta.inv(tail, successes, failures + 1) : 0,
    high: failures > 0 ? jStat.beta.inv(1 - tail, successes + 1, failures) : 1,
  };
}

function studentQuantile(confidence: number, count: number): number {
  return jStat.studentt.inv((1 + confidence) / 2, count - 1);
}

/** Student's interval around a value, from each round's difference from it. */
function intervalAround(estimate: number, residuals: readonly number[], confidence: number): Estimate {
  const count = residuals.length;
  if (count < 2) return { estimate, low: null, high: null };
  const variance = sum(residuals.map((residual) => residual * residual)) / (count - 1);
  const halfWidth = studentQuantile(confidence, count) * Math.sqrt(variance / count);
  return { estimate, low: estimate - halfWidth, high: estimate + halfWidth };
}

/**
 * Sectioning: the statistic is taken over all the samples, and its interval comes from how it varies between rounds.
 * Unlike a mean of the rounds' own values, that leaves a percentile unbiased. There must be a sample.
 */
export function estimateOverRounds(
  rounds: readonly (readonly number[])[],
  statistic: (samples: readonly number[]) => number = mean,
): Estimate {
  const estimate = statistic(rounds.flat());
  const residuals = rounds.filter(({ length }) => length > 0).map((round) => statistic(round) - estimate);
  return intervalAround(estimate, residuals, CONFIDENCE);
}

/**
 * How much greater B is than A, in percent, from one value of each for every round. Pairing cancels whatever slowed
 * both sides of a round. The interval is Fieller's for a ratio of means, which leaves out 0 exactly when
 * that of `difference` does. Null where A is nothing.
 */
export function percentChange(
  a: readonly number[],
  b: readonly number[],
  confidence = CONFIDENCE,
): Estimate | null {
  const meanOfA = mean(a);
  if (meanOfA <= 0) return null;
  const meanOfB = mean(b);
  // No time can fall by more than all of it.
  const percentOf = (ratio: number) => Math.max(-100, 100 * (ratio - 1));
  const unbounded = { estimate: percentOf(meanOfB / meanOfA), low: null, high: null };
  if (a.length < 2) return unbounded;

  // The ends are the roots in r of mean(b − r·a)² = t²·variance(b − r·a) / n.
  const t = studentQuantile(confidence, a.length);
  const scale = (t * t) / a.length;
  const term = (x: readonly number[], y: readonly number[]) =>
    mean(x) * mean(y) - scale * jStat.covariance(x, y);
  const [aa, ab, bb] = [term(a, a), term(a, b), term(b, b)];
  if (aa <= 0) return unbounded;
  const root = Math.sqrt(Math.max(0, ab * ab - aa * bb));
  return { ...unbounded, low: percentOf((ab - root) / aa), high: percentOf((ab + root) / aa) };
}

/** B less A, paired as `percentChange` is. */
export function difference(a: readonly number[], b: readonly number[], confidence = CONFIDENCE): Estimate {
  return meanOf(
    a.map((value, round) => b[round] - value),
    confidence,
  );
}

/** Of independent samples, of which there must be one. */
export function meanOf(samples: readonly number[], confidence = CONFIDENCE): Estimate {
  const estimate = mean(samples);
  return intervalAround(
    estimate,
    samples.map((value) => value - estimate),
    confidence,
  );
}
