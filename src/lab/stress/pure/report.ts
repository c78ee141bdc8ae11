/** Builds a sweep's report, finished or not. Every output is made from it. See docs/stress-reference.md. */

import { CRYPT_RULES } from '../../../games/crypt/rules/index.ts';
import {
  SCENE_KNOB_NAMES,
  type WrittenScene,
  writtenKnob,
  writtenScene,
} from '../../../games/crypt/scenes/knobs.ts';
import { mean } from '../../statistics/averages.ts';
import { plural } from '../../statistics/format.ts';
import type { Estimate, Interval, OpenEstimate } from '../../statistics/intervals.ts';
import { QUESTIONS, type QuestionName } from '../questions/index.ts';
import { commandFor } from './command.ts';
import { type MachineLimit, machineLimitOf } from './machine-limit.ts';
import type { Plan } from './question.ts';
import { BASE_SETTING, type StressRequest } from './request.ts';
import { inSeedOrder, type Run } from './run.ts';
import { medianSurvival, type SurvivalPoint, survivalCurve } from './survival.ts';
import { commonNotes } from './words.ts';

export const REPORT_VERSION = 1;

export interface Group {
  readonly label: string;
  readonly knobs: WrittenScene;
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

/** The fields that every report has. Each question adds its own. */
export interface StressReport {
  readonly version: number;
  /** The name of the build that played the runs. */
  readonly build: string;
  readonly rules: { readonly game: string; readonly version: number };
  readonly question: QuestionName;
  readonly complete: boolean;
  readonly command: string;
  readonly settings: { readonly minutes: number } & Record<string, unknown>;
  readonly groups: readonly Group[];
  readonly machine: MachineLimit;
  /** Sorted by group, and then by seed. */
  readonly runs: readonly (Run & { readonly group: number })[];
}

export function reportOf(
  request: StressRequest,
  plan: Plan,
  isComplete: boolean,
  build: string,
): StressReport {
  const played = plan.settings.filter(({ runs }) => runs.size > 0);
  const runs: (Run & { group: number })[] = [];
  const groups = played.map((setting, group) => {
    const own = inSeedOrder(setting);
    const firstRun = runs.length;
    for (const run of own) runs.push({ ...run, group });
    return { label: setting.label, knobs: writtenScene(setting.knobs), ...figuresOf(own, firstRun) };
  });
  return {
    version: REPORT_VERSION,
    build,
    rules: { game: CRYPT_RULES.id, version: CRYPT_RULES.version },
    question: request.question,
    complete: isComplete,
    command: commandFor(request),
    settings: settingsField(request),
    ...plan.fields(groups, played),
    groups,
    machine: machineLimitOf(runs, request.budgetMs),
    runs,
  };
}

export function answerOf(report: StressReport): string {
  return report.runs.length === 0 ? 'No run has finished.' : QUESTIONS[report.question].answer(report);
}

export function notesOf(report: StressReport): string[] {
  const { question, complete, runs } = report;
  const stopped = `This report covers only the ${plural(runs.length, 'run')} that had finished. Short runs finish first.`;
  const own = runs.length > 0 ? (QUESTIONS[question].notes?.(report) ?? []) : [];
  return [...(complete ? [] : [stopped]), ...own, ...commonNotes(report)];
}

/** The groups whose median runs are shown. The report must have a run. */
export function featuredGroups(report: StressReport): readonly Group[] {
  return QUESTIONS[report.question].featured?.(report) ?? report.groups;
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

/** The report's `settings`. A knob with one value is written as that value, and otherwise as a list. */
function settingsField({ grid, seeds, seed, minutes }: StressRequest): StressReport['settings'] {
  const { spawnInterval: intervals = [] } = grid;
  const { enemies, layout, invulnerable } = BASE_SETTING;
  const given = SCENE_KNOB_NAMES.flatMap((name) => {
    const values = grid[name]?.map((value) => writtenKnob(name, value));
    return values && name !== 'spawnInterval' ? [[name, values.length === 1 ? values[0] : values]] : [];
  });
  return { intervals, seeds, seed, minutes, enemies, layout, invulnerable, ...Object.fromEntries(given) };
}
