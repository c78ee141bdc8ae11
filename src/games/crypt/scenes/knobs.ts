/**
 * A scene is one plain value that says what to simulate. Each of its fields is a knob, which a link, a flag
 * or a control of the lab can set.
 */

import { decimal, either, ON_OR_OFF, oneOf, textOf, type Values, whole } from '../../../app/parameters.ts';
import { SIZE } from '../../../app/unit-parameters.ts';
import { SPAWN, UPGRADE_IDS } from '../rules/data.ts';
import { CARD_POLICY } from './card-policy.ts';
import { LAYOUTS } from './layouts.ts';
import { NUMBER_KNOBS, STANDARD_NUMBERS } from './numbers.ts';
import { LAZY_PILOTS } from './pilots/lazy.ts';
import { SKILL_NAMES } from './pilots/skills.ts';
import { SCHEDULE, SPAWN_INTERVAL_SECONDS } from './schedule.ts';
import { WAVES } from './waves/packed-waves.ts';

export const PILOTS = ['bot', 'human', 'still', ...LAZY_PILOTS] as const;

export const AUTOMATIC_PILOTS = PILOTS.filter((pilot) => pilot !== 'human');

const SCENE_RULES_VERSION = 2;

/** Changing one of these knobs needs a new world. */
export const STARTING_KNOBS = {
  enemies: whole(0, SPAWN.maxEnemies),
  layout: oneOf(LAYOUTS),
  clearing: decimal(0, 5000),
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
  viewScale: decimal(1, 2),
  drawBack: ON_OR_OFF,
  wrap: ON_OR_OFF,
  without: oneOf(['none', ...UPGRADE_IDS]),
  screen: either(oneOf(['auto']), SIZE),
  waves: WAVES,
  ...NUMBER_KNOBS,
  /** The version of the rules of scenes. In a link to Horde, version 1 also chooses Horde's first scene. */
  rules: whole(1, SCENE_RULES_VERSION),
};

/** These knobs can change while a world runs. */
export const RUNNING_KNOBS = {
  spawnInterval: either(oneOf(['ramp']), SPAWN_INTERVAL_SECONDS),
  schedule: SCHEDULE,
  topUp: ON_OR_OFF,
  invulnerable: ON_OR_OFF,
  pilot: oneOf(PILOTS),
  skill: oneOf(SKILL_NAMES),
  cards: CARD_POLICY,
  crowding: ON_OR_OFF,
  solid: ON_OR_OFF,
  spreadFire: ON_OR_OFF,
  cardPacing: ON_OR_OFF,
};

export const SCENE_KNOBS = { ...STARTING_KNOBS, ...RUNNING_KNOBS };

export type Scene = Readonly<Values<typeof SCENE_KNOBS>>;
export type SceneKnobName = keyof Scene;
export const SCENE_KNOB_NAMES = Object.keys(SCENE_KNOBS) as SceneKnobName[];

export const DEFAULT_SCENE: Scene = {
  enemies: 0,
  layout: 'ring',
  clearing: 0,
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
  viewScale: 1,
  drawBack: false,
  wrap: false,
  without: 'none',
  screen: 'auto',
  waves: [],
  ...STANDARD_NUMBERS,
  rules: SCENE_RULES_VERSION,
  spawnInterval: 'ramp',
  schedule: [],
  topUp: false,
  invulnerable: true,
  pilot: 'bot',
  skill: 'expert',
  cards: 'best',
  crowding: false,
  solid: false,
  spreadFire: false,
  cardPacing: false,
};

/** A scene as a report holds it. A list or an object is written as its text in a link. */
export type WrittenScene = {
  readonly [Name in SceneKnobName]: Scene[Name] extends string | number | boolean ? Scene[Name] : string;
};

/** A knob's value as the text of its URL parameter. */
export function knobText(name: SceneKnobName, value: Scene[SceneKnobName]): string {
  return textOf<typeof value>(SCENE_KNOBS[name], value);
}

/** A knob's value as a report holds it. */
export function writtenKnob(name: SceneKnobName, value: Scene[SceneKnobName]): WrittenScene[SceneKnobName] {
  return typeof value === 'object' ? knobText(name, value) : value;
}

export function writtenScene(scene: Scene): WrittenScene {
  return Object.fromEntries(
    SCENE_KNOB_NAMES.map((name) => [name, writtenKnob(name, scene[name])]),
  ) as WrittenScene;
}

export function differingKnobs(a: Scene, b: Scene): SceneKnobName[] {
  return SCENE_KNOB_NAMES.filter(
    (name) => a[name] !== b[name] && knobText(name, a[name]) !== knobText(name, b[name]),
  );
}

/** The named knobs of a scene as the parameters of a query. */
export function parametersOf(scene: Scene, names: readonly SceneKnobName[]): [string, string][] {
  return names.map((name) => [name, knobText(name, scene[name])]);
}

/** The query always names `invulnerable`, whose default differs between the lab and a sweep. */
export function sceneQuery(seed: string, scene: Scene): URLSearchParams {
  const named = differingKnobs(scene, { ...DEFAULT_SCENE, invulnerable: !scene.invulnerable });
  return new URLSearchParams([['game', 'lab'], ['seed', seed], ...parametersOf(scene, named)]);
}
