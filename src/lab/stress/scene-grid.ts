/** From a scene of the lab to the grid of a sweep that starts from it. */

import { oneOf, readQuery } from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { hordeSceneIn } from '../../games/crypt/horde/rules/scene.ts';
import { SCENE_KNOB_NAMES, type SceneKnobs } from '../../games/crypt/scenes/knobs.ts';
import { refuseUnknown, sceneIn } from '../scene/link.ts';
import { KNOBS, type Settings } from '../scene/settings.ts';
import type { Grid, Question } from './pure/request.ts';

const LINK = { game: oneOf(['lab', 'horde']), seed: SEED, ...KNOBS };

/** The knobs and the seed that a link names, over Horde's own if it is a link to that. Throws a ParameterError or a RequestError. */
export function readLink(linkOrQuery: string): Partial<Settings> {
  const query = sceneIn(linkOrQuery);
  refuseUnknown(query, LINK, 'The lab');
  const named = readQuery(LINK, query);
  return named.game === 'horde' ? { ...hordeSceneIn(String(query)), ...named } : named;
}

/** `given` overrides the scene. So does a search, for the spawn rate; and a sweep has neither a person nor a window. */
export function gridFrom(scene: Partial<SceneKnobs>, given: Grid, question: Question): Grid {
  const { spawnInterval = 'ramp', schedule, ...others } = scene;
  if (others.pilot === 'human') others.pilot = 'bot';
  if (others.screen === 'auto') others.screen = undefined;
  const named = Object.entries(others).filter(
    ([name, value]) => value !== undefined && (SCENE_KNOB_NAMES as string[]).includes(name),
  );
  const ownRate: Grid = schedule ? { schedule: [schedule] } : { spawnInterval: [spawnInterval] };
  const hasRate = question === 'breakpoint' || given.spawnInterval || given.schedule;
  return {
    ...Object.fromEntries(named.map(([name, value]) => [name, [value]])),
    ...(hasRate ? {} : ownRate),
    ...given,
  };
}
