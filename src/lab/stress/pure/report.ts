/** A sweep's report, finished or not. Every output is made from the report. See docs/stress-reference.md. */

import type { WrittenScene } from '../../../games/crypt/scenes/knobs.ts';
import type { QuestionName } from '../questions/index.ts';
import type { Lives } from './lives.ts';
import type { MachineLimit } from './machine-limit.ts';
import type { Run } from './run.ts';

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
  readonly settings: { readonly minutes: number; readonly waveFiles?: readonly string[] } & Record<
    string,
    unknown
  >;
  readonly groups: readonly Group[];
  readonly machine: MachineLimit;
  /** Sorted by group, and then by seed. */
  readonly runs: readonly (Run & { readonly group: number })[];
}
