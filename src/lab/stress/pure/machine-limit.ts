/** When the machine gives out and not the player: what a tick took at each population, and where that passed a budget. */

import { mean, median } from '../../statistics/averages.ts';
import { meanOf, type OpenEstimate } from '../../statistics/intervals.ts';
import type { Series } from './run-series.ts';

export interface MachineLimit {
  readonly budgetMs: number;
  /** Medians of the runs' samples, gathered by population. */
  readonly points: readonly { readonly enemies: number; readonly tickMs: number; readonly samples: number }[];
  /** Those whose ticks passed the budget while the player lived. */
  readonly runsOverBudget: number;
  /** How many were alive then. It is null if no run came to that, since a guess from small swarms is far out. */
  readonly enemiesAtBudget: OpenEstimate;
}

interface Load {
  readonly enemies: number;
  readonly tickMs: number;
}

interface Crossing {
  readonly enemies: number;
  /** The run was over the budget from its first sample, so fewer might be as well. */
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

/** A sample's time is a mean over the stretch before it, so it goes with the population in the middle of that. */
function loadsOf({ enemies, tickMs }: Series): Load[] {
  return tickMs.flatMap((ms, index) =>
    ms === null ? [] : [{ enemies: mean([enemies[index - 1], enemies[index]]), tickMs: ms }],
  );
}

/** Where, if anywhere, the budget was passed for two samples running. One slow sample may be another program's doing. */
function crossingOf(loads: readonly Load[], budgetMs: number): Crossing[] {
  const index = loads.findIndex((load, at) => load.tickMs > budgetMs && loads[at + 1]?.tickMs > budgetMs);
  if (index < 0) return [];
  const [before, over] = [loads[index - 1], loads[index]];
  if (!before) return [{ enemies: over.enemies, isFromStart: true }];
  const share = (budgetMs - before.tickMs) / (over.tickMs - before.tickMs);
  return [{ enemies: before.enemies + share * (over.enemies - before.enemies), isFromStart: false }];
}

/** If no run was seen to cross, there is only an upper end. */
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
