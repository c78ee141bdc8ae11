/** The knobs that decide what a scene simulates. Each is a URL parameter of the lab. */

import { decimal, either, ON_OR_OFF, oneOf, type Values, whole } from '../../../app/parameters.ts';
import { SPAWN } from '../rules/data.ts';
import { LAYOUTS } from './layouts.ts';

export const PILOTS = ['bot', 'human', 'still'] as const;

/** The shortest is 16,667 spawns a tick. */
export const SPAWN_INTERVAL_SECONDS = decimal(0.000001, 60);

/** Changing one of these takes a new world. */
export const STARTING_KNOBS = {
  enemies: whole(0, SPAWN.maxEnemies),
  layout: oneOf(LAYOUTS),
  minute: whole(0, 60),
  bruteShare: decimal(0, 1),
  barrage: ON_OR_OFF,
  scythe: whole(0, 50),
  circle: whole(0, 50),
  // These two multiply: thirty strikes fire 700 shots a second, and fifteen boots cross a screen in a third of a second.
  strike: whole(0, 30),
  boots: whole(0, 15),
  skin: whole(0, 50),
  split: whole(0, 50),
};

/** These can change while a world runs. */
export const RUNNING_KNOBS = {
  spawnInterval: either(oneOf(['ramp']), SPAWN_INTERVAL_SECONDS),
  topUp: ON_OR_OFF,
  invulnerable: ON_OR_OFF,
  pilot: oneOf(PILOTS),
  crowding: ON_OR_OFF,
};

export type SceneKnobs = Values<typeof STARTING_KNOBS & typeof RUNNING_KNOBS>;

export const DEFAULT_SCENE: Readonly<SceneKnobs> = {
  enemies: 0,
  layout: 'ring',
  minute: 0,
  bruteShare: SPAWN.bruteShare,
  barrage: false,
  scythe: 0,
  circle: 0,
  strike: 0,
  boots: 0,
  skin: 0,
  split: 0,
  spawnInterval: 'ramp',
  topUp: false,
  invulnerable: true,
  pilot: 'bot',
  crowding: false,
};
