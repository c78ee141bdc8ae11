/** Puts a sweep's findings into sentences. The terminal, the lab and the HTML report share them. */

import { UPGRADE_IDS } from '../../../games/crypt/rules/data.ts';
import { count, figure, lifetime, ms, plural, range, share, signedSeconds } from '../../statistics/format.ts';
import type { OpenEstimate } from '../../statistics/intervals.ts';
import type { Breakpoint } from './breakpoint-search.ts';
import type { CardValue, Worth } from './card-values.ts';
import type { MachineLimit } from './machine-limit.ts';
import type { Group, StressReport } from './report.ts';
import type { Build } from './run.ts';

export const VERDICT_WORDS: Record<Worth['verdict'], string> = {
  helps: 'helps',
  hurts: 'hurts',
  unsure: 'cannot tell',
};

/** A note is added when it applies to more than this share of the runs. */
const MANY = 0.1;
/** A newly spawned enemy needs at least this long to reach the player. */
const ARRIVAL_SECONDS = 4;

export function buildText(build: Build): string {
  return UPGRADE_IDS.flatMap((id) => (build[id] > 0 ? `${build[id]} ${id}` : [])).join(', ') || 'no cards';
}

export function answerOf(report: StressReport): string {
  const { breakpoint, cardValues, contrast, groups, runs } = report;
  if (runs.length === 0) return 'No run has finished.';
  const limit = limitOf(report);
  if (breakpoint) return breakpointAnswer(breakpoint, report);
  if (groups.every(({ died }) => died === 0)) {
    const nobodyDied = `None of ${plural(runs.length, 'run')} died ${limit}`;
    return cardValues
      ? `Cannot tell what any card is worth. ${nobodyDied}; try a shorter interval.`
      : `${nobodyDied}.`;
  }
  if (cardValues) return cardAnswer(cardValues, groups[0]);
  if (!contrast) return `${outcomeOf(groups[0], limit)}.`;
  const [hardest, easiest] = [groups[contrast.hardest], groups[contrast.easiest]];
  const both = `At ${hardest.label}, ${outcomeOf(hardest, limit)}. At ${easiest.label}, ${outcomeOf(easiest)}.`;
  return contrast.verdict === 'helps'
    ? both
    : `Cannot tell the settings apart on ${plural(contrast.pairs, 'seed')}. ${both}`;
}

export function notesOf({ complete, breakpoint, cardValues, groups, runs }: StressReport): string[] {
  const notes: string[] = [];
  if (!complete)
    notes.push(
      `This report covers only the ${plural(runs.length, 'run')} that had finished. Short runs finish first.`,
    );
  if (complete && breakpoint && !breakpoint.isSettled)
    notes.push('The search ran out of seeds before it had settled. Give it more seeds.');
  const censored = runs.filter(({ outcome }) => outcome === 'survived').length;
  if (cardValues && censored < runs.length && censored > MANY * runs.length)
    notes.push(
      `${share(censored / runs.length)} of the runs reached the time limit, so a card may be worth more than it shows. Give more minutes.`,
    );
  const early = runs.filter(
    ({ outcome, survivalSeconds, group }) =>
      outcome === 'died' && survivalSeconds < ARRIVAL_SECONDS && groups[group].knobs.minute > 0,
  );
  if (early.length > MANY * runs.length)
    notes.push(
      `${count(early.length)} of ${count(runs.length)} runs died within ${ARRIVAL_SECONDS} s, in the crowd that was already there at the start. Those runs say nothing about the spawn rate. A weaker bot needs an earlier start.`,
    );
  if (groups.some(({ knobs }) => knobs.invulnerable))
    notes.push('An invulnerable player cannot die, so those runs measure only the machine.');
  return notes;
}

export function machineSentence({ budgetMs, points, runsOverBudget, enemiesAtBudget }: MachineLimit): string {
  const budget = `the budget of ${budgetMs} ms`;
  const { estimate, high } = enemiesAtBudget;
  if (runsOverBudget > 0) {
    const where =
      estimate === null
        ? `from the start, with ${count(high)} enemies`
        : `at ${count(estimate)} enemies${intervalNote(enemiesAtBudget, count)}`;
    return `The machine gave out before the player in ${plural(runsOverBudget, 'run')}: a tick passed ${budget} ${where}.`;
  }
  const largest = points.at(-1);
  if (!largest) return `No tick passed ${budget}.`;
  return `No run stayed over ${budget}. With about ${count(largest.enemies)} enemies, a tick took ${ms(largest.tickMs)} ms, as the median of ${plural(largest.samples, 'sample')}.`;
}

/** Names the moment that survival is counted from. It is empty if that is the start of the game. */
export function startOf(groups: readonly Group[]): string {
  const [minute, ...others] = new Set(groups.map(({ knobs }) => knobs.minute));
  if (others.length > 0) return 'the jump';
  return minute > 0 ? `minute ${minute}` : '';
}

function limitOf({ settings, groups }: StressReport): string {
  const start = startOf(groups);
  return `within ${plural(settings.minutes, 'minute')}${start && ` of ${start}`}`;
}

function intervalNote(estimate: OpenEstimate, write: (value: number) => string): string {
  return estimate.low === null && estimate.high === null
    ? ' (too few runs for an interval)'
    : ` (95% interval: ${range(estimate, write)})`;
}

function outcomeOf({ runs, died, medianSurvival }: Group, limit = ''): string {
  const deaths = `${count(died)} of ${plural(runs, 'run')} died ${limit}`.trim();
  if (medianSurvival.estimate === null) return deaths;
  return `${deaths}, with a median survival of ${lifetime(medianSurvival.estimate)}${intervalNote(medianSurvival, lifetime)}`;
}

function breakpointAnswer(breakpoint: Breakpoint, report: StressReport): string {
  const { estimate, runs } = breakpoint;
  const limit = limitOf(report);
  if (estimate !== null)
    return `Half the runs die ${limit} at a spawn every ${estimate} s${intervalNote(breakpoint, String)}, which is ${figure(1 / estimate)} a second. The search played ${plural(runs, 'run')}.`;
  const died = report.runs.filter(({ outcome }) => outcome === 'died').length;
  const intervals = report.groups.map(({ knobs }) => Number(knobs.spawnInterval));
  const tried = `${Math.min(...intervals)} to ${Math.max(...intervals)} s`;
  return `Cannot tell where half the runs die: ${count(died)} of ${count(runs)} died ${limit}, at intervals from ${tried}.`;
}

function cardAnswer(values: readonly CardValue[], base: Group): string {
  const best = values.find(({ verdict }) => verdict === 'helps');
  const unsure = values.filter(({ verdict }) => verdict === 'unsure').map(({ card }) => card);
  if (!best || best.estimate === null)
    return `Cannot tell that one more of any card helps, on ${plural(values[0].pairs, 'seed')}.`;
  const rivals = values.filter(
    (value) => value !== best && value.verdict === 'helps' && (value.high ?? 0) >= (best.low ?? 0),
  );
  return [
    `One more ${best.card} gains the most: ${signedSeconds(best.estimate)} s${intervalNote(best, signedSeconds)} on a mean of ${lifetime(base.meanSeconds)}.`,
    rivals.length > 0 ? `Its interval overlaps that of ${rivals.map(({ card }) => card).join(' and ')}.` : '',
    unsure.length > 0 ? `Cannot tell for ${unsure.join(', ')}.` : '',
  ]
    .filter(Boolean)
    .join(' ');
}
