/** Checks a timedemo's scene, and turns the request into a query for each side. */

import {
  listOf,
  oneOf,
  type Parameter,
  readParameter,
  readQuery,
  textUpTo,
} from '../../../app/parameters.ts';
import { SEED } from '../../../app/seed.ts';
import { SIZE, ticksText } from '../../../app/unit-parameters.ts';
import { parseReplay } from '../../../engine/replay/parse-replay.ts';
import { decodeAnyReplay } from '../../../engine/replay/replay.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { PLAYABLE_KNOBS } from '../../../games/crypt/horde/rules/scene.ts';
import { tickOfMinute } from '../../../games/crypt/scenes/jump.ts';
import { CLOCK_TICKS } from '../../../games/crypt/scenes/schedule.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import { LINK_PARAMETERS, queryIn, refuseUnknown, sceneIn } from '../../scene/link.ts';
import { DEFAULT_KNOBS, KNOBS, UNMEASURED_KNOBS, VIEW_KNOBS } from '../../scene/settings.ts';
import { TURNS } from '../../scene/turns.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { TimedemoRequest } from '../pure/request.ts';
import type { SideOrder } from '../pure/round.ts';

export interface CheckedScene {
  /** `amount` is the side's value in a scale, as a number. */
  readonly sides: readonly (SideOrder & { readonly label: string; readonly amount: number | null })[];
  /** The request's `from`, or the moment that the link names. */
  readonly from: number;
  readonly budgetMs: number;
}

const DEFAULT_SEED = 'profile';
const GAME = oneOf(['lab', ...GAME_IDS]);
/** Only a game's view knows the names of its passes, so `hide` is checked after the view has loaded. */
const DRAWING_PARAMETERS = { hide: listOf(textUpTo(100)), pixelRatio: KNOBS.pixelRatio };
/** The games that draw a swarm, and cull the enemies that other enemies hide. */
const CULLING_GAMES: readonly string[] = ['crypt', 'horde'];

/** Throws a ParameterError, a RequestError or a FileError. */
export function checkScene(request: TimedemoRequest): CheckedScene {
  const replay =
    request.replay && decodeAnyReplay(parseReplay(new TextEncoder().encode(request.replay.text)));
  const query = sceneIn(request.scene);
  if (!replay && !query.get('seed')) query.set('seed', DEFAULT_SEED);
  const sides = sidesOf(request, query);
  for (const side of sides) checkQuery(new URLSearchParams(side.query), replay?.game);

  const firstTick = firstTickOf(replay ? (replay.scene ?? '') : String(query));
  const from = startOf(request, query, firstTick);
  if (replay && firstTick + from >= replay.end.tick) {
    const clock =
      firstTick > 0
        ? ` That is counted from its start, which is ${clockTime(firstTick)} on the game’s clock.`
        : '';
    const end = clockTime(replay.end.tick - firstTick);
    throw new RequestError(
      `--from is ${clockTime(from)}, and ${request.replay?.name} ends at ${end}.${clock}`,
    );
  }
  const { budget = DEFAULT_KNOBS.budget } = readQuery({ budget: KNOBS.budget }, query);
  return { sides, from, budgetMs: request.budget ?? budget };
}

/** A query without `game` is a lab scene. The lab's default scene is the ordinary game. */
export function gameIn(query: URLSearchParams) {
  return readQuery({ game: GAME }, query).game ?? 'lab';
}

/** The tick on the game's clock at which a scene starts, after any jump. */
export function firstTickOf(sceneQuery: string): number {
  return tickOfMinute(readQuery({ minute: KNOBS.minute }, new URLSearchParams(sceneQuery)).minute ?? 0);
}

function sidesOf(
  { vs, against, scale, size }: TimedemoRequest,
  query: URLSearchParams,
): CheckedScene['sides'] {
  const sideWith = (changes: Iterable<[string, string]>, label: string, site = '') => {
    const changed = new URLSearchParams(query);
    for (const [name, value] of changes) {
      if (name !== 'before' && [...UNMEASURED_KNOBS, ...LINK_PARAMETERS].includes(name))
        throw new RequestError(
          `"${name}" does not change what a timedemo draws, so the sides cannot differ in it.`,
        );
      changed.set(name, value);
    }
    changed.delete('at');
    const run = String([site, ...[...changed].filter(([name]) => !Object.hasOwn(VIEW_KNOBS, name))]);
    return { site, query: String(changed), run, size, label, amount: null };
  };
  if (scale && (vs !== undefined || against))
    throw new RequestError('A scale cannot have a side B. Leave out --vs and --against.');
  if (scale?.name === 'size')
    return scale.values.map((value) => {
      const ownSize = readParameter('size', SIZE, value);
      return { ...sideWith([], value), size: ownSize, amount: ownSize.width * ownSize.height };
    });
  if (scale)
    return scale.values.map((value) => ({
      ...sideWith([[scale.name, value]], value),
      amount: value !== '' && Number(value) >= 0 && !isSwitchOrSeed(scale.name) ? Number(value) : null,
    }));
  const a = sideWith([], '');
  if (vs === undefined && !against) return [a];
  const label = [against && `the build in ${against.name}`, vs].filter(Boolean).join(', with ') || 'the same';
  return [a, sideWith(queryIn(vs ?? ''), label, against?.url)];
}

/** These values are written as numbers, but nothing lies between two of them. */
function isSwitchOrSeed(name: string): boolean {
  const knobs: Partial<Record<string, Parameter<unknown>>> = KNOBS;
  return name === 'seed' || knobs[name] === KNOBS.cull;
}

function startOf({ from }: TimedemoRequest, query: URLSearchParams, firstTick: number): number {
  const { at } = readQuery({ at: CLOCK_TICKS }, query);
  if (at === undefined) return from ?? 0;
  if (from !== undefined)
    throw new RequestError(
      `The link’s at=${ticksText(at)} and --from both say where to begin. Leave out one of them.`,
    );
  if (at < firstTick)
    throw new RequestError(
      `The link’s at=${ticksText(at)} is before the scene’s start at ${clockTime(firstTick)}.`,
    );
  return at - firstTick;
}

function checkQuery(query: URLSearchParams, replayGame: string | undefined): void {
  const game = replayGame ?? gameIn(query);
  const drawing = { ...DRAWING_PARAMETERS, ...(CULLING_GAMES.includes(game) && { cull: KNOBS.cull }) };
  const own =
    game === 'lab' ? { ...KNOBS, before: TURNS } : { ...(game === 'horde' && PLAYABLE_KNOBS), ...drawing };
  const allowed = replayGame ? drawing : { game: GAME, seed: SEED, ...own };
  refuseUnknown(query, allowed, replayGame ? 'A replay' : game === 'lab' ? 'The lab' : `game=${game}`);
  if (query.has('before') && !('before' in allowed))
    throw new RequestError('Only a lab scene has the parameter "before".');
  readQuery(allowed, query);
}
