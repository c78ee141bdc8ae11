/** What a timedemo is asked to measure. The command and the page read its options alike. */

import * as v from 'valibot';
import { oneOf, type Parameter, whole } from '../../app/parameters.ts';
import { REPLAY_LIMITS } from '../../engine/replay/replay.ts';
import { clockTime, ticksIn } from '../../engine/sim/time.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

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

/** A request that cannot be measured, with the reason in words for the user. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
}

const METHODS = ['auto', 'timer', 'ablation'] as const;
const MAX_TICKS = ticksIn(REPLAY_LIMITS.hours * 3600);
const SIDE_PIXELS = whole(16, 7680);

const TIME: Parameter<number> = {
  schema: v.pipe(
    v.string(),
    v.regex(/^(\d+:[0-5]\d|\d+)(\.\d+)?$/),
    v.transform((text) =>
      Math.round(ticksIn(text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0))),
    ),
    v.maxValue(MAX_TICKS),
  ),
  allowed: `seconds, or minutes and seconds such as 2:30, up to ${clockTime(MAX_TICKS)}`,
};

const SIZE: Parameter<Size> = {
  schema: v.pipe(
    v.string(),
    v.transform((text) => text.split(/[x×]/i)),
    v.strictTuple([SIDE_PIXELS.schema, SIDE_PIXELS.schema]),
    v.transform(([width, height]) => ({ width, height })),
  ),
  allowed: `a width and a height such as 1280x720, each from ${SIDE_PIXELS.min} to ${SIDE_PIXELS.max}`,
};

/** Each is a flag of the command, and an option of `cryptShuffle.timedemo`. */
export const OPTIONS = {
  frames: whole(1, 10_000),
  from: TIME,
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
