/** The knobs that decide what a scene simulates. Each knob is a URL parameter of the lab. */

import { decimal, either, ON_OR_OFF, oneOf, type Values, whole } from '../../../app/parameters.ts';
import { asText, SIZE, sizeText } from '../../../app/unit-parameters.ts';
import { SPAWN, UPGRADE_IDS } from '../rules/data.ts';
import { CARD_POLICY } from './card-policy.ts';
import { LAYOUTS } from './layouts.ts';
import { LAZY_PILOTS } from './pilots/lazy.ts';
import { SKILL_NAMES } from './pilots/skills.ts';
import { SCHEDULE, SPAWN_INTERVAL_SECONDS, scheduleText } from './schedule.ts';

export const PILOTS = ['bot', 'human', 'still', ...LAZY_PILOTS] as const;

/** Changing one of these knobs needs a new world. */
export const STARTING_KNOBS = {
  enemies: whole(0, SPAWN.maxEnemies),
  layout: oneOf(LAYOUTS),
  minute: whole(0, 60),
  bruteShare: decimal(0, 1),
  barrage: ON_OR_OFF,
  scythe: whole(0, 50),
  circle: whole(0, 50),
  // These two cards multiply a stat, so their limits are lower. Thirty strikes fire 700 shots a second.
  // With fifteen boots, the player crosses a screen in a third of a second.
  strike: whole(0, 30),
  boots: whole(0, 15),
  skin: whole(0, 50),
  split: whole(0, 50),
  level: whole(1, 40),
  drawBack: ON_OR_OFF,
  without: oneOf(['none', ...UPGRADE_IDS]),
  screen: either(oneOf(['auto']), asText(SIZE, sizeText)),
};

/** These knobs can change while a world runs. */
const RUNNING_KNOBS = {
  spawnInterval: either(oneOf(['ramp']), SPAWN_INTERVAL_SECONDS),
  schedule: asText(SCHEDULE, scheduleText),
  topUp: ON_OR_OFF,
  invulnerable: ON_OR_OFF,
  pilot: oneOf(PILOTS),
  skill: oneOf(SKILL_NAMES),
  cards: CARD_POLICY,
  crowding: ON_OR_OFF,
  solid: ON_OR_OFF,
};

export const SCENE_KNOBS = { ...STARTING_KNOBS, ...RUNNING_KNOBS };

export type SceneKnobs = Values<typeof SCENE_KNOBS>;
export type SceneKnobName = keyof SceneKnobs;
export const SCENE_KNOB_NAMES = Object.keys(SCENE_KNOBS) as SceneKnobName[];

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
  level: 1,
  drawBack: false,
  without: 'none',
  screen: 'auto',
  spawnInterval: 'ramp',
  schedule: '',
  topUp: false,
  invulnerable: true,
  pilot: 'bot',
  skill: 'expert',
  cards: 'best',
  crowding: false,
  solid: false,
};

/** A knob's value as the text of its URL parameter. */
export function textOf(value: string | number | boolean | readonly string[]): string {
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** The query always names `invulnerable`, whose default differs between the lab and a sweep. */
export function sceneQuery(seed: string, knobs: SceneKnobs): URLSearchParams {
  const named = SCENE_KNOB_NAMES.filter(
    (name) => name === 'invulnerable' || knobs[name] !== DEFAULT_SCENE[name],
  );
  return new URLSearchParams([
    ['game', 'lab'],
    ['seed', seed],
    ...named.map((name) => [name, textOf(knobs[name])]),
  ]);
}
