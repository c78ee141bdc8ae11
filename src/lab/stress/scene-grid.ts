/** Turns a scene of the lab into the grid of a sweep that starts from that scene. */

import { oneOf, readQuery } from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { hordeSceneIn } from '../../games/crypt/horde/rules/scene.ts';
import { SCENE_KNOB_NAMES, type Scene } from '../../games/crypt/scenes/knobs.ts';
import { refuseUnknown, sceneIn } from '../scene/link.ts';
import { KNOBS, type Settings } from '../scene/settings.ts';
import { type Grid, rateCount } from './pure/request.ts';
import { QUESTIONS, type QuestionName } from './questions/index.ts';

const LINK = { game: oneOf(['lab', 'horde']), seed: SEED, ...KNOBS };

/**
 * The knobs and the seed that a link names. A link to Horde supplies Horde's knobs as defaults. Throws a
 * ParameterError or a RequestError.
 */
export function readLink(linkOrQuery: string): Partial<Settings> {
  const query = sceneIn(linkOrQuery);
  refuseUnknown(query, LINK, 'The lab');
  const named = readQuery(LINK, query);
  return named.game === 'horde' ? { ...hordeSceneIn(String(query)), ...named } : named;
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
