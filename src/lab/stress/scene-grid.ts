/** Turns a scene of the lab into the grid of a sweep that starts from that scene. */

import { oneOf, readQuery } from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { hordeSceneIn, PLAYABLE_KNOBS } from '../../games/crypt/horde/rules/scene.ts';
import { SCENE_KNOB_NAMES, type Scene } from '../../games/crypt/scenes/knobs.ts';
import { isSpawnKnob, spawnKnobOf } from '../../games/crypt/scenes/spawn-knobs.ts';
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
 * player and no window, so `pilot=human` becomes the bot and `screen=auto` is dropped. The scene's
 * skill is dropped if the bot does not play.
 */
export function gridFrom(scene: Partial<Scene>, given: Grid, question: QuestionName): Grid {
  const own: Partial<Record<string, unknown>> = { ...scene };
  if (scene.pilot === 'human') own.pilot = 'bot';
  if (!(given.pilot ?? [own.pilot ?? 'bot']).includes('bot')) own.skill = undefined;
  if (scene.screen === 'auto') own.screen = undefined;
  const hasRate = QUESTIONS[question].choosesRates || rateCount(given) > 0;
  const spawnKnob = hasRate ? undefined : spawnKnobOf(scene);
  own.spawnInterval ??= 'ramp';
  const names = SCENE_KNOB_NAMES.filter(
    (name) => own[name] !== undefined && (!isSpawnKnob(name) || name === spawnKnob),
  );
  return { ...Object.fromEntries(names.map((name) => [name, [own[name]]])), ...given };
}
