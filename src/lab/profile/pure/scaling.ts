/** Works out how a frame's cost grows with one parameter, from a measurement of each of its values. */

import { mean, sum } from '../../statistics/averages.ts';
import { type Estimate, meanOf, type OpenEstimate } from '../../statistics/intervals.ts';
import { type FrameFigures, passMsByRound, type Round } from './frame-figures.ts';

export interface PassCost {
  readonly name: string;
  /** The count that the cost is set against. It is null if neither count changed enough. */
  readonly per: 'sprite' | 'pixel' | null;
  /** What one more sprite or pixel costs. */
  readonly nanoseconds: Estimate | null;
}

export interface ScalePoint {
  /** The value as a number, which for a size is its pixels. It is null for a word. */
  readonly amount: number | null;
  readonly figures: FrameFigures;
  readonly rounds: readonly Round[];
}

/** A slope is given only if the largest count is this many times the smallest count. */
const MIN_SPREAD = 1.5;
const NANOSECONDS_PER_MS = 1e6;
/** These parameters change a sprite's pixels. Any change in the number of sprites is a side effect. */
const RESOLUTION_PARAMETERS = ['size', 'pixelRatio'];

/** Each round gives its own slope, so the interval comes from how the slopes vary. */
export function passCostsOf(parameter: string, points: readonly ScalePoint[]): PassCost[] {
  const names = new Set(points.toReversed().flatMap(({ figures }) => figures.passes.map(({ name }) => name)));
  return [...names].map((name) => {
    const samples = points.flatMap(({ figures, rounds }) =>
      figures.passes
        .filter((pass) => pass.name === name)
        .map((pass) => ({ pass, ms: passMsByRound(rounds, name) })),
    );
    const counts = {
      sprite: samples.map(({ pass }) => pass.sprites),
      pixel: samples.map(({ pass }) => pass.pixels ?? Number.NaN),
    };
    const units = RESOLUTION_PARAMETERS.includes(parameter)
      ? (['pixel'] as const)
      : (['sprite', 'pixel'] as const);
    const per = units.find((unit) => Math.max(...counts[unit]) > MIN_SPREAD * Math.min(...counts[unit]));
    if (!per) return { name, per: null, nanoseconds: null };
    const slopes = points[0].rounds.map((_, round) =>
      slopeOf(
        counts[per],
        samples.map(({ ms }) => (ms[round] ?? 0) * NANOSECONDS_PER_MS),
      ),
    );
    return { name, per, nanoseconds: meanOf(slopes) };
  });
}

/**
 * The amount at which the mean frame first passes the budget, on straight lines between the points. Nothing is
 * extrapolated, so an end that lies outside the measured amounts is null. Returns null if a value is a word.
 */
export function budgetCrossingOf(points: readonly ScalePoint[], budgetMs: number): OpenEstimate | null {
  const rows = points.flatMap(({ amount, figures: { frameMs } }) =>
    amount === null ? [] : { amount, mean: frameMs.mean, ...frameMs.intervals.mean },
  );
  if (rows.length < points.length) return null;
  rows.sort((a, b) => a.amount - b.amount);
  // Some parameters cost less as they grow, such as `spawnInterval`. The search starts from the cheap end.
  if (rows[0].mean > rows[rows.length - 1].mean) rows.reverse();
  const crossingOf = (line: 'mean' | 'low' | 'high') => {
    const times = rows.map((row) => row[line] ?? Number.NaN);
    const over = times.findIndex((ms) => ms > budgetMs);
    if (over < 1) return null;
    const share = (budgetMs - times[over - 1]) / (times[over] - times[over - 1]);
    return rows[over - 1].amount + share * (rows[over].amount - rows[over - 1].amount);
  };
  const ends = [crossingOf('high'), crossingOf('low')];
  const [low, high] = rows[0].amount < rows[1].amount ? ends : ends.reverse();
  return { estimate: crossingOf('mean'), low, high };
}

/** The slope of the least-squares line. */
function slopeOf(xs: readonly number[], ys: readonly number[]): number {
  const middle = mean(xs);
  return sum(xs.map((x, index) => (x - middle) * ys[index])) / sum(xs.map((x) => (x - middle) ** 2));
}
