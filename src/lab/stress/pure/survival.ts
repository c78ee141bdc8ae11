/** The Kaplan–Meier estimate of how long runs last. It allows for runs that were stopped while alive. */

import { type OpenEstimate, shareOf } from '../../statistics/intervals.ts';

export interface Lifetime {
  readonly seconds: number;
  /** False for a censored run, which lived at least this long. */
  readonly died: boolean;
}

/** The share of runs alive from `seconds` on, with its 95% interval. */
export interface SurvivalPoint {
  readonly seconds: number;
  readonly survival: number;
  readonly low: number;
  readonly high: number;
  /** The number of runs alive until this moment. `died` of them die at this moment. */
  readonly atRisk: number;
  readonly died: number;
}

/** A product of fractions may miss one half by a rounding error. */
const HALF = 0.5 + 1e-9;

/**
 * The curve starts at 0 s and has a point for each moment of death. Each interval is the exact one for a
 * share, taken over the number of runs that would give Greenwood's variance. Until a run is censored, that
 * number is all the runs. There must be at least one lifetime.
 */
export function survivalCurve(lifetimes: readonly Lifetime[]): SurvivalPoint[] {
  const sorted = lifetimes.toSorted((a, b) => a.seconds - b.seconds);
  let survival = 1;
  let greenwoodSum = 0;
  let effectiveRuns = sorted.length;
  const pointAt = (seconds: number, atRisk: number, died: number) => {
    const { low, high } = shareOf(survival * effectiveRuns, effectiveRuns);
    return { seconds, survival, low, high, atRisk, died };
  };

  const curve = [pointAt(0, sorted.length, 0)];
  for (let next = 0; next < sorted.length; ) {
    const { seconds } = sorted[next];
    const atRisk = sorted.length - next;
    let died = 0;
    for (; sorted[next]?.seconds === seconds; next++) died += Number(sorted[next].died);
    if (died === 0) continue;
    survival *= 1 - died / atRisk;
    if (survival > 0) {
      greenwoodSum += died / (atRisk * (atRisk - died));
      effectiveRuns = (1 - survival) / (survival * greenwoodSum);
    }
    curve.push(pointAt(seconds, atRisk, died));
  }
  return curve;
}

/** When the curve and each edge of its interval first fall to one half, or null if that never happens. */
export function medianSurvival(curve: readonly SurvivalPoint[]): OpenEstimate {
  const reachesHalf = (line: 'survival' | 'low' | 'high') =>
    curve.find((point) => point[line] <= HALF)?.seconds ?? null;
  // With fewer than six runs, the low edge starts below one half and gives no bound.
  return { estimate: reachesHalf('survival'), low: reachesHalf('low') || null, high: reachesHalf('high') };
}
