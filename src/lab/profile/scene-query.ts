/** Turns the link or query of a timedemo's scene into a query for each side. */

import { listOf, oneOf, readQuery, textUpTo } from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { PLAYABLE_KNOBS } from '../../games/crypt/horde/rules/scene.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { queryIn, refuseUnknown, sceneIn } from '../scene/link.ts';
import { KNOBS } from '../scene/settings.ts';
import type { TimedemoRequest } from './pure/request.ts';

const DEFAULT_SEED = 'profile';
/** Only a game's view knows the names of its passes, so `hide` is checked after the view has loaded. */
export const DRAWING_PARAMETERS = { hide: listOf(textUpTo(100)), pixelRatio: KNOBS.pixelRatio };
const GAME = oneOf(['lab', ...GAME_IDS]);

/** Both sides' queries, complete and checked. Throws a ParameterError or a RequestError. */
export function queriesOf({ scene, replay, vs }: Pick<TimedemoRequest, 'scene' | 'replay' | 'vs'>): {
  a: string;
  b: string;
} {
  const a = sceneIn(scene);
  if (!replay && !a.get('seed')) a.set('seed', DEFAULT_SEED);
  const b = new URLSearchParams(a);
  for (const [name, value] of queryIn(vs ?? '')) b.set(name, value);
  for (const query of [a, b]) check(query, replay !== undefined);
  return { a: String(a), b: String(b) };
}

/** A query without `game` is a lab scene. The lab's default scene is the ordinary game. */
export function gameIn(query: URLSearchParams) {
  return readQuery({ game: GAME }, query).game ?? 'lab';
}

function check(query: URLSearchParams, isReplay: boolean): void {
  const game = isReplay ? null : gameIn(query);
  const own = game === 'lab' ? KNOBS : { ...(game === 'horde' && PLAYABLE_KNOBS), ...DRAWING_PARAMETERS };
  const allowed = game === null ? DRAWING_PARAMETERS : { game: GAME, seed: SEED, ...own };
  refuseUnknown(query, allowed, game === null ? 'A replay' : game === 'lab' ? 'The lab' : `game=${game}`);
  readQuery(allowed, query);
}
