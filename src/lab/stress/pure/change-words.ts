/** The sentences, the table and the gate that both kinds of comparison share. */

import { sum } from '../../statistics/averages.ts';
import type { Finding } from '../../statistics/finding.ts';
import {
  type Cells,
  count,
  lifetimes,
  listed,
  NO_FIGURE,
  plural,
  range,
  share,
  signedPercent,
  signedSeconds,
} from '../../statistics/format.ts';
import { type OpenEstimate, shareOf } from '../../statistics/intervals.ts';
import { type Change, type ComparisonFields, leadingChange, reachedLimit, standingOf } from './change.ts';
import type { StressReport } from './report.ts';
import { intervalNote, MANY } from './words.ts';

type Report = StressReport & ComparisonFields;

export const CHANGE_WORDS: Record<Change['verdict'], string> = {
  easier: 'easier',
  harder: 'harder',
  unchanged: 'unchanged',
  unsure: 'cannot tell',
};

/** How a question speaks of its side B, and what it advises. */
export interface Wording {
  /** Completes "The game is harder", as "in this build" does. */
  readonly side: string;
  /** What to do about runs that reach the time limit, as a sentence. */
  readonly limitRemedy: string;
  /** What to do about a wide interval, as a sentence. */
  readonly seedRemedy: string;
}

export function changeAnswer({ comparison: { changes }, settings }: Report, wording: Wording): string {
  if (changes.length === 0) return 'No seed has been finished on both sides.';
  const { side } = wording;
  const change = leadingChange(changes);
  const { verdict, a, b, percent, pairs } = change;
  if (verdict === 'unchanged') {
    const runs = sum(changes.map((each) => each.pairs));
    return `The game is unchanged ${side}: ${runs === 1 ? 'the one pair of runs' : `all ${count(runs)} pairs of runs`} ended alike.`;
  }
  const where = changes.length > 1 ? ` at ${change.label}` : '';
  const others = changes.length > 1 ? ` ${tallyOf(changes)}` : '';
  const unsure = `Cannot tell whether the game is easier or harder ${side}`;
  if (reachedLimit(change))
    return `${unsure}, because every run${where} reached the limit of ${plural(settings.minutes, 'minute')} on both sides. ${wording.limitRemedy}${others}`;
  const amount =
    percent.estimate === null
      ? ''
      : `, which is ${signedPercent(percent.estimate)}${intervalNote(percent, signedPercent)}`;
  const means = `On ${plural(pairs, 'seed')}${where}, the mean life went from ${lifetimes(a.meanSeconds, b.meanSeconds).join(' to ')}${amount}.`;
  if (verdict === 'unsure') return `${unsure}. ${means}${others}`;
  const opposite = verdict === 'easier' ? 'harder' : 'easier';
  const extent = changes.some((each) => each.verdict === opposite)
    ? ` at some settings, and ${opposite} at others`
    : changes.every((each) => each.verdict === verdict)
      ? ''
      : ' at some settings';
  return `The game is ${verdict} ${side}${extent}. ${means}${others}`;
}

function tallyOf(changes: readonly Change[]): string {
  const words = { harder: 'harder', easier: 'easier', unchanged: 'unchanged', unsure: 'undecided' };
  const counts = Object.entries(words).flatMap(([verdict, word]) => {
    const { length } = changes.filter((change) => change.verdict === verdict);
    return length > 0 ? `${count(length)} ${length === 1 ? 'is' : 'are'} ${word}` : [];
  });
  if (counts.length === 1)
    return `The verdict is the same at ${changes.length === 2 ? 'both' : `all ${count(changes.length)}`} settings.`;
  return `Of ${count(changes.length)} settings, ${listed(counts)}.`;
}

export function changeNotes(
  { comparison: { changes, verdict }, complete }: Report,
  wording: Wording,
): string[] {
  const notes: string[] = [];
  const measured = changes.filter((change) => change.verdict !== 'unchanged' && !reachedLimit(change));
  const runs = 2 * sum(measured.map(({ pairs }) => pairs));
  const censored = runs - sum(measured.map(({ a, b }) => a.died + b.died));
  if (censored > MANY * runs)
    notes.push(
      `${share(censored / runs)} of the compared runs reached the time limit, so the change may be larger than it shows. ${wording.limitRemedy}`,
    );
  if (changes.length > 0 && changes.every((change) => change.verdict === 'unchanged' && reachedLimit(change)))
    notes.push(
      `Every run reached the time limit, so the verdict covers only that time. ${wording.limitRemedy}`,
    );
  const alike = changes.filter((change) => change.verdict === 'unchanged' && !change.isSameScene);
  if (alike.length > 0) {
    const fewest = Math.min(...alike.map(({ pairs }) => pairs));
    notes.push(
      `Other seeds may still differ. With 95% confidence, at most ${share(shareOf(0, fewest).high)} of all seeds do.`,
    );
  }
  if (complete && verdict === 'unsure' && measured.length > 0) notes.push(wording.seedRemedy);
  return notes;
}

export function changeCells({ comparison }: Report): Cells {
  const cellsOf = (change: OpenEstimate, write: (value: number) => string) => [
    change.estimate === null ? NO_FIGURE : write(change.estimate),
    range(change, write),
  ];
  return [
    ['setting', 'seeds', 'mean A', 'mean B', 'change, s', '95%', 'change', '95%', 'verdict'],
    ...comparison.changes.map(({ label, pairs, a, b, seconds, percent, verdict }) => [
      label,
      count(pairs),
      ...lifetimes(a.meanSeconds, b.meanSeconds),
      ...(verdict === 'unchanged'
        ? ['0', NO_FIGURE, '0%', NO_FIGURE]
        : [...cellsOf(seconds, signedSeconds), ...cellsOf(percent, signedPercent)]),
      CHANGE_WORDS[verdict],
    ]),
  ];
}

/** Each setting whose change is not clearly within the limit has a finding. */
export function changeGate(
  { comparison: { changes } }: Report,
  maxPercent: number,
  wording: Wording,
): Finding[] {
  return changes.flatMap((change): Finding[] => {
    const changed = `at ${change.label}, survival changed by ${range(change.percent, signedPercent)}`;
    switch (standingOf(change, maxPercent)) {
      case 'over':
        return [{ kind: 'failed', text: `${changed}, and ${maxPercent}% is allowed.` }];
      case 'unmeasured':
        return [{ kind: 'error', text: `at ${change.label}, ${whyUnmeasured(change, wording)}` }];
      case 'straddling': {
        const text = `${changed}, which may be more than the ${maxPercent}% allowed. ${wording.seedRemedy}`;
        return [{ kind: 'warning', text }];
      }
      default:
        return [];
    }
  });
}

function whyUnmeasured(change: Change, { limitRemedy, seedRemedy }: Wording): string {
  if (reachedLimit(change)) return `the change has no interval, because no run died. ${limitRemedy}`;
  const fault =
    change.percent.low === null ? 'the change has no interval' : 'the change’s interval has no upper end';
  return `${fault} on ${plural(change.pairs, 'seed')}. ${seedRemedy}`;
}
