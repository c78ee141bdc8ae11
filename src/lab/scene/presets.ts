/** The lab's preset scenes. */

import { HORDE_SCENE } from '../../games/crypt/horde/rules/scene.ts';
import { DEFAULT_SCENE } from '../../games/crypt/scenes/knobs.ts';
import { readSchedule } from '../../games/crypt/scenes/schedule.ts';
import { differs, type Settings } from './settings.ts';

export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly knobs: Partial<Settings>;
}

function preset(name: string, about: string, knobs: Partial<Settings>): Preset {
  // The screen belongs to the user's link, and not to a preset.
  const { screen: _, ...own } = { ...DEFAULT_SCENE, zoom: 1, ...knobs };
  return { name, about, knobs: own };
}

export const OPENING_PRESET = preset(
  'Onslaught',
  'An invulnerable bot with a late build fights 20,000 enemies, which respawn.',
  {
    enemies: 20_000,
    layout: 'spread',
    topUp: true,
    strike: 26,
    scythe: 4,
    circle: 5,
    split: 3,
    zoom: 0.5,
  },
);

export const STANDARD_PRESET = preset('Standard game', 'The ordinary game, played by a bot that can die.', {
  invulnerable: false,
});

/** These scenes suit a question about balance. */
export const BALANCE_PRESETS: readonly Preset[] = [
  preset('Late game', 'From minute 10 the spawns rise until the bot dies.', {
    minute: 10,
    schedule: readSchedule('10:00=0.1,12:00=0.03,15:00=0.02'),
    invulnerable: false,
  }),
  STANDARD_PRESET,
  preset('Last stand', 'The scene of the Horde mode, played by the bot.', HORDE_SCENE),
];

/** These scenes load the engine. */
export const LOAD_PRESETS: readonly Preset[] = [
  OPENING_PRESET,
  preset('Minute 30', 'The ordinary game half an hour in, with an invulnerable bot.', { minute: 30 }),
  preset('Flood', 'A thousand spawns a tick.', { spawnInterval: 0.0000167, zoom: 0.45 }),
  preset('Barrage', '300 shots a second into 100,000 enemies.', {
    enemies: 100_000,
    layout: 'spread',
    barrage: true,
    pilot: 'still',
  }),
  preset('Pile', 'A million enemies on one screen. Compare simulated with drawn.', {
    enemies: 1_000_000,
    layout: 'pile',
    pilot: 'still',
  }),
  preset('Fluid', '100,000 enemies push each other apart. Steer with WASD or the stick.', {
    enemies: 100_000,
    layout: 'pile',
    crowding: true,
    boots: 2,
    pilot: 'human',
    spawnInterval: 60,
    zoom: 0.11,
  }),
  preset('Carve', 'Carve a way through 200,000 solid enemies. Steer with WASD or the stick.', {
    enemies: 200_000,
    layout: 'spread',
    solid: true,
    strike: 30,
    scythe: 5,
    circle: 3,
    level: 40,
    pilot: 'human',
    spawnInterval: 60,
    zoom: 0.6,
  }),
  preset('One million', 'A million enemies close in from all sides. Try “Whole swarm”.', {
    enemies: 1_000_000,
    layout: 'spread',
    barrage: true,
    zoom: 0.4,
  }),
];

export const PRESETS = [...BALANCE_PRESETS, ...LOAD_PRESETS];

export function presetOf(settings: Settings): Preset | undefined {
  return PRESETS.find((candidate) => isInForce(candidate, settings));
}

function isInForce({ knobs }: Preset, settings: Settings): boolean {
  return (Object.keys(knobs) as (keyof Settings)[]).every(
    (name) => name === 'zoom' || !differs(name, knobs, settings),
  );
}
