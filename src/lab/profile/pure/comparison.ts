/** Whether side B is faster or slower than side A, from rounds in which the two took turns. */

import type { CpuGroup } from '../../../engine/profile/frame-record.ts';
import { mean, sum } from '../../statistics/averages.ts';
import { CONFIDENCE, difference, type Estimate, percentChange } from '../../statistics/intervals.ts';
import { figuresOf, frameSamples, partSamples, passMsByRound, type Round } from './frame-figures.ts';

/** Said of B. */
export type Verdict = 'faster' | 'slower' | 'unsure';

export interface Change {
  readonly verdict: Verdict;
  /** Null where A spends no time on it. */
  readonly percent: Estimate | null;
  /** Means for a frame. */
  readonly aMs: number;
  readonly bMs: number;
}

export interface PartChange extends Change {
  readonly name: string;
  readonly group: CpuGroup | 'gpu';
}

export interface Comparison extends Change {
  readonly rounds: number;
  /** The sums of the parts in each group. */
  readonly groups: Readonly<Record<PartChange['group'], Change>>;
  /** Each pass and each part on the CPU, the largest change first. */
  readonly parts: readonly PartChange[];
}

/** With no number of rounds given, the result is looked at after these, and the last look ends it. */
export const LOOKS = [4, 6, 10];
/** Each look is one more chance of a false verdict, so the looks share the 5% between them. */
export const CONFIDENCE_AT_A_LOOK = 1 - (1 - CONFIDENCE) / LOOKS.length;
/** An interval that reaches no further than this from its estimate will not be worth more rounds. */
const PRECISE_PERCENT = 2;

/** Both sides have the same number of rounds, and each round has a frame. */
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

/** Whether more rounds could still tell on which side of `thresholdPercent` B lies. */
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
