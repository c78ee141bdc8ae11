/** What a timedemo is asked to measure. The command and the page both read and check it here. */

import * as v from 'valibot';
import {
  listOf,
  oneOf,
  type Parameter,
  ParameterError,
  readQuery,
  textUpTo,
  whole,
} from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { REPLAY_LIMITS } from '../../engine/replay/replay.ts';
import { clockTime, TICKS_PER_SECOND, ticksIn } from '../../engine/sim/time.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { OPENING_PRESET } from '../presets.ts';
import { KNOBS, textOf } from '../settings.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface TimedemoRequest {
  /** A link or its query. With a replay, only how that is drawn. */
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
const DEFAULT_SEED = 'profile';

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

/** A copied link may hold these, and they change nothing that is measured. */
const LINK_PARAMETERS = ['lang', 'profile', 'leaderboard'];
/** Only a game's view knows the names of its passes, so `hide` is checked once that has loaded. */
export const DRAWING_PARAMETERS = { hide: listOf(textUpTo(100)), pixelRatio: KNOBS.pixelRatio };
const GAME = oneOf(['lab', ...GAME_IDS]);

/** Both sides' queries, complete and checked. Throws a ParameterError or a RequestError. */
export function queriesOf({ scene, replay, vs }: Pick<TimedemoRequest, 'scene' | 'replay' | 'vs'>): {
  a: string;
  b: string;
} {
  const a = queryIn(scene);
  // As in the page, a lab link with no knob means the opening preset.
  if (a.get('game') === 'lab' && ![...a.keys()].some((name) => Object.hasOwn(KNOBS, name)))
    for (const [name, value] of Object.entries(OPENING_PRESET.knobs)) a.set(name, textOf(value));
  if (!replay && !a.get('seed')) a.set('seed', DEFAULT_SEED);
  const b = new URLSearchParams(a);
  for (const [name, value] of queryIn(vs ?? '')) b.set(name, value);
  for (const query of [a, b]) check(query, replay !== undefined);
  return { a: String(a), b: String(b) };
}

/** Without `game`, a query is the lab's, whose default scene is the ordinary game. */
export function gameIn(query: URLSearchParams) {
  return readQuery({ game: GAME }, query).game ?? 'lab';
}

function queryIn(linkOrQuery: string): URLSearchParams {
  const isLink = /^https?:\/\//.test(linkOrQuery);
  if (isLink && !URL.canParse(linkOrQuery))
    throw new ParameterError('scene', linkOrQuery, 'a link or its query');
  return isLink
    ? new URL(linkOrQuery).searchParams
    : new URLSearchParams(linkOrQuery.replace(/^[^?=]*\?/, ''));
}

/** The page passes over a parameter that it does not know. Here a misspelt one would compare a scene with itself. */
function check(query: URLSearchParams, isReplay: boolean): void {
  const game = isReplay ? null : gameIn(query);
  const allowed =
    game === null
      ? DRAWING_PARAMETERS
      : { game: GAME, seed: SEED, ...(game === 'lab' ? KNOBS : DRAWING_PARAMETERS) };
  const unknown = [...query.keys()].find(
    (name) => !Object.hasOwn(allowed, name) && !LINK_PARAMETERS.includes(name),
  );
  if (unknown !== undefined) {
    const owner = game === null ? 'A replay' : game === 'lab' ? 'The lab' : `game=${game}`;
    throw new RequestError(
      `${owner} has no parameter "${unknown}". Allowed: ${Object.keys(allowed).join(', ')}.`,
    );
  }
  readQuery(allowed, query);
}

/** For a POSIX shell or PowerShell. */
export function commandFor({
  scene,
  replay,
  vs,
  against,
  frames,
  from,
  size,
  method,
  rounds,
}: TimedemoRequest): string {
  const time = from % TICKS_PER_SECOND === 0 ? clockTime(from) : (from / TICKS_PER_SECOND).toFixed(2);
  const sizeText = ({ width, height }: Size) => `${width}x${height}`;
  const flags = {
    vs,
    against: against?.name,
    frames: frames === DEFAULT_REQUEST.frames ? undefined : frames,
    from: from === 0 ? undefined : time,
    size: sizeText(size) === sizeText(DEFAULT_REQUEST.size) ? undefined : sizeText(size),
    method: method === 'auto' ? undefined : method,
    rounds,
  };
  const subject = replay?.name ?? scene;
  const words = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  return ['crypt-shuffle', 'profile', ...(subject ? [subject] : []), ...words].map(quoted).join(' ');
}

function quoted(word: string): string {
  return /^[\w.:/-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
