/** Finds the population at which the machine can no longer simulate a tick within a time budget. */

import { mean, median } from '../../statistics/averages.ts';
import type { OpenEstimate } from '../../statistics/intervals.ts';
import type { Run } from './run.ts';
import type { Series } from './run-series.ts';
import { type Lifetime, medianSurvival, survivalCurve } from './survival.ts';

export interface MachineLimit {
  readonly budgetMs: number;
  /** The median tick time at each population, over the samples of all runs. */
  readonly points: readonly { readonly enemies: number; readonly tickMs: number; readonly samples: number }[];
  /** The number of runs whose ticks exceeded the budget while the player was alive. */
  readonly runsOverBudget: number;
  /**
   * The number of enemies at which half the runs exceed the budget. The estimate is null if too few runs got
   * there, because extrapolating from small swarms is unreliable.
   */
  readonly enemiesAtBudget: OpenEstimate;
  /** The slowest single tick of any run. */
  readonly worstTickMs: number;
}

interface Load {
  readonly enemies: number;
  readonly tickMs: number;
}

interface Crossing {
  readonly enemies: number;
  /** The run was over the budget from its first sample, so a smaller swarm might be over it too. */
  readonly isFromStart: boolean;
}

const POINTS_PER_DOUBLING = 2;
/** A tick time counts as a hiccup if its cost for each enemy is this many times that of the sample before. */
const HICCUP_FACTOR = 2;

export function machineLimitOf(
  runs: readonly Pick<Run, 'series' | 'tickWorstMs'>[],
  budgetMs: number,
): MachineLimit {
  const bins = new Map<number, { enemies: number[]; tickMs: number[] }>();
  const crossings: Crossing[] = [];
  /** The largest population of each run that stayed within the budget. */
  const peaks: number[] = [];
  for (const { series } of runs) {
    const loads = loadsOf(series);
    const crossing = crossingOf(loads, budgetMs);
    if (crossing) crossings.push(crossing);
    else peaks.push(Math.max(0, ...loads.flatMap((load) => (load.tickMs > budgetMs ? [] : load.enemies))));
    for (const { enemies, tickMs } of loads.filter((load) => load.enemies >= 1)) {
      const key = Math.round(POINTS_PER_DOUBLING * Math.log2(enemies));
      const bin = bins.get(key) ?? { enemies: [], tickMs: [] };
      bins.set(key, bin);
      bin.enemies.push(enemies);
      bin.tickMs.push(tickMs);
    }
  }
  const points = [...bins.values()]
    .map((bin) => ({
      enemies: Math.round(median(bin.enemies)),
      tickMs: median(bin.tickMs),
      samples: bin.tickMs.length,
    }))
    .sort((a, b) => a.enemies - b.enemies);
  return {
    budgetMs,
    points,
    runsOverBudget: crossings.length,
    enemiesAtBudget: estimateOf(crossings, peaks),
    worstTickMs: runs.reduce((worst, { tickWorstMs }) => Math.max(worst, tickWorstMs), 0),
  };
}

/** A sample's tick time is a mean since the previous sample, so it is paired with their mean population. */
function loadsOf({ enemies, tickMs }: Series): Load[] {
  return tickMs.flatMap((ms, index) =>
    ms === null ? [] : [{ enemies: mean([enemies[index - 1], enemies[index]]), tickMs: ms }],
  );
}

/**
 * Finds the first two samples in a row over the budget, because another program can cause one slow sample.
 * A run's last sample has no successor, so it counts unless it looks like a hiccup.
 */
function crossingOf(loads: readonly Load[], budgetMs: number): Crossing | null {
  const isConfirmed = (at: number) =>
    at + 1 < loads.length ? loads[at + 1].tickMs > budgetMs : at === 0 || !isHiccup(loads[at - 1], loads[at]);
  const index = loads.findIndex((load, at) => load.tickMs > budgetMs && isConfirmed(at));
  if (index < 0) return null;
  const [before, over] = [loads[index - 1], loads[index]];
  if (!before) return { enemies: over.enemies, isFromStart: true };
  const share = (budgetMs - before.tickMs) / (over.tickMs - before.tickMs);
  return { enemies: before.enemies + share * (over.enemies - before.enemies), isFromStart: false };
}

function isHiccup(before: Load, load: Load): boolean {
  return load.tickMs * before.enemies > HICCUP_FACTOR * before.tickMs * load.enemies;
}

/**
 * The Kaplan–Meier median, with populations in the place of times. A run that stayed within the budget is
 * censored at its peak. A run that was slow from its start crossed somewhere below its first population, so
 * the median is taken for both extremes, and there is an estimate only if the two agree.
 */
function estimateOf(crossings: readonly Crossing[], peaks: readonly number[]): OpenEstimate {
  if (crossings.length === 0) return { estimate: null, low: null, high: null };
  const medianWith = (placeOf: (crossing: Crossing) => number) => {
    const crossed = crossings.map(
      (crossing): Lifetime => ({ seconds: Math.round(placeOf(crossing)), died: true }),
    );
    const first = crossed.reduce((least, { seconds }) => Math.min(least, seconds), Number.POSITIVE_INFINITY);
    // A run that ended below every crossing says nothing, and must not narrow the interval.
    const censored = peaks.filter((peak) => peak >= first).map((seconds) => ({ seconds, died: false }));
    return medianSurvival(survivalCurve([...crossed, ...censored]));
  };
  const least = medianWith(({ enemies, isFromStart }) => (isFromStart ? 0 : enemies));
  const most = medianWith(({ enemies }) => enemies);
  if (least.estimate === most.estimate) return { ...least, high: most.high };
  return { estimate: null, low: least.low, high: most.high ?? most.estimate };
}
