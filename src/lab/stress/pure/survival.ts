/** The Kaplan–Meier estimate of how long runs last, where some were ended before they died. */

import { type OpenEstimate, shareOf } from '../../statistics/intervals.ts';

export interface Lifetime {
  readonly seconds: number;
  /** If not, it is censored: it lived at least this long. */
  readonly died: boolean;
}

/** The share alive from these seconds on, with its 95% interval. */
export interface SurvivalPoint {
  readonly seconds: number;
  readonly survival: number;
  readonly low: number;
  readonly high: number;
  /** Alive until this moment, and dead at it. */
  readonly atRisk: number;
  readonly died: number;
}

/** A product of fractions may miss one half by a rounding. */
const HALF = 0.5 + 1e-9;

/**
 * It starts at 0 s, and has a point for each moment of death. The interval is the exact one for a share, of as many runs as
 * would give Greenwood's variance. While no run has been censored, that is all of them. There must be a lifetime.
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

/** When the curve, and each edge of its interval, first falls to a half. Each is null if the runs do not show it. */
export function medianSurvival(curve: readonly SurvivalPoint[]): OpenEstimate {
  const reachesHalf = (line: 'survival' | 'low' | 'high') =>
    curve.find((point) => point[line] <= HALF)?.seconds ?? null;
  // Under six runs, the low edge starts below a half, and so bounds nothing.
  return { estimate: reachesHalf('survival'), low: reachesHalf('low') || null, high: reachesHalf('high') };
}
