/** Builds a sweep's report, finished or not. Every output is made from it. See docs/stress-reference.md. */

import { secondsIn } from '../../../engine/sim/time.ts';
import { CRYPT_RULES } from '../../../games/crypt/rules/index.ts';
import {
  SCENE_KNOB_NAMES,
  type WrittenScene,
  writtenKnob,
  writtenScene,
} from '../../../games/crypt/scenes/knobs.ts';
import { plural } from '../../statistics/format.ts';
import { QUESTIONS, type QuestionName } from '../questions/index.ts';
import { commandFor } from './command.ts';
import { type Lives, livesOf } from './lives.ts';
import { type MachineLimit, machineLimitOf } from './machine-limit.ts';
import type { Plan } from './question.ts';
import { BASE_SETTING, gridOf, REPORT_VERSION, type StressRequest } from './request.ts';
import { inSeedOrder, type Run } from './run.ts';
import { commonNotes, rulesText } from './words.ts';

export interface Group extends Lives {
  readonly label: string;
  readonly knobs: WrittenScene;
  /** The time on the game's clock at which the runs took over from a player, if they did. */
  readonly takeoverSeconds?: number;
  /** The index in the report's `runs` of the run with the median survival, which the time charts show. */
  readonly medianRun: number;
}

/** The fields that every report has. Each question adds its own. */
export interface StressReport {
  readonly version: number;
  /** The name of the build that played the runs. */
  readonly build: string;
  /** `scenes` lists the versions of the rules of scenes that the groups were played under. */
  readonly rules: { readonly game: string; readonly version: number; readonly scenes: readonly number[] };
  readonly question: QuestionName;
  readonly complete: boolean;
  readonly command: string;
  /** The request's note. The JSON holds it among the other notes. */
  readonly note?: string;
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
    return {
      label: setting.label,
      knobs: writtenScene(setting.knobs),
      takeoverSeconds: request.from === undefined ? undefined : secondsIn(request.from),
      medianRun: firstRun + medianIndex(own),
      ...livesOf(own),
    };
  });
  return {
    version: REPORT_VERSION,
    build,
    rules: {
      game: CRYPT_RULES.id,
      version: CRYPT_RULES.version,
      scenes: [...new Set(groups.map(({ knobs }) => knobs.rules))].sort(),
    },
    question: request.question,
    complete: isComplete,
    command: commandFor(request),
    note: request.note,
    settings: settingsField(
      request.implied ? { ...request, grid: gridOf(plan.settings.map(({ knobs }) => knobs)) } : request,
    ),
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
  const { question, complete, runs, note } = report;
  const stopped = `This report covers only the ${plural(runs.length, 'run')} that had finished. Short runs finish first.`;
  const own = runs.length > 0 ? (QUESTIONS[question].notes?.(report) ?? []) : [];
  return [...(complete ? [] : [stopped]), ...(note ? [note] : []), ...own, ...commonNotes(report)];
}

/** The groups whose median runs are shown. The report must have a run. */
export function featuredGroups(report: StressReport): readonly Group[] {
  return QUESTIONS[report.question].featured?.(report) ?? report.groups;
}

export function originOf(report: StressReport): string {
  const own = QUESTIONS[report.question].origin?.(report);
  return `Played by build ${report.build}, under the rules ${rulesText(report)}.${own ? ` ${own}` : ''}`;
}

function medianIndex(runs: readonly Run[]): number {
  const byLength = [...runs.keys()].sort((a, b) => runs[a].survivalSeconds - runs[b].survivalSeconds);
  return byLength[Math.floor((runs.length - 1) / 2)];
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
