/** Horde's standard scene, and the query string in which a link or a replay holds any other scene. */

import { ParameterError, readQuery, unknownIn } from '../../../../app/parameters.ts';
import type { RunStart } from '../../../../engine/replay/replay.ts';
import {
  DEFAULT_SCENE,
  differingKnobs,
  parametersOf,
  SCENE_KNOB_NAMES,
  SCENE_KNOBS,
  type Scene,
} from '../../scenes/knobs.ts';
import { changedScene, isSpawnKnob } from '../../scenes/spawn-knobs.ts';
import { FIRST_SCENE } from './first-scene.ts';
import { SECOND_SCENE } from './second-scene.ts';

/** The standard scene of each version of Horde's rules, from version 1. */
const STANDARD_SCENES = [FIRST_SCENE, SECOND_SCENE];
export const HORDE_VERSION = STANDARD_SCENES.length;
export const HORDE_SCENE = STANDARD_SCENES[HORDE_VERSION - 1];

/** Horde ignores these knobs, because its player is always a person who can die and who reads the cards. */
const PLAYER_KNOBS: readonly string[] = ['invulnerable', 'pilot', 'skill', 'cards', 'screen', 'cardPacing'];
const PLAYABLE_KNOB_NAMES = SCENE_KNOB_NAMES.filter((name) => !PLAYER_KNOBS.includes(name));
export const PLAYABLE_KNOBS = Object.fromEntries(
  PLAYABLE_KNOB_NAMES.map((name) => [name, SCENE_KNOBS[name]]),
);

/** The scene that a query changes. With `rules=1`, any version starts from the first scene. */
function baseOf(version: number, rules?: number): Scene {
  return rules === 1 ? FIRST_SCENE : STANDARD_SCENES[version - 1];
}

/** A query of the knobs that differ from the standard scene. The query is empty for the standard scene. */
export function hordeQueryOf(scene: Scene, version = HORDE_VERSION): string {
  const differing = differingKnobs(scene, { ...baseOf(version, scene.rules), rules: baseOf(version).rules });
  // Naming one way of spawning turns the other ways off, so those ways must then be named too.
  if (differing.some(isSpawnKnob))
    differing.push(...differingKnobs(scene, DEFAULT_SCENE).filter(isSpawnKnob));
  const named = PLAYABLE_KNOB_NAMES.filter((name) => differing.includes(name));
  return String(new URLSearchParams(parametersOf(scene, named)));
}

/** The query that plays a scene as a run of Horde. */
export function hordeLink(seed: string, scene: Scene): string {
  return `?${[new URLSearchParams({ game: 'horde', seed }), hordeQueryOf(scene)].filter(Boolean).join('&')}`;
}

/** Reads a scene from a query, and ignores any other parameters. Throws a ParameterError for a bad value. */
export function hordeSceneIn(query: string, version = HORDE_VERSION): Scene {
  const named = [...new URLSearchParams(query)].filter(([name]) => !PLAYER_KNOBS.includes(name));
  const given = readQuery(SCENE_KNOBS, named);
  return changedScene(baseOf(version, given.rules), given);
}

/** The queries whose page offers a saved run: the run's own query, and the query that plays its scene today. */
export function queriesOfRun({ scene = '', rules }: RunStart): string[] {
  return isHordeQuery(scene) && rules <= HORDE_VERSION
    ? [scene, hordeQueryOf(hordeSceneIn(scene, rules))]
    : [];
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
