/** Horde's standard scene, and the query string in which a link or a replay holds any other scene. */

import { ParameterError, readQuery, unknownIn } from '../../../../app/parameters.ts';
import {
  differingKnobs,
  parametersOf,
  SCENE_KNOB_NAMES,
  SCENE_KNOBS,
  type Scene,
} from '../../scenes/knobs.ts';
import { FIRST_SCENE } from './first-scene.ts';

export const HORDE_SCENE = FIRST_SCENE;

/** Horde ignores these knobs, because its player is always a person who can die. */
const PLAYER_KNOBS: readonly string[] = ['invulnerable', 'pilot', 'skill', 'cards', 'screen'];
const PLAYABLE_KNOB_NAMES = SCENE_KNOB_NAMES.filter((name) => !PLAYER_KNOBS.includes(name));
export const PLAYABLE_KNOBS = Object.fromEntries(
  PLAYABLE_KNOB_NAMES.map((name) => [name, SCENE_KNOBS[name]]),
);

/** A query of the knobs that differ from the standard scene. The query is empty for the standard scene. */
export function hordeQueryOf(scene: Scene): string {
  const differing = differingKnobs(scene, HORDE_SCENE);
  // A changed interval brings the schedule along, since `hordeSceneIn` reads a lone interval as no schedule.
  if (differing.includes('spawnInterval')) differing.push('schedule');
  const named = PLAYABLE_KNOB_NAMES.filter((name) => differing.includes(name));
  return String(new URLSearchParams(parametersOf(scene, named)));
}

/** The query that plays a scene as a run of Horde. */
export function hordeLink(seed: string, scene: Scene): string {
  return `?${[new URLSearchParams({ game: 'horde', seed }), hordeQueryOf(scene)].filter(Boolean).join('&')}`;
}

/** Reads a scene from a query, and ignores any other parameters. Throws a ParameterError for a bad value. */
export function hordeSceneIn(query: string): Scene {
  const named = [...new URLSearchParams(query)].filter(([name]) => !PLAYER_KNOBS.includes(name));
  const given = readQuery(SCENE_KNOBS, named);
  // An interval turns the schedule off. Otherwise the standard schedule would override the interval.
  return { ...HORDE_SCENE, ...(given.spawnInterval !== undefined && { schedule: [] }), ...given };
}

/** An unknown knob in a replay may come from a later release, so it is refused instead of ignored. */
export function isHordeQuery(query: string): boolean {
  try {
    hordeSceneIn(query);
  } catch (error) {
    if (error instanceof ParameterError) return false;
    throw error;
  }
  return unknownIn(PLAYABLE_KNOBS, new URLSearchParams(query)).length === 0;
}
