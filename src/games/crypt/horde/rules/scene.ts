/** Horde's standard scene, and the query string in which a link or a replay holds any other scene. */

import { ParameterError, readQuery } from '../../../../app/parameters.ts';
import {
  DEFAULT_SCENE,
  SCENE_KNOB_NAMES,
  SCENE_KNOBS,
  type SceneKnobName,
  type SceneKnobs,
  textOf,
} from '../../scenes/knobs.ts';
import { readSchedule, type Schedule } from '../../scenes/schedule.ts';

/** Released replays depend on all of these values, including the values from the default scene. */
export const HORDE_SCENE: Readonly<SceneKnobs> = {
  ...DEFAULT_SCENE,
  invulnerable: false,
  crowding: true,
  drawBack: true,
  enemies: 3000,
  layout: 'wave',
  level: 13,
  strike: 18,
  scythe: 1,
  circle: 3,
  skin: 2,
  bruteShare: 0.25,
  schedule:
    '0:00=0.01,1:00=0.006,2:00=0.0042,3:00=0.0032,4:00=0.0022,4:45=0.0014,5:20=0.0006,6:20=0.0002,8:00=0.0001,12:00=0.00002',
};

/** Horde ignores these knobs, because its player is always a person who can die. */
const PLAYER_KNOBS: readonly string[] = ['invulnerable', 'pilot', 'skill', 'cards', 'screen'];
const PLAYABLE_KNOB_NAMES = SCENE_KNOB_NAMES.filter((name) => !PLAYER_KNOBS.includes(name));

/** A query of the knobs that differ from the standard scene. The query is empty for the standard scene. */
export function hordeQueryOf(knobs: SceneKnobs): string {
  const differs = (name: SceneKnobName) => knobs[name] !== HORDE_SCENE[name];
  // A changed interval brings the schedule along, since `hordeSceneIn` reads a lone interval as no schedule.
  const changed = PLAYABLE_KNOB_NAMES.filter(
    (name) => differs(name) || (name === 'schedule' && differs('spawnInterval')),
  );
  return String(new URLSearchParams(changed.map((name) => [name, textOf(knobs[name])])));
}

/** The query that plays a scene as a run of Horde. */
export function hordeLink(seed: string, knobs: SceneKnobs): string {
  return `?${[new URLSearchParams({ game: 'horde', seed }), hordeQueryOf(knobs)].filter(Boolean).join('&')}`;
}

/** Reads a scene from a query, and ignores any other parameters. Throws a ParameterError for a bad value. */
export function hordeSceneIn(query: string): SceneKnobs {
  const named = [...new URLSearchParams(query)].filter(([name]) => !PLAYER_KNOBS.includes(name));
  const given = readQuery(SCENE_KNOBS, named);
  // An interval turns the schedule off. Otherwise the standard schedule would override the interval.
  return { ...HORDE_SCENE, ...(given.spawnInterval !== undefined && { schedule: '' }), ...given };
}

/** An unknown knob in a replay may come from a later release, so it is refused instead of ignored. */
export function isHordeQuery(query: string): boolean {
  try {
    hordeSceneIn(query);
  } catch (error) {
    if (error instanceof ParameterError) return false;
    throw error;
  }
  return [...new URLSearchParams(query).keys()].every((name) =>
    (PLAYABLE_KNOB_NAMES as string[]).includes(name),
  );
}

/**
 * Gives a world its knobs as getters over its query. A snapshot then holds only the query, so the snapshot
 * still opens after more knobs are added.
 */
export class SceneFromQuery {
  sceneQuery = '';
  #read = { query: '', knobs: HORDE_SCENE, schedule: readSchedule(HORDE_SCENE.schedule) };

  get knobs(): SceneKnobs {
    return this.#upToDate().knobs;
  }

  get schedule(): Schedule {
    return this.#upToDate().schedule;
  }

  #upToDate() {
    if (this.#read.query === this.sceneQuery) return this.#read;
    const knobs = hordeSceneIn(this.sceneQuery);
    this.#read = { query: this.sceneQuery, knobs, schedule: readSchedule(knobs.schedule) };
    return this.#read;
  }
}
