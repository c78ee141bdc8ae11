/** Decides whether side B is faster or slower than side A, from rounds in which the two sides took turns. */

import { mean, sum } from '../../statistics/averages.ts';
import {
  confidenceAmong,
  difference,
  type Estimate,
  endsOf,
  percentChange,
} from '../../statistics/intervals.ts';
import {
  type FrameFigures,
  figuresOf,
  frameSamples,
  partSamples,
  passMsByRound,
  type Round,
} from './frame-figures.ts';

export const VERDICTS = ['faster', 'slower', 'unsure'] as const;
export const GROUPS = ['simulation', 'drawing', 'gpu'] as const;

export type Group = (typeof GROUPS)[number];

export interface Change {
  readonly verdict: (typeof VERDICTS)[number];
  /** The change as a percentage of A's time. It is null if A's time is zero. */
  readonly percent: Estimate | null;
  /** The mean milliseconds in a frame, on side A and on side B. */
  readonly aMs: number;
  readonly bMs: number;
}

interface PartChange extends Change {
  readonly name: string;
  readonly group: Group;
}

export interface Comparison extends Change {
  readonly rounds: number;
  /** The sums of the parts in each group. */
  readonly groups: Readonly<Record<Group, Change>>;
  /** Each pass and each part on the CPU, with the largest change first. */
  readonly parts: readonly PartChange[];
}

/**
 * Unless the number of rounds is given, the result is checked after each of these numbers of rounds. Each
 * check is a "look", and the last look ends the comparison.
 */
export const LOOKS = [4, 6, 10];
/** Each look is another chance of a false verdict, so the 5% chance of error is divided among the looks. */
export const CONFIDENCE_AT_A_LOOK = confidenceAmong(LOOKS.length);
/** More rounds are not worth playing once the interval reaches no further than this from its estimate. */
const PRECISE_PERCENT = 2;

/** What is compared. Each member gives its change at the confidence that it is asked for. */
export interface Contrasts {
  frame(confidence: number): Change;
  group(group: Group, confidence: number): Change;
  readonly parts: readonly { name: string; group: Group; change(confidence: number): Change }[];
}

/**
 * Every verdict is a chance of error. So the groups share one allowance for error among them, and the parts
 * share another.
 */
export function comparisonOf(
  { frame, group, parts }: Contrasts,
  rounds: number,
  confidence: number,
): Comparison {
  const changeOfGroup = (name: Group) => group(name, confidenceAmong(GROUPS.length, confidence));
  const sizeOf = ({ aMs, bMs }: Change) => Math.abs(bMs - aMs);
  return {
    ...frame(confidence),
    rounds,
    groups: {
      simulation: changeOfGroup('simulation'),
      drawing: changeOfGroup('drawing'),
      gpu: changeOfGroup('gpu'),
    },
    parts: parts
      .map(({ change, ...part }) => ({ ...part, ...change(confidenceAmong(parts.length, confidence)) }))
      .sort((first, second) => sizeOf(second) - sizeOf(first)),
  };
}

/** Both sides must have the same number of rounds, and each round must have a frame. */
export function compare(a: readonly Round[], b: readonly Round[], confidence: number): Comparison {
  const meansOf = (samples: number[][]) => samples.map((round) => mean(round));
  const rows = partsIn([figuresOf(a), figuresOf(b)]).map(({ name, group }) => ({
    name,
    group,
    sides: [a, b].map((rounds) =>
      group === 'gpu' ? passMsByRound(rounds, name).map((ms) => ms ?? 0) : meansOf(partSamples(rounds, name)),
    ),
  }));
  const totalsOf = (wanted: Group, side: number) =>
    a.map((_, round) => sum(rows.map(({ group, sides }) => (group === wanted ? sides[side][round] : 0))));
  const contrasts: Contrasts = {
    frame: (level) => pairedChange([a, b].map(frameSamples).map(meansOf), level),
    group: (group, level) => pairedChange([totalsOf(group, 0), totalsOf(group, 1)], level),
    parts: rows.map(({ sides, ...part }) => ({ ...part, change: (level) => pairedChange(sides, level) })),
  };
  return comparisonOf(contrasts, a.length, confidence);
}

/** Each part on the CPU and each pass that any of the sides has. */
export function partsIn(sides: readonly FrameFigures[]): { name: string; group: Group }[] {
  const cpuParts = new Map(
    sides.flatMap(({ parts }) => parts.map(({ name, group }) => [name, group] as const)),
  );
  const passes = new Set(sides.flatMap((side) => side.passes.map(({ name }) => name)));
  return [
    ...[...cpuParts].map(([name, group]) => ({ name, group })),
    ...[...passes].map((name) => ({ name, group: 'gpu' as const })),
  ];
}

/**
 * Whether the interval lies wholly on one side of `thresholdPercent`, or is already narrow enough. An open end
 * means that a stall has distorted the estimate, and more rounds will dilute that stall.
 */
export function isSettled({ percent }: Change, thresholdPercent = 0): boolean {
  const { low, high } = endsOf(percent);
  if (!Number.isFinite(high)) return false;
  return low > thresholdPercent || high < thresholdPercent || high - low <= 2 * PRECISE_PERCENT;
}

/** `gapMs` is B's time minus A's time. */
export function changeOf(aMs: number, bMs: number, gapMs: Estimate, percent: Estimate | null): Change {
  const verdict = (gapMs.low ?? 0) > 0 ? 'slower' : (gapMs.high ?? 0) < 0 ? 'faster' : 'unsure';
  // Ablation's noise can put a cheap pass below zero.
  return { verdict, percent, aMs: Math.max(0, aMs), bMs: Math.max(0, bMs) };
}

function pairedChange([a, b]: readonly number[][], confidence: number): Change {
  const change = changeOf(mean(a), mean(b), difference(a, b, confidence), percentChange(a, b, confidence));
  // Work that one side does in every round, and the other side never does, differs beyond doubt.
  const isOnlyIn = (some: number[], none: number[]) =>
    some.length > 1 && some.every((ms) => ms > 0) && none.every((ms) => ms === 0);
  return { ...change, verdict: isOnlyIn(a, b) ? 'faster' : isOnlyIn(b, a) ? 'slower' : change.verdict };
}
