/** The request for a timedemo. The command and the page read its options in the same way. */

import * as v from 'valibot';
import { either, oneOf, type Parameter, whole } from '../../../app/parameters.ts';
import { SIZE, type Size, ticksText, ticksUpTo } from '../../../app/unit-parameters.ts';
import { REPLAY_LIMITS } from '../../../engine/replay/replay.ts';
import { ticksIn } from '../../../engine/sim/time.ts';

interface Scale {
  /** A parameter of the scene, or `size`. */
  readonly name: string;
  readonly values: readonly string[];
}

export interface TimedemoRequest {
  /** A link or its query. With a replay, it holds only the parameters that change the drawing. */
  readonly scene: string;
  readonly replay?: { readonly name: string; readonly text: string };
  /** Side B is side A with the parameters in `vs` changed, or built as the site in `against`, or both. */
  readonly vs?: string;
  readonly against?: { readonly name: string; readonly url: string };
  readonly scale?: Scale;
  readonly frames: number | 'all';
  /** Where the frames begin, in ticks after the scene's start. A negative number counts back from the end. */
  readonly from?: number;
  /** Each frame is this many ticks after the frame before it. */
  readonly every: number;
  readonly size: Size;
  readonly method: (typeof METHODS)[number];
  /** If this is left out, a comparison continues until it is settled. */
  readonly rounds?: number;
  /** A slowdown in percent. A comparison is settled once B is shown to be above or below it. */
  readonly maxSlowdown?: number;
  /** The percentage of the pixels that may differ between the sides. */
  readonly maxPictureChange?: number;
  /** The milliseconds that a frame may take. */
  readonly budget?: number;
}

const METHODS = ['auto', 'timer', 'ablation'] as const;
/** `framesInRound` counts the frames of all the sides. */
export const LIMITS = { frames: 10_000, framesInRound: 20_000, values: 12 };

const TIME = ticksUpTo(ticksIn(REPLAY_LIMITS.hours * 3600));
const TIME_BEFORE_END = v.pipe(
  v.string(),
  v.regex(/^[-−]/),
  v.transform((text) => text.slice(1)),
  TIME.schema,
  v.minValue(1),
  v.transform((ticks) => -ticks),
);

const FROM: Parameter<number> = {
  schema: v.union([TIME.schema, TIME_BEFORE_END]),
  allowed: `${TIME.allowed}. A minus sign counts back from the run’s end`,
  write: (ticks) => `${ticks < 0 ? '-' : ''}${ticksText(Math.abs(ticks))}`,
};

const SCALE: Parameter<Scale> = {
  schema: v.pipe(
    v.string(),
    v.regex(/^[^=]+=/),
    v.transform((text) => {
      const [name, list] = text.split(/=(.*)/s);
      return { name: name.trim(), values: list.split(',').map((value) => value.trim()) };
    }),
    v.check(({ values: { length } }) => length >= 2 && length <= LIMITS.values),
    v.check(({ values }) => new Set(values).size === values.length),
  ),
  allowed: `a name and from 2 to ${LIMITS.values} different values, such as enemies=1000,10000,100000`,
  write: ({ name, values }) => `${name}=${values}`,
};

/** Each option is a flag of the command and an option of `cryptShuffle.timedemo`. */
export const OPTIONS = {
  scale: SCALE,
  frames: either(oneOf(['all']), whole(1, LIMITS.frames)),
  from: FROM,
  every: whole(1, ticksIn(600)),
  size: SIZE,
  method: oneOf(METHODS),
  rounds: whole(1, 50),
};

export const DEFAULT_FRAMES = 120;

export const DEFAULT_REQUEST: TimedemoRequest = {
  scene: '',
  frames: DEFAULT_FRAMES,
  every: 1,
  size: { width: 1280, height: 720 },
  method: 'auto',
};
