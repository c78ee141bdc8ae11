/** Turns the flags of `stress`, and the files that they name, into a request. */

import { setImmediate } from 'node:timers/promises';
import { refuseOversized } from '../engine/replay/format.ts';
import { parseReplay } from '../engine/replay/parse-replay.ts';
import { REPLAY_LIMITS } from '../engine/replay/replay.ts';
import type { SceneKnobName } from '../games/crypt/scenes/knobs.ts';
import { share } from '../lab/statistics/format.ts';
import { type PlayedReplay, playReplay } from '../lab/stress/pure/player-run.ts';
import {
  DEFAULTS,
  flagFor,
  type Grid,
  OPTIONS,
  rateCount,
  type StressRequest,
} from '../lab/stress/pure/request.ts';
import { checkReportSize, readSavedReport } from '../lab/stress/pure/saved-report.ts';
import type { AgainstRequest } from '../lab/stress/questions/against.ts';
import {
  defaultMinutesOf,
  defaultSeedsOf,
  QUESTIONS,
  type QuestionName,
} from '../lab/stress/questions/index.ts';
import type { ReplayRequest } from '../lab/stress/questions/replay.ts';
import { gridFrom, readLink } from '../lab/stress/scene-grid.ts';
import { readInputFile } from './input-file.ts';
import { gridOfFlags, type KnobFlags } from './knob-flags.ts';
import { ProgressLine } from './progress.ts';
import { questionOfFlags } from './question-flags.ts';
import { UserError } from './user-error.ts';

export interface RequestFlags extends KnobFlags {
  readonly scene?: string;
  readonly seeds?: number;
  readonly seed?: string;
  readonly minutes?: number;
  readonly budget?: number;
  readonly maxChange?: number;
  readonly from?: number;
}

/** Completes a request whose grid holds only the knobs that the flags gave. */
type Reader = (asked: StressRequest, flags: RequestFlags, signal: AbortSignal) => Promise<StressRequest>;

/** The questions whose scene comes from the file that their flag names. */
const FILE_READERS: Partial<Record<QuestionName, Reader>> = { against: fromReport, replay: fromReplay };

/** A signal arrived before the request was complete. */
export class Interrupted extends Error {}

const BOT_KNOBS: readonly SceneKnobName[] = ['skill', 'pilot', 'cards'];
const DEFAULT_BOTS: Grid = { skill: ['novice', 'regular', 'expert'] };
/** By default the bots may play this many times as long as the player did. */
const BOT_TIME_FACTOR = 1.5;
const PAUSE_INTERVAL_MS = 100;

/** Rejects with Interrupted if the signal aborts while a replay is being played. */
export async function requestOf(flags: RequestFlags, signal: AbortSignal): Promise<StressRequest> {
  const { question, argument } = questionOfFlags(flags);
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
  };
  return FILE_READERS[question]?.(asked, flags, signal) ?? fromKnobs(asked, flags);
}

export function inputPathsOf(flags: RequestFlags): string[] {
  const { question, argument } = questionOfFlags(flags);
  return [...(flags.waves ?? []), ...(argument && FILE_READERS[question] ? [argument] : [])];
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
  if (defaultIntervals && rateCount(given) === 0)
    return { ...asked, grid: { ...given, spawnInterval: defaultIntervals } };
  const defaults = defaultsFor?.(given, argument);
  return {
    ...asked,
    grid: gridFrom({}, { ...defaults?.grid, ...given }, question),
    minutes: flags.minutes ?? defaults?.minutes ?? asked.minutes,
    note: defaults?.note,
  };
}

async function fromReport(asked: StressRequest, flags: RequestFlags): Promise<AgainstRequest> {
  const given = [
    ...(['scene', 'seeds', 'seed', 'minutes'] as const).flatMap((name) =>
      flags[name] === undefined ? [] : `--${name}`,
    ),
    ...knobsIn(asked.grid).map(flagFor),
  ];
  if (given.length > 0)
    throw new UserError(
      `--against plays the report's own settings and seeds. Leave out ${given.join(', ')}.`,
    );
  const saved = await readInputFile(asked.argument ?? '', checkReportSize, readSavedReport);
  const implied = { minutes: saved.minutes, seeds: saved.seeds.length };
  return { ...asked, ...implied, implied, seedNames: saved.seeds, saved };
}

async function fromReplay(
  asked: StressRequest,
  flags: RequestFlags,
  signal: AbortSignal,
): Promise<ReplayRequest> {
  const { grid, from } = asked;
  const given = [
    ...(flags.scene === undefined ? [] : ['--scene']),
    ...knobsIn(grid).flatMap((name) => (BOT_KNOBS.includes(name) ? [] : flagFor(name))),
  ];
  if (given.length > 0)
    throw new UserError(
      `--replay plays the replay's own scene, and takes only the knobs ${BOT_KNOBS.map(flagFor).join(', ')}. Leave out ${given.join(', ')}.`,
    );
  const played = await readInputFile(
    asked.argument ?? '',
    (bytes) => refuseOversized(bytes, REPLAY_LIMITS.megabytes),
    (bytes) => playWithProgress(playReplay(parseReplay(bytes), from), signal),
  );
  const { survivalSeconds, seed } = played.player;
  const minutes = Math.min(Math.ceil((BOT_TIME_FACTOR * survivalSeconds) / 60), OPTIONS.minutes.max);
  return {
    ...asked,
    grid: grid.skill || grid.pilot ? grid : { ...DEFAULT_BOTS, ...grid },
    minutes: flags.minutes ?? minutes,
    implied: { minutes },
    seedNames: [seed],
    played,
  };
}

async function playWithProgress(
  steps: Generator<number, PlayedReplay>,
  signal: AbortSignal,
): Promise<PlayedReplay> {
  const line = new ProgressLine();
  try {
    for (let pauseAtMs = performance.now() + PAUSE_INTERVAL_MS; ; ) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < pauseAtMs) continue;
      line.show(`Playing the player's run, ${share(step.value)}`);
      // A signal is delivered only while this thread is idle.
      await setImmediate();
      if (signal.aborted) throw new Interrupted();
      pauseAtMs = performance.now() + PAUSE_INTERVAL_MS;
    }
  } finally {
    line.clear();
  }
}

function knobsIn(grid: Grid): SceneKnobName[] {
  return Object.keys(grid) as SceneKnobName[];
}
