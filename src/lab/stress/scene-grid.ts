/** Turns a scene of the lab into the grid of a sweep that starts from that scene. */

import { oneOf, readQuery } from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { hordeSceneIn, PLAYABLE_KNOBS } from '../../games/crypt/horde/rules/scene.ts';
import { SCENE_KNOB_NAMES, type Scene } from '../../games/crypt/scenes/knobs.ts';
import { refuseUnknown, sceneIn } from '../scene/link.ts';
import { KNOBS, type Settings } from '../scene/settings.ts';
import { type Grid, rateCount } from './pure/request.ts';
import { QUESTIONS, type QuestionName } from './questions/index.ts';

const GAME = oneOf(['lab', 'horde', 'crypt']);
const COMMON = { game: GAME, seed: SEED };
/** Each page's name in a message, and the parameters that take effect there. */
const PAGES = {
  lab: { owner: 'The lab', parameters: { ...COMMON, ...KNOBS } },
  horde: { owner: 'Horde', parameters: { ...COMMON, ...PLAYABLE_KNOBS } },
  crypt: { owner: 'The standard game', parameters: COMMON },
};

/**
 * The knobs and the seed of what a link plays. A parameter that the link's page would ignore is refused.
 * Throws a ParameterError or a RequestError.
 */
export function readLink(linkOrQuery: string): Partial<Settings> {
  const query = sceneIn(linkOrQuery);
  const { game = 'lab', ...named } = readQuery(COMMON, query);
  refuseUnknown(query, PAGES[game].parameters, PAGES[game].owner);
  return { ...(game === 'horde' ? hordeSceneIn(String(query)) : readQuery(KNOBS, query)), ...named };
}

/**
 * The values in `given` override the scene's. A breakpoint search chooses its own spawn rate. A sweep has no
 * player and no window, so `pilot=human` becomes the bot and `screen=auto` is dropped.
 */
export function gridFrom(scene: Partial<Scene>, given: Grid, question: QuestionName): Grid {
  const { spawnInterval = 'ramp', schedule = [], waves = [], ...others } = scene;
  if (others.pilot === 'human') others.pilot = 'bot';
  if (others.screen === 'auto') others.screen = undefined;
  const named = Object.entries(others).filter(
    ([name, value]) => value !== undefined && (SCENE_KNOB_NAMES as string[]).includes(name),
  );
  const ownRate: Grid =
    waves.length > 0
      ? { waves: [waves] }
      : schedule.length > 0
        ? { schedule: [schedule] }
        : { spawnInterval: [spawnInterval] };
  const hasRate = QUESTIONS[question].choosesRates || rateCount(given) > 0;
  return {
    ...Object.fromEntries(named.map(([name, value]) => [name, [value]])),
    ...(hasRate ? {} : ownRate),
    ...given,
  };
}
