/** Sums up how long a set of runs lasted. */

import { mean } from '../../statistics/averages.ts';
import type { Estimate, Interval, OpenEstimate } from '../../statistics/intervals.ts';
import type { Run } from './run.ts';
import { medianSurvival, type SurvivalPoint, survivalCurve } from './survival.ts';

export interface Lives {
  readonly runs: number;
  readonly died: number;
  /** The share of runs that reached the time limit. */
  readonly survivalRate: Estimate & Interval;
  readonly medianSurvival: OpenEstimate;
  /** The mean survival. A run that reached the time limit counts as lasting exactly that long. */
  readonly meanSeconds: number;
  readonly curve: readonly SurvivalPoint[];
}

/** There must be at least one run. */
export function livesOf(runs: readonly Pick<Run, 'outcome' | 'survivalSeconds'>[]): Lives {
  const lifetimes = runs.map(({ survivalSeconds, outcome }) => ({
    seconds: survivalSeconds,
    died: outcome === 'died',
  }));
  const curve = survivalCurve(lifetimes);
  const { survival, low, high } = curve[curve.length - 1];
  return {
    runs: runs.length,
    died: lifetimes.filter(({ died }) => died).length,
    survivalRate: { estimate: survival, low, high },
    medianSurvival: medianSurvival(curve),
    meanSeconds: mean(lifetimes.map(({ seconds }) => seconds)),
    curve,
  };
}
