/**
 * Measures how side B's runs differ from side A's on the same seeds, and judges the result against a gate.
 */

import { difference, endsOf, type OpenEstimate, percentChange } from '../../statistics/intervals.ts';
import { type Lives, livesOf } from './lives.ts';
import type { Run } from './run.ts';
import { MIN_PAIRS } from './worth.ts';

/** How a run ended. The first reports held no hashes. */
export type Ending = Pick<Run, 'outcome' | 'survivalSeconds' | 'level' | 'kills' | 'peakEnemies'> &
  Partial<Pick<Run, 'hash'>>;

export interface Sides {
  readonly label: string;
  readonly a: ReadonlyMap<number, Ending>;
  readonly b: ReadonlyMap<number, Ending>;
  /** Both sides play the same scene, so equal runs must have equal hashes. */
  readonly isSameScene: boolean;
}

interface Finding {
  /** The verdict is said of B. */
  readonly verdict: 'easier' | 'harder' | 'unchanged' | 'unsure';
  /** B's mean life minus A's. A run that reached the time limit counts as lasting exactly that long. */
  readonly seconds: OpenEstimate;
  /** The same change, as a percentage of A's mean life. */
  readonly percent: OpenEstimate;
  readonly pairs: number;
}

export interface Change extends Finding {
  readonly label: string;
  readonly equalRuns: number;
  readonly isSameScene: boolean;
  readonly a: Lives;
  readonly b: Lives;
}

/** The inherited fields repeat those of the leading change. */
export interface Comparison extends Finding {
  /** One change for each setting that has a pair of runs. */
  readonly changes: readonly Change[];
}

export interface ComparisonFields {
  readonly comparison: Comparison;
}

const UNKNOWN: OpenEstimate = { estimate: null, low: null, high: null };
const ZERO: OpenEstimate = { estimate: 0, low: 0, high: 0 };

/** Returns null if no seed has been finished on both sides. */
export function changeOf({ label, a, b, isSameScene }: Sides, confidence: number): Change | null {
  const seeds = [...a.keys()].filter((seed) => b.has(seed)).sort((first, second) => first - second);
  if (seeds.length === 0) return null;
  const [runsA, runsB] = [a, b].map((side) => seeds.flatMap((seed) => side.get(seed) ?? []));
  const pairs = seeds.length;
  const equalRuns = runsA.filter((run, index) => isEqual(run, runsB[index], isSameScene)).length;
  const counts = { label, pairs, equalRuns, isSameScene, a: livesOf(runsA), b: livesOf(runsB) };
  const hasDeaths = counts.a.died + counts.b.died > 0;
  // Two different scenes may play alike by chance, or only until the time limit.
  if (equalRuns === pairs && (isSameScene || (hasDeaths && pairs >= MIN_PAIRS)))
    return { verdict: 'unchanged', seconds: ZERO, percent: ZERO, ...counts };
  if (!hasDeaths) return { verdict: 'unsure', seconds: UNKNOWN, percent: UNKNOWN, ...counts };

  const [livesA, livesB] = [runsA, runsB].map((runs) => runs.map(({ survivalSeconds }) => survivalSeconds));
  const [seconds, percent] = [
    difference(livesA, livesB, confidence),
    percentChange(livesA, livesB, confidence) ?? UNKNOWN,
  ].map((estimate) => (pairs < MIN_PAIRS ? { ...estimate, low: null, high: null } : estimate));
  const verdict = (seconds.low ?? 0) > 0 ? 'easier' : (seconds.high ?? 0) < 0 ? 'harder' : 'unsure';
  return { verdict, seconds, percent, ...counts };
}

function isEqual(a: Ending, b: Ending, isSameScene: boolean): boolean {
  const figures = ['outcome', 'survivalSeconds', 'level', 'kills', 'peakEnemies'] as const;
  return figures.every((name) => a[name] === b[name]) && (!isSameScene || (a.hash ?? b.hash) === b.hash);
}

export function comparisonOf(found: readonly (Change | null)[]): Comparison {
  const changes = found.filter((change) => change !== null);
  if (changes.length === 0)
    return { verdict: 'unsure', seconds: UNKNOWN, percent: UNKNOWN, pairs: 0, changes };
  const { verdict, seconds, percent, pairs } = leadingChange(changes);
  return { verdict, seconds, percent, pairs, changes };
}

/**
 * The largest change that is shown to be real, or else the largest that may be. The list must not be empty.
 */
export function leadingChange(changes: readonly Change[]): Change {
  const rank = ({ verdict }: Change) => ({ easier: 2, harder: 2, unsure: 1, unchanged: 0 })[verdict];
  const size = ({ percent }: Change) => Math.abs(percent.estimate ?? 0);
  return changes.toSorted((a, b) => rank(b) - rank(a) || size(b) - size(a))[0];
}

export function reachedLimit({ a, b }: Change): boolean {
  return a.died + b.died === 0;
}

/** Where a change's interval lies against a limit in either direction. */
export function standingOf({ percent }: Change, maxPercent: number) {
  const { low, high } = endsOf(percent);
  if (low > maxPercent || high < -maxPercent) return 'over';
  if (!Number.isFinite(high)) return 'unmeasured';
  return low >= -maxPercent && high <= maxPercent ? 'within' : 'straddling';
}
