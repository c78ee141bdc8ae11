/** The request for a timedemo. The command and the page read its options in the same way. */

import { oneOf, whole } from '../../../app/parameters.ts';
import { SIZE, type Size, ticksUpTo } from '../../../app/unit-parameters.ts';
import { REPLAY_LIMITS } from '../../../engine/replay/replay.ts';
import { ticksIn } from '../../../engine/sim/time.ts';

export interface TimedemoRequest {
  /** A link or its query. It is empty with a replay. */
  readonly scene: string;
  readonly replay?: { readonly name: string; readonly text: string };
  /** Side B is side A with the parameters in `vs` changed, or built as the site in `against`, or both. */
  readonly vs?: string;
  readonly against?: { readonly name: string; readonly url: string };
  readonly frames: number;
  /** Where the frames begin, in ticks after the scene's start. */
  readonly from: number;
  readonly size: Size;
  readonly method: (typeof METHODS)[number];
  /** If this is left out, a comparison continues until it is settled. */
  readonly rounds?: number;
  /** A slowdown in percent. A comparison is settled once B is shown to be above or below it. */
  readonly maxSlowdown?: number;
}

const METHODS = ['auto', 'timer', 'ablation'] as const;
const MAX_TICKS = ticksIn(REPLAY_LIMITS.hours * 3600);

/** Each option is a flag of the command and an option of `cryptShuffle.timedemo`. */
export const OPTIONS = {
  frames: whole(1, 10_000),
  from: ticksUpTo(MAX_TICKS),
  size: SIZE,
  method: oneOf(METHODS),
  rounds: whole(1, 50),
};

export const DEFAULT_REQUEST: TimedemoRequest = {
  scene: '',
  frames: 120,
  from: 0,
  size: { width: 1280, height: 720 },
  method: 'auto',
};
