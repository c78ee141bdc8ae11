/** Turns the flags of `stress`, and the files that they name, into a request. */

import { setImmediate } from 'node:timers/promises';
import { refuseOversized } from '../engine/replay/format.ts';
import type { SceneKnobName } from '../games/crypt/scenes/knobs.ts';
import { share } from '../lab/statistics/format.ts';
import type { QuestionFile } from '../lab/stress/pure/question.ts';
import { DEFAULTS, flagFor, rateCount, type StressRequest } from '../lab/stress/pure/request.ts';
import { defaultMinutesOf, defaultSeedsOf, QUESTIONS } from '../lab/stress/questions/index.ts';
import { gridFrom, readLink } from '../lab/stress/scene-grid.ts';
import { readInputFile } from './input-file.ts';
import { gridOfFlags, type KnobFlags } from './knob-flags.ts';
import { ProgressLine } from './progress.ts';
import { questionOfFlags } from './question-flags.ts';
import { UserError } from './user-error.ts';
import { wavePathIn, withPackedWaves } from './wave-file.ts';

export interface RequestFlags extends KnobFlags {
  readonly scene?: string;
  readonly seeds?: number;
  readonly seed?: string;
  readonly minutes?: number;
  readonly budget?: number;
  readonly maxChange?: number;
  readonly from?: number;
}

/** A signal arrived before the request was complete. */
export class Interrupted extends Error {}

const PAUSE_INTERVAL_MS = 100;

/** Rejects with Interrupted if the signal aborts while a file is being read. */
export async function requestOf(flags: RequestFlags, signal: AbortSignal): Promise<StressRequest> {
  const { question, argument: typed } = questionOfFlags(flags);
  const { flag, file } = QUESTIONS[question];
  const argument = typed && flag?.argument === 'query' ? await withPackedWaves(typed) : typed;
  const asked: StressRequest = {
    question,
    argument,
    grid: await gridOfFlags(flags),
    seeds: flags.seeds ?? defaultSeedsOf(question),
    seed: flags.seed ?? DEFAULTS.seed,
    startsOnSeed: false,
    minutes: flags.minutes ?? defaultMinutesOf(question, argument),
    budgetMs: flags.budget ?? DEFAULTS.budgetMs,
    maxChange: flags.maxChange,
    from: flags.from,
    waveFiles: flags.waves,
  };
  return file ? fromFile(file, asked, flags, signal) : fromKnobs(asked, flags);
}

export function inputPathsOf(flags: RequestFlags): string[] {
  const { question, argument = '' } = questionOfFlags(flags);
  const path = QUESTIONS[question].file ? argument : wavePathIn(argument);
  return [...(flags.waves ?? []), ...(path ? [path] : [])];
}

function fromKnobs(asked: StressRequest, flags: RequestFlags): StressRequest {
  const { question, argument, grid: given } = asked;
  if (flags.scene !== undefined) {
    const scene = readLink(flags.scene);
    return {
      ...asked,
      grid: gridFrom(scene, given, question),
      seed: flags.seed ?? (scene.seed || DEFAULTS.seed),
      startsOnSeed: flags.seed === undefined && Boolean(scene.seed),
      budgetMs: flags.budget ?? scene.budget ?? DEFAULTS.budgetMs,
    };
  }
  const { defaultIntervals, defaultsFor } = QUESTIONS[question];
  const defaults = defaultsFor?.(given, argument);
  if (!defaults && defaultIntervals && rateCount(given) === 0)
    return { ...asked, grid: { ...given, spawnInterval: defaultIntervals } };
  return {
    ...asked,
    grid: gridFrom({}, { ...defaults?.grid, ...given }, question),
    minutes: flags.minutes ?? defaults?.minutes ?? asked.minutes,
    note: defaults?.note,
  };
}

async function fromFile(
  { maxMegabytes, decides, allows, read }: QuestionFile<StressRequest>,
  asked: StressRequest,
  flags: RequestFlags,
  signal: AbortSignal,
): Promise<StressRequest> {
  const isRefused = (name: string) => !(allows as readonly string[]).includes(name);
  const options = (['scene', 'seeds', 'seed', 'minutes'] as const).filter(
    (name) => flags[name] !== undefined,
  );
  const refused = [
    ...options.filter(isRefused).map((name) => `--${name}`),
    ...(Object.keys(asked.grid) as SceneKnobName[]).filter(isRefused).map(flagFor),
  ];
  if (refused.length > 0)
    throw new UserError(
      `${QUESTIONS[asked.question].flag?.name} plays ${decides}. Leave out ${refused.join(', ')}.`,
    );
  const path = asked.argument ?? '';
  const request = await readInputFile(
    path,
    (bytes) => refuseOversized(bytes, maxMegabytes),
    (bytes) => runWithProgress(read(bytes, asked), `Reading ${path}`, signal),
  );
  const { minutes = request.minutes, seeds = request.seeds } = request.fileDefaults ?? {};
  return { ...request, minutes: flags.minutes ?? minutes, seeds: flags.seeds ?? seeds };
}

async function runWithProgress<Result>(
  steps: Generator<number, Result>,
  label: string,
  signal: AbortSignal,
): Promise<Result> {
  const line = new ProgressLine();
  try {
    for (let pauseAtMs = performance.now() + PAUSE_INTERVAL_MS; ; ) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < pauseAtMs) continue;
      line.show(`${label}, ${share(step.value)}`);
      // A signal is delivered only while this thread is idle.
      await setImmediate();
      if (signal.aborted) throw new Interrupted();
      pauseAtMs = performance.now() + PAUSE_INTERVAL_MS;
    }
  } finally {
    line.clear();
  }
}
