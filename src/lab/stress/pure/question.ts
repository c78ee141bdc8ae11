/**
 * What a question must supply. Each file in questions/ is one question, and questions/index.ts lists them.
 */

import type { Scene, SceneKnobName } from '../../../games/crypt/scenes/knobs.ts';
import type { Snapshot } from '../../../games/crypt/scenes/snapshot.ts';
import type { Finding } from '../../statistics/finding.ts';
import type { Cells } from '../../statistics/format.ts';
import type { Group, StressReport } from './report.ts';
import type { Grid, StressRequest } from './request.ts';
import type { SettingRuns } from './run.ts';

/** One seed, given by its index, and the settings to play on that seed. */
export interface Trial {
  readonly seed: number;
  readonly settings: readonly SettingRuns[];
  /** The runs go on from this world, with the seed's random streams, instead of starting their scenes. */
  readonly takeover?: Snapshot;
  /** The time limit of these runs, if it is not the request's. */
  readonly minutes?: number;
}

/** How a total of work is known, if it is not known exactly. */
export type Certainty = 'roughly' | 'at most';

/** What a sweep does for a plan. */
export interface Runner {
  /** Sets the total work for the progress display, including what has already been played. */
  expect(runs: number, gameMinutes: number, certainty?: Certainty): void;
  /** Adds each run to its setting as the run finishes. Rejects if a run fails or the sweep is stopped. */
  play(trials: readonly Trial[]): Promise<void>;
}

/** The state of one sweep. `Fields` are the fields that the question adds to the report. */
export interface Plan<Fields = object> {
  /** Each setting that has a run becomes a group of the report, in this order. The list may grow. */
  readonly settings: readonly SettingRuns[];
  /**
   * Which runs are played must depend only on the request and on the results of earlier calls to the runner.
   */
  play(runner: Runner): Promise<void>;
  /** `fields` may be called at any moment of the sweep. `played` holds the setting of each group. */
  fields(groups: readonly Group[], played: readonly SettingRuns[]): Fields;
}

export interface QuestionFile<Request> {
  readonly maxMegabytes: number;
  /** What the file decides, to complete a sentence such as "--replay plays". */
  readonly decides: string;
  /** The knobs and the options that may still be given beside the file. */
  readonly allows: readonly (SceneKnobName | 'seeds' | 'seed' | 'minutes')[];
  /** Completes the request, and yields the progress from 0 to 1. Throws a FileError or a RequestError. */
  read(bytes: Uint8Array, asked: StressRequest): Generator<number, Request>;
}

/** `Request` is for a question that needs more than the usual request, such as the contents of a file. */
export interface Question<Fields = object, Request extends StressRequest = StressRequest> {
  /** The flag that asks the question. `argument` names its value, which becomes the request's `argument`. */
  readonly flag?: {
    readonly name: string;
    readonly argument?: string;
    /** If the flag is repeated, this text joins its values. With no joiner, a repeat is refused. */
    readonly joiner?: string;
    readonly about: string;
  };
  /** How to read the file that the flag's value names. The scenes then come from that file. */
  readonly file?: QuestionFile<Request>;
  /** How the lab offers the question. A question with no `page` belongs to the command alone. */
  readonly page?: {
    readonly label: string;
    readonly seeds?: number;
    /** A text field for the request's `argument`. */
    readonly field?: { readonly label: string; readonly unit: string; readonly example: string };
  };
  /** A question whose seeds come from a file has no default. */
  readonly defaultSeeds?: number;
  /** The time limit that suits the question's argument. Throws a RequestError for a bad argument. */
  defaultMinutes?(argument: string): number;
  /** The command's spawn intervals if there is no rate and no other default. Other questions default to the game's own ramp. */
  readonly defaultIntervals?: Grid['spawnInterval'];
  /** The question chooses its own spawn rates. A scene's rate is dropped, and a rate's flag is refused. */
  readonly choosesRates?: true;
  /** The question has no answer unless runs die, so an invulnerable player is refused. */
  readonly needsDeaths?: true;
  /** The question takes several values for a knob. Otherwise a grid of several settings is refused. */
  readonly takesGrid?: true;
  /** The question takes the request's `from`. */
  readonly takesFrom?: true;
  /** The number of scenes that are played for each setting of the grid, if it is more than one. */
  readonly sidesOfSetting?: number;
  /** The command's defaults for when the flags give no scene that the question could be answered in. */
  defaultsFor?(given: Grid, argument?: string): { grid: Grid; minutes: number; note: string } | null;
  /** Throws a RequestError that names the flag at fault. */
  check?(request: Request): void;
  plan(request: Request): Plan<Fields>;
  /** The sentences and tables are asked for only when the report has a run. */
  answer(report: StressReport & Fields): string;
  notes?(report: StressReport & Fields): string[];
  /** The knobs that a search has found, for the reader to use in a scene. */
  found?(report: StressReport & Fields): Partial<Scene> | undefined;
  /** The terminal's summary. The default is the table of groups. */
  summary?(report: StressReport & Fields): Cells;
  /** A second table for the terminal. */
  details?(report: StressReport & Fields): Cells;
  /** A sentence about where the question's input or answer came from, to go beside the name of the build. */
  origin?(report: StressReport & Fields): string;
  /** Judges a complete report by the request's `maxChange`, which only a question with a gate takes. */
  gate?(report: StressReport & Fields, maxPercent: number): Finding[];
  /** The groups whose median runs are shown. The default is every group. */
  featured?(report: StressReport & Fields): readonly Group[];
}

/** Plays every setting on each of the seeds `from` to `to`, excluding `to`. */
export function everySeed(settings: readonly SettingRuns[], from: number, to: number): Trial[] {
  return Array.from({ length: to - from }, (_, index) => ({ seed: from + index, settings }));
}

/** The game minutes that one seed costs. The settings share their jump. */
export function minutesOfSeed(settings: readonly SettingRuns[], { minutes }: StressRequest): number {
  return Math.max(...settings.map(({ scene }) => scene.minute)) + settings.length * minutes;
}

export function playGrid(runner: Runner, settings: readonly SettingRuns[], request: StressRequest) {
  runner.expect(request.seeds * settings.length, request.seeds * minutesOfSeed(settings, request));
  return runner.play(everySeed(settings, 0, request.seeds));
}
