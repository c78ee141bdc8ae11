/** Finds the population at which the machine can no longer simulate a tick within a time budget. */

import { mean, median } from '../../statistics/averages.ts';
import { meanOf, type OpenEstimate } from '../../statistics/intervals.ts';
import type { Series } from './run-series.ts';

export interface MachineLimit {
  readonly budgetMs: number;
  /** The median tick time at each population, over the samples of all runs. */
  readonly points: readonly { readonly enemies: number; readonly tickMs: number; readonly samples: number }[];
  /** The number of runs whose ticks exceeded the budget while the player was alive. */
  readonly runsOverBudget: number;
  /**
   * The number of enemies alive when the budget was exceeded. It is null if no run got there, because
   * extrapolating from small swarms is unreliable.
   */
  readonly enemiesAtBudget: OpenEstimate;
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

export function machineLimitOf(allSeries: readonly Series[], budgetMs: number): MachineLimit {
  const bins = new Map<number, { enemies: number[]; tickMs: number[] }>();
  const crossings: Crossing[] = [];
  for (const series of allSeries) {
    const loads = loadsOf(series);
    crossings.push(...crossingOf(loads, budgetMs));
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
    enemiesAtBudget: estimateOf(crossings),
  };
}

/** A sample's tick time is a mean since the previous sample, so it is paired with their mean population. */
function loadsOf({ enemies, tickMs }: Series): Load[] {
  return tickMs.flatMap((ms, index) =>
    ms === null ? [] : [{ enemies: mean([enemies[index - 1], enemies[index]]), tickMs: ms }],
  );
}

/** Finds the first two samples in a row over the budget. Another program can cause one slow sample. */
function crossingOf(loads: readonly Load[], budgetMs: number): Crossing[] {
  const index = loads.findIndex((load, at) => load.tickMs > budgetMs && loads[at + 1]?.tickMs > budgetMs);
  if (index < 0) return [];
  const [before, over] = [loads[index - 1], loads[index]];
  if (!before) return [{ enemies: over.enemies, isFromStart: true }];
  const share = (budgetMs - before.tickMs) / (over.tickMs - before.tickMs);
  return [{ enemies: before.enemies + share * (over.enemies - before.enemies), isFromStart: false }];
}

/** If every slow run was slow from its start, the estimate has only an upper end. */
function estimateOf(crossings: readonly Crossing[]): OpenEstimate {
  const whole = (enemies: number | null) => (enemies === null ? null : Math.max(0, Math.round(enemies)));
  const seen = crossings.filter(({ isFromStart }) => !isFromStart).map(({ enemies }) => enemies);
  if (seen.length === 0) {
    const least = crossings.length > 0 ? Math.min(...crossings.map(({ enemies }) => enemies)) : null;
    return { estimate: null, low: null, high: whole(least) };
  }
  const { estimate, low, high } = meanOf(seen);
  return { estimate: whole(estimate), low: whole(low), high: whole(high) };
}
