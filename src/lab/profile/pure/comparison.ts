/** Decides whether side B is faster or slower than side A, from rounds in which the two sides took turns. */

import type { CpuGroup } from '../../../engine/profile/frame-record.ts';
import { mean, sum } from '../../statistics/averages.ts';
import { CONFIDENCE, difference, type Estimate, percentChange } from '../../statistics/intervals.ts';
import { figuresOf, frameSamples, partSamples, passMsByRound, type Round } from './frame-figures.ts';

type Verdict = 'faster' | 'slower' | 'unsure';

export interface Change {
  readonly verdict: Verdict;
  /** The change as a percentage of A's time. It is null if A's time is zero. */
  readonly percent: Estimate | null;
  /** The mean milliseconds in a frame, on side A and on side B. */
  readonly aMs: number;
  readonly bMs: number;
}

interface PartChange extends Change {
  readonly name: string;
  readonly group: CpuGroup | 'gpu';
}

export interface Comparison extends Change {
  readonly rounds: number;
  /** The sums of the parts in each group. */
  readonly groups: Readonly<Record<PartChange['group'], Change>>;
  /** Each pass and each part on the CPU, with the largest change first. */
  readonly parts: readonly PartChange[];
}

/**
 * Unless the number of rounds is given, the result is checked after each of these numbers of rounds. Each
 * check is a "look", and the last look ends the comparison.
 */
export const LOOKS = [4, 6, 10];
/** Each look is another chance of a false verdict, so the 5% chance of error is divided among the looks. */
export const CONFIDENCE_AT_A_LOOK = 1 - (1 - CONFIDENCE) / LOOKS.length;
/** More rounds are not worth playing once the interval reaches no further than this from its estimate. */
const PRECISE_PERCENT = 2;

/** Both sides must have the same number of rounds, and each round must have a frame. */
export function compare(a: readonly Round[], b: readonly Round[], confidence: number): Comparison {
  const figures = [figuresOf(a), figuresOf(b)];
  const cpuParts = new Map(
    figures.flatMap(({ parts }) => parts.map(({ name, group }) => [name, group] as const)),
  );
  const passes = new Set(figures.flatMap((side) => side.passes.map(({ name }) => name)));
  const sidesOf = (samplesOf: (rounds: readonly Round[]) => number[][]) =>
    [a, b].map((rounds) => samplesOf(rounds).map((samples) => (samples.length > 0 ? mean(samples) : 0)));
  const rows = [
    ...[...cpuParts].map(([name, group]) => ({
      name,
      group,
      sides: sidesOf((rounds) => partSamples(rounds, name)),
    })),
    ...[...passes].map((name) => ({
      name,
      group: 'gpu' as const,
      sides: [a, b].map((rounds) => passMsByRound(rounds, name).map((ms) => ms ?? 0)),
    })),
  ];

  const changeOfGroup = (wanted: PartChange['group']) => {
    const members = rows.filter(({ group }) => group === wanted);
    const totals = (side: number) => a.map((_, round) => sum(members.map(({ sides }) => sides[side][round])));
    return changeOf([totals(0), totals(1)], confidence);
  };
  const sizeOf = ({ aMs, bMs }: Change) => Math.abs(bMs - aMs);
  return {
    ...changeOf(sidesOf(frameSamples), confidence),
    rounds: a.length,
    groups: {
      simulation: changeOfGroup('simulation'),
      drawing: changeOfGroup('drawing'),
      gpu: changeOfGroup('gpu'),
    },
    parts: rows
      .map(({ name, group, sides }) => ({ name, group, ...changeOf(sides, confidence) }))
      .sort((first, second) => sizeOf(second) - sizeOf(first)),
  };
}

/** Whether the interval lies wholly on one side of `thresholdPercent`, or is already narrow enough. */
export function isSettled({ percent }: Change, thresholdPercent = 0): boolean {
  if (!percent || percent.low === null || percent.high === null) return false;
  return (
    percent.low > thresholdPercent ||
    percent.high < thresholdPercent ||
    percent.high - percent.low <= 2 * PRECISE_PERCENT
  );
}

export function isShownSlowerBy({ percent }: Change, thresholdPercent: number): boolean {
  return (percent?.low ?? Number.NEGATIVE_INFINITY) > thresholdPercent;
}

function changeOf([a, b]: readonly number[][], confidence: number): Change {
  const percent = percentChange(a, b, confidence);
  const { low, high } = difference(a, b, confidence);
  const verdict = (low ?? 0) > 0 ? 'slower' : (high ?? 0) < 0 ? 'faster' : 'unsure';
  // Ablation's noise can put a cheap pass below zero.
  return { verdict, percent, aMs: Math.max(0, mean(a)), bMs: Math.max(0, mean(b)) };
}
