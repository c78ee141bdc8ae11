/** Assembles a report from a request and from the runs that have finished. */

import { secondsIn } from '../../../engine/sim/time.ts';
import { CRYPT_RULES } from '../../../games/crypt/rules/index.ts';
import { SCENE_KNOB_NAMES, writtenKnob, writtenScene } from '../../../games/crypt/scenes/knobs.ts';
import { livesOf } from '../pure/lives.ts';
import { machineLimitOf } from '../pure/machine-limit.ts';
import type { Plan } from '../pure/question.ts';
import type { StressReport } from '../pure/report.ts';
import { BASE_SETTING, gridOf, REPORT_VERSION, type StressRequest } from '../pure/request.ts';
import { inSeedOrder, type Run } from '../pure/run.ts';
import { QUESTIONS } from '../questions/index.ts';
import { commandFor } from './command.ts';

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
      knobs: writtenScene(setting.scene),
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
      QUESTIONS[request.question].file
        ? { ...request, grid: gridOf(plan.settings.map(({ scene }) => scene)) }
        : request,
    ),
    ...plan.fields(groups, played),
    groups,
    machine: machineLimitOf(runs, request.budgetMs),
    runs,
  };
}

function medianIndex(runs: readonly Run[]): number {
  const byLength = [...runs.keys()].sort((a, b) => runs[a].survivalSeconds - runs[b].survivalSeconds);
  return byLength[Math.floor((runs.length - 1) / 2)];
}

/** The report's `settings`. A knob with one value is written as that value, and otherwise as a list. */
function settingsField({ grid, seeds, seed, minutes, waveFiles }: StressRequest): StressReport['settings'] {
  const { spawnInterval: intervals = [] } = grid;
  const { enemies, layout, invulnerable } = BASE_SETTING;
  const given = SCENE_KNOB_NAMES.flatMap((name) => {
    const values = grid[name]?.map((value) => writtenKnob(name, value));
    return values && name !== 'spawnInterval' ? [[name, values.length === 1 ? values[0] : values]] : [];
  });
  return {
    intervals,
    seeds,
    seed,
    minutes,
    enemies,
    layout,
    invulnerable,
    ...Object.fromEntries(given),
    waveFiles,
  };
}
