/** Confidence intervals. Timings use whole rounds, because neighbouring frames are not independent. */

import jStat from 'jstat';
import { mean, sum } from './averages.ts';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A value with its interval. The ends are null if the samples are too few or too varied to bound it. */
export interface Estimate {
  readonly estimate: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** An estimate whose value may be unknown too. */
export interface OpenEstimate extends Omit<Estimate, 'estimate'> {
  readonly estimate: number | null;
}

export const CONFIDENCE = 0.95;

/**
 * The confidence that each of several claims needs, so that all hold together with `overall` (Bonferroni).
 */
export function confidenceAmong(claims: number, overall = CONFIDENCE): number {
  return 1 - (1 - overall) / claims;
}

/** The Clopper–Pearson interval for independent trials. The counts may be fractions. */
export function shareOf(successes: number, trials: number, confidence = CONFIDENCE): Estimate & Interval {
  const tail = (1 - confidence) / 2;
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

/** Student's interval around an estimate. A residual is one sample's difference from the estimate. */
function intervalAround(estimate: number, residuals: readonly number[], confidence: number): Estimate {
  const count = residuals.length;
  if (count < 2) return { estimate, low: null, high: null };
  const variance = sum(residuals.map((residual) => residual * residual)) / (count - 1);
  const halfWidth = studentQuantile(confidence, count) * Math.sqrt(variance / count);
  return { estimate, low: estimate - halfWidth, high: estimate + halfWidth };
}

/**
 * Estimates a statistic by sectioning. The estimate is taken over all the samples, and its interval comes
 * from how the statistic varies between rounds. A mean of each round's own percentile would be biased. There
 * must be at least one sample.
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
 * How much greater B is than A, in percent. Each list has one value for each round, and pairing them cancels
 * whatever slowed both sides of a round. The interval is Fieller's for a ratio of means, so it excludes 0
 * exactly when the interval of `difference` does. Returns null if A's mean is not positive.
 */
export function percentChange(
  a: readonly number[],
  b: readonly number[],
  confidence = CONFIDENCE,
): Estimate | null {
  const meanOfA = mean(a);
  if (meanOfA <= 0) return null;
  const meanOfB = mean(b);
  // A time cannot fall by more than 100%.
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

/** The mean of B minus A, paired by round as in `percentChange`. */
export function difference(a: readonly number[], b: readonly number[], confidence = CONFIDENCE): Estimate {
  return meanOf(
    a.map((value, round) => b[round] - value),
    confidence,
  );
}

/** The mean of independent samples, with Student's interval. There must be at least one sample. */
export function meanOf(samples: readonly number[], confidence = CONFIDENCE): Estimate {
  const estimate = mean(samples);
  return intervalAround(
    estimate,
    samples.map((value) => value - estimate),
    confidence,
  );
}
