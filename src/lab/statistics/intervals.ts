/** Confidence intervals. Timings use whole rounds, because neighbouring frames are not independent. */

import jStat from 'jstat';
import { mean, sum } from './averages.ts';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A value with its interval. An end is null if the samples are too few or too varied to bound that side. */
export interface Estimate {
  readonly estimate: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** An estimate whose value may be unknown too. */
export interface OpenEstimate extends Omit<Estimate, 'estimate'> {
  readonly estimate: number | null;
}

/** The ends of an interval as numbers that can be compared with a limit. An open end is infinite. */
export function endsOf(estimate: OpenEstimate | null): Interval {
  return {
    low: estimate?.low ?? Number.NEGATIVE_INFINITY,
    high: estimate?.high ?? Number.POSITIVE_INFINITY,
  };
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
 * only when the interval of `difference` does. Returns null if A's mean is not positive.
 */
export function percentChange(
  a: readonly number[],
  b: readonly number[],
  confidence = CONFIDENCE,
): Estimate | null {
  const covarianceOf = (x: readonly number[], y: readonly number[]) => jStat.covariance(x, y) / a.length;
  const covariances = { aa: covarianceOf(a, a), ab: covarianceOf(a, b), bb: covarianceOf(b, b) };
  return fieller(mean(a), mean(b), covariances, a.length < 2 ? null : studentQuantile(confidence, a.length));
}

/** `covariances` belong to the two means. Without a quantile `t`, there is no interval. */
function fieller(
  meanOfA: number,
  meanOfB: number,
  covariances: Record<'aa' | 'ab' | 'bb', number>,
  t: number | null,
): Estimate | null {
  if (meanOfA <= 0) return null;
  // A time cannot fall by more than 100%.
  const percentOf = (ratio: number) => Math.max(-100, 100 * (ratio - 1));
  const unbounded = { estimate: percentOf(meanOfB / meanOfA), low: null, high: null };
  if (t === null) return unbounded;

  // The ends are the roots in r of (b − r·a)² = t²·variance(b − r·a).
  const aa = meanOfA * meanOfA - t * t * covariances.aa;
  const ab = meanOfA * meanOfB - t * t * covariances.ab;
  const bb = meanOfB * meanOfB - t * t * covariances.bb;
  const root = Math.sqrt(Math.max(0, ab * ab - aa * bb));
  const low = percentOf((ab - root) / aa);
  if (aa > 0) return { ...unbounded, low, high: percentOf((ab + root) / aa) };
  // A's mean may be near zero, as after one long stall, so the ratio has no upper end. The ratio still has a
  // lower end if B's mean is clearly positive, because the other root is then negative.
  return aa < 0 && bb > 0 && meanOfB > 0 ? { ...unbounded, low } : unbounded;
}

/** A mean of `count` independent samples. `error` is its standard error, or null if that is not known. */
export interface Mean {
  readonly estimate: number;
  readonly error: number | null;
  readonly count: number;
}

/** Recovers a mean's standard error from the upper end of its 95% interval. */
export function meanFromInterval(estimate: number, high: number | null, count: number): Mean {
  const error = high === null || count < 2 ? null : (high - estimate) / studentQuantile(CONFIDENCE, count);
  return { estimate, error, count };
}

/** B minus A by Welch's method, and the same change in percent, for two means that are not paired. */
export function unpairedChange(
  a: Mean,
  b: Mean,
  confidence: number,
): { gap: Estimate; percent: Estimate | null } {
  const estimate = b.estimate - a.estimate;
  const [aa, bb] = [a, b].map(({ error }) => (error ?? 0) ** 2);
  const freedom = (aa + bb) ** 2 / (aa ** 2 / (a.count - 1) + bb ** 2 / (b.count - 1)) || 1;
  const t = a.error === null || b.error === null ? null : studentQuantile(confidence, freedom + 1);
  const endAt = (sign: number) => (t === null ? null : estimate + sign * t * Math.sqrt(aa + bb));
  return {
    gap: { estimate, low: endAt(-1), high: endAt(1) },
    percent: fieller(a.estimate, b.estimate, { aa, ab: 0, bb }, t),
  };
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
