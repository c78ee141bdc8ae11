/** What a timedemo is asked to measure. The command and the page read its options alike. */

import { oneOf, whole } from '../../../app/parameters.ts';
import { SIZE, type Size, ticksUpTo } from '../../../app/unit-parameters.ts';
import { REPLAY_LIMITS } from '../../../engine/replay/replay.ts';
import { ticksIn } from '../../../engine/sim/time.ts';

export interface TimedemoRequest {
  /** A link or its query. It is empty with a replay. */
  readonly scene: string;
  readonly replay?: { readonly name: string; readonly text: string };
  /** Side B is A with these parameters changed, or on this other site, or both. */
  readonly vs?: string;
  readonly against?: { readonly name: string; readonly url: string };
  readonly frames: number;
  /** In ticks after the scene's start. */
  readonly from: number;
  readonly size: Size;
  readonly method: (typeof METHODS)[number];
  /** Without it, a comparison goes on until it is settled. */
  readonly rounds?: number;
  /** The slowdown, in percent, that a comparison must settle. */
  readonly maxSlowdown?: number;
}

const METHODS = ['auto', 'timer', 'ablation'] as const;
const MAX_TICKS = ticksIn(REPLAY_LIMITS.hours * 3600);

/** Each is a flag of the command, and an option of `cryptShuffle.timedemo`. */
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
