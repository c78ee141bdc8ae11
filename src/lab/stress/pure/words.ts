/** The phrases and sentences that several questions share. */

import { ticksText } from '../../../app/unit-parameters.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { UPGRADE_IDS } from '../../../games/crypt/rules/data.ts';
import { count, lifetimeIn, ms, plural, range } from '../../statistics/format.ts';
import type { OpenEstimate } from '../../statistics/intervals.ts';
import type { MachineLimit } from './machine-limit.ts';
import type { Group, StressReport } from './report.ts';
import type { Build } from './run.ts';
import type { Worth } from './worth.ts';

export const VERDICT_WORDS: Record<Worth['verdict'], string> = {
  helps: 'helps',
  hurts: 'hurts',
  unsure: 'cannot tell',
};

/** A note is added when it applies to more than this share of the runs. */
export const MANY = 0.1;
/** A newly spawned enemy needs at least this long to reach the player. */
const ARRIVAL_SECONDS = 4;

export function buildText(build: Build): string {
  return UPGRADE_IDS.flatMap((id) => (build[id] > 0 ? `${build[id]} ${id}` : [])).join(', ') || 'no cards';
}

/** The sentence for a sweep in which nobody died, or null if somebody did. */
export function nobodyDied(report: StressReport): string | null {
  if (report.groups.some(({ died }) => died > 0)) return null;
  const { length } = report.runs;
  return `${length === 1 ? 'The one run did not die' : `None of ${count(length)} runs died`} ${limitOf(report)}`;
}

/** The notes that apply to every question. */
export function commonNotes({ groups, runs }: StressReport): string[] {
  const notes: string[] = [];
  const early = runs.filter(
    ({ outcome, survivalSeconds, group }) =>
      outcome === 'died' &&
      survivalSeconds < ARRIVAL_SECONDS &&
      groups[group].knobs.minute > 0 &&
      groups[group].takeoverSeconds === undefined,
  );
  if (early.length > MANY * runs.length)
    notes.push(
      `${count(early.length)} of ${count(runs.length)} runs died within ${ARRIVAL_SECONDS} s, in the crowd that was already there at the start. Those runs say nothing about the spawn rate. A weaker bot needs an earlier start.`,
    );
  const withEnemies = new Set(runs.flatMap(({ group, peakEnemies }) => (peakEnemies > 0 ? group : [])));
  const empty = groups.find((_, index) => !withEnemies.has(index));
  if (empty) notes.push(`At ${empty.label}, no enemy spawned before the time limit.`);
  if (groups.some(({ knobs }) => knobs.invulnerable))
    notes.push('An invulnerable player cannot die, so those runs measure only the machine.');
  return notes;
}

export function machineSentence(machine: MachineLimit): string {
  return machine.runsOverBudget > 0 ? overBudget(machine) : withinBudget(machine);
}

function overBudget({ budgetMs, runsOverBudget, enemiesAtBudget }: MachineLimit): string {
  const { estimate, low, high } = enemiesAtBudget;
  const gaveOut = `The machine gave out before the player in ${plural(runsOverBudget, 'run')}`;
  const budget = `the budget of ${budgetMs} ms`;
  if (estimate !== null)
    return `${gaveOut}: a tick exceeded ${budget} at ${count(estimate)} enemies${intervalNote(enemiesAtBudget, count)}.`;
  if (high !== null)
    return `${gaveOut}: a tick exceeded ${budget} from the start, with ${count(high)} enemies or fewer.`;
  return `${gaveOut}, but most runs with as many enemies stayed within ${budget}${low === null ? '' : `, so the limit is ${count(low)} enemies or more`}.`;
}

function withinBudget({ budgetMs, points, worstTickMs }: MachineLimit): string {
  const budget = `the budget of ${budgetMs} ms`;
  const verdict =
    worstTickMs > budgetMs
      ? `Some ticks exceeded ${budget}, and the slowest took ${ms(worstTickMs)} ms, but no run was slow for two samples in a row.`
      : `No tick exceeded ${budget}.`;
  const largest = points.at(-1);
  if (!largest) return verdict;
  return `${verdict} With about ${count(largest.enemies)} enemies, a tick took ${ms(largest.tickMs)} ms, as the median of ${plural(largest.samples, 'sample')}.`;
}

export function rulesText({ rules }: Pick<StressReport, 'rules'>): string {
  return `${rules.game} ${rules.version}, scenes ${rules.scenes.join(' and ')}`;
}

/** Names the moment that survival is counted from. The name is empty for the start of the game. */
export function startOf(groups: readonly Group[]): string {
  const takeover = groups[0]?.takeoverSeconds;
  if (takeover !== undefined) return `the takeover at ${ticksText(Math.round(ticksIn(takeover)))}`;
  const [minute, ...others] = new Set(groups.map(({ knobs }) => knobs.minute));
  if (others.length > 0) return 'the jump';
  return minute > 0 ? `minute ${minute}` : '';
}

export function limitOf({ settings, groups }: StressReport): string {
  const start = startOf(groups);
  return `within ${plural(settings.minutes, 'minute')}${start && ` of ${start}`}`;
}

export function intervalNote(estimate: OpenEstimate, write: (value: number) => string): string {
  return estimate.low === null && estimate.high === null
    ? ' (too few runs for an interval)'
    : ` (95% interval: ${range(estimate, write)})`;
}

export function outcomeOf({ runs, died, medianSurvival }: Group, limit = ''): string {
  const deaths = `${count(died)} of ${plural(runs, 'run')} died ${limit}`.trim();
  if (medianSurvival.estimate === null) return deaths;
  return `${deaths}, with a median survival of ${lifetimeIn(medianSurvival)(medianSurvival.estimate)}${intervalNote(medianSurvival, lifetimeIn(medianSurvival))}`;
}
