/** From the link or query that names a timedemo's scene to each side's own query. */

import { listOf, oneOf, ParameterError, readQuery, textUpTo } from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { OPENING_PRESET } from '../presets.ts';
import { KNOBS, textOf } from '../settings.ts';
import { RequestError, type TimedemoRequest } from './request.ts';

const DEFAULT_SEED = 'profile';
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
