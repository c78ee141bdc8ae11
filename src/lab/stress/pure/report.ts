/** Builds a sweep's report, finished or not, from which every output is made. See docs/stress.md. */

import { UPGRADE_IDS } from '../../../games/crypt/rules/data.ts';
import { type SceneKnobs, textOf } from '../../../games/crypt/scenes/knobs.ts';
import { mean } from '../../statistics/averages.ts';
import { CONFIDENCE, type Estimate, type Interval, type OpenEstimate } from '../../statistics/intervals.ts';
import type { Breakpoint } from './breakpoint-search.ts';
import { type CardValue, cardValuesOf, type Worth, worthOf } from './card-values.ts';
import { commandFor } from './command.ts';
import { type MachineLimit, machineLimitOf } from './machine-limit.ts';
import { BASE_SETTING, type Question, type StressRequest, variedKnobs } from './request.ts';
import { inSeedOrder, pairedGains, type Run, type SettingRuns } from './run.ts';
import { medianSurvival, type SurvivalPoint, survivalCurve } from './survival.ts';

const REPORT_VERSION = 1;

export interface Findings {
  readonly request: StressRequest;
  readonly settings: readonly SettingRuns[];
  readonly breakpoint?: Breakpoint;
  readonly isComplete: boolean;
}

export interface Group {
  readonly label: string;
  readonly knobs: SceneKnobs;
  readonly runs: number;
  readonly died: number;
  /** The share of runs that reached the time limit. */
  readonly survivalRate: Estimate & Interval;
  readonly medianSurvival: OpenEstimate;
  /** The mean survival. A run that reached the time limit counts as lasting exactly that long. */
  readonly meanSeconds: number;
  /** The index in the report's `runs` of the run with the median survival, which the time charts show. */
  readonly medianRun: number;
  readonly curve: readonly SurvivalPoint[];
}

/** The indices of the groups that fared worst and best, and the seconds between them on the same seeds. */
interface Contrast extends Worth {
  readonly hardest: number;
  readonly easiest: number;
}

export interface StressReport {
  readonly version: number;
  readonly question: Question;
  readonly complete: boolean;
  readonly command: string;
  readonly settings: { readonly minutes: number } & Record<string, unknown>;
  readonly breakpoint?: Breakpoint;
  readonly cardValues?: readonly CardValue[];
  readonly contrast?: Contrast;
  readonly groups: readonly Group[];
  readonly machine: MachineLimit;
  /** Sorted by group, and then by seed. */
  readonly runs: readonly (Run & { readonly group: number })[];
}

export function reportOf({ request, settings, breakpoint, isComplete }: Findings): StressReport {
  const played = settings.filter(({ runs }) => runs.size > 0);
  const runs: (Run & { group: number })[] = [];
  const groups = played.map((setting, group) => {
    const own = inSeedOrder(setting);
    const label =
      request.question === 'cardValues'
        ? cardLabel(setting.knobs, settings[0].knobs)
        : labelOf(setting.knobs, request);
    const firstRun = runs.length;
    for (const run of own) runs.push({ ...run, group });
    return { label, knobs: setting.knobs, ...figuresOf(own, firstRun) };
  });
  return {
    version: REPORT_VERSION,
    question: request.question,
    complete: isComplete,
    command: commandFor(request),
    settings: settingsField(request),
    breakpoint,
    cardValues: request.question === 'cardValues' ? cardValuesOf(settings) : undefined,
    contrast: request.question === 'survival' && groups.length > 1 ? contrastOf(groups, played) : undefined,
    groups,
    machine: machineLimitOf(
      runs.map(({ series }) => series),
      request.budgetMs,
    ),
    runs,
  };
}

function figuresOf(runs: readonly Run[], firstRun: number): Omit<Group, 'label' | 'knobs'> {
  const lifetimes = runs.map(({ survivalSeconds, outcome }) => ({
    seconds: survivalSeconds,
    died: outcome === 'died',
  }));
  const curve = survivalCurve(lifetimes);
  const { survival, low, high } = curve[curve.length - 1];
  const byLength = [...runs.keys()].sort((a, b) => lifetimes[a].seconds - lifetimes[b].seconds);
  return {
    runs: runs.length,
    died: lifetimes.filter(({ died }) => died).length,
    survivalRate: { estimate: survival, low, high },
    medianSurvival: medianSurvival(curve),
    meanSeconds: mean(lifetimes.map(({ seconds }) => seconds)),
    medianRun: firstRun + byLength[Math.floor((runs.length - 1) / 2)],
    curve,
  };
}

function contrastOf(groups: readonly Group[], settings: readonly SettingRuns[]): Contrast {
  const ranked = groups.toSorted(
    (a, b) => a.survivalRate.estimate - b.survivalRate.estimate || a.meanSeconds - b.meanSeconds,
  );
  const [hardest, easiest] = [ranked[0], ranked[ranked.length - 1]].map((group) => groups.indexOf(group));
  // Any two groups could have been the extremes, so the 5% chance of error is divided among all the pairs.
  const confidence = 1 - (1 - CONFIDENCE) / ((groups.length * (groups.length - 1)) / 2);
  return { hardest, easiest, ...worthOf(pairedGains(settings[hardest], settings[easiest]), confidence) };
}

/** Schedules are too long to be labels, so they are numbered. */
function labelOf(knobs: SceneKnobs, { grid }: StressRequest): string {
  const { schedule: schedules = [], spawnInterval: intervals = [] } = grid;
  const others = variedKnobs(grid).map((name) =>
    name === 'without' ? withoutLabel(knobs) : `${name} ${textOf(knobs[name])}`,
  );
  if (others.length > 0 && schedules.length + intervals.length < 2) return others.join(', ');
  const fixedRate = knobs.spawnInterval === 'ramp' ? 'ramp' : `interval ${knobs.spawnInterval}`;
  const rate = knobs.schedule ? `schedule ${schedules.indexOf(knobs.schedule) + 1}` : fixedRate;
  return [rate, ...others].join(', ');
}

function withoutLabel({ without }: SceneKnobs): string {
  return without === 'none' ? 'all cards' : `one fewer ${without}`;
}

function cardLabel(knobs: SceneKnobs, base: SceneKnobs): string {
  if (knobs.without !== 'none') return withoutLabel(knobs);
  const added = UPGRADE_IDS.find((id) => knobs[id] > base[id]);
  return added ? `one more ${added}` : 'as it is';
}

/** The report's `settings`. A knob with one value is written as that value, and otherwise as a list. */
function settingsField({ grid, seeds, seed, minutes }: StressRequest): StressReport['settings'] {
  const { spawnInterval: intervals = [], ...others } = grid;
  const { enemies, layout, invulnerable } = BASE_SETTING;
  const given = Object.entries(others).map(([name, values]) => [
    name,
    values.length === 1 ? values[0] : values,
  ]);
  return { intervals, seeds, seed, minutes, enemies, layout, invulnerable, ...Object.fromEntries(given) };
}
