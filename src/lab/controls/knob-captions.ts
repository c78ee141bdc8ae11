/** What the lab calls each knob, and which control each knob gets. */

import { UPGRADE_IDS } from '../../games/crypt/rules/data.ts';
import { PILOTS } from '../../games/crypt/scenes/knobs.ts';
import { LAYOUTS } from '../../games/crypt/scenes/layouts.ts';
import type { NumberName } from '../../games/crypt/scenes/numbers.ts';
import { SKILL_NAMES } from '../../games/crypt/scenes/pilots/skills.ts';
import type { Settings } from '../scene/settings.ts';
import type { Caption } from './fields.ts';

export interface KnobCaption extends Caption {
  /** The values of a list to choose from. A knob without them is a switch or a text box. */
  readonly options?: readonly string[];
  readonly isWide?: true;
}

/** These knobs have editors of their own. */
type OwnEditor = 'waves' | 'hide' | 'paused' | 'rules' | `${'crawler' | 'brute'}.${string}`;
export type CaptionedKnob = Exclude<keyof Settings, OwnEditor>;

const NUMBER_CAPTIONS = {
  'player.hp': { label: 'Health', unit: 'HP' },
  'player.speed': { label: 'Speed', unit: 'units/s' },
  'player.damage': { label: 'Damage of a shot', unit: 'HP' },
  'player.fireInterval': { label: 'Time between shots', unit: 's' },
  'player.range': { label: 'Range', unit: 'units' },
  'player.magnet': { label: 'Pickup radius', unit: 'units' },
  'shot.speed': { label: 'Speed of a shot', unit: 'units/s' },
  'levels.first': { label: 'First level-up', unit: 'XP' },
  'levels.growth': { label: 'Each next level', unit: '× XP' },
  'scythe.amount': { label: 'Scythe adds', unit: 'damage' },
  'circle.amount': { label: 'Circle adds', unit: 'units of pickup' },
  'strike.amount': { label: 'Strike gives', unit: '× fire rate' },
  'skin.amount': { label: 'Skin takes off', unit: 'damage' },
  'boots.amount': { label: 'Boots give', unit: '× speed' },
  'split.amount': { label: 'Split adds', unit: 'units of range' },
} satisfies Record<Exclude<NumberName, OwnEditor>, KnobCaption>;

export const PLAYER_NUMBERS = Object.keys(NUMBER_CAPTIONS) as (keyof typeof NUMBER_CAPTIONS)[];

export const KNOB_CAPTIONS: Readonly<Record<CaptionedKnob, KnobCaption>> = {
  ...NUMBER_CAPTIONS,
  seed: { label: 'Seed' },
  screen: {
    label: 'Screen',
    unit: 'pixels',
    about: 'Enemies spawn just outside a screen of this shape.',
  },
  minute: {
    label: 'Start at minute',
    about: 'An invulnerable bot first plays the standard game up to this minute.',
  },
  enemies: { label: 'Enemies', about: 'The enemies that are added at the start.' },
  layout: { label: 'Layout', options: LAYOUTS },
  clearing: {
    label: 'Clearing',
    unit: 'units',
    about: 'No enemy starts within this distance of the player.',
  },
  bruteShare: { label: 'Share of brutes', unit: '0 to 1' },
  topUp: { label: 'Replace the dead' },
  crowding: { label: 'Enemies spread like a gas' },
  solid: { label: 'Enemies are solid' },
  wrap: { label: 'The crypt wraps round' },
  drawBack: { label: 'The view widens with the swarm' },
  viewScale: { label: 'Width of the view', unit: 'times' },
  spawnInterval: { label: 'Spawn every', unit: 's, or ramp' },
  schedule: { label: 'Schedule', unit: '2:00=0.5 is a spawn every 0.5 s at 2:00', isWide: true },
  pilot: { label: 'Pilot', options: PILOTS },
  skill: { label: 'Bot’s skill', options: SKILL_NAMES },
  cards: { label: 'Picks cards', about: 'best, random, or an order of preference such as strike,skin.' },
  invulnerable: { label: 'Invulnerable' },
  barrage: { label: 'Fires 300 shots a second' },
  spreadFire: { label: 'Spreads its fire' },
  cardPacing: { label: 'Cards come ten seconds apart' },
  level: { label: 'Lowest level' },
  scythe: { label: 'Extra Scythes', unit: 'damage' },
  circle: { label: 'Extra Circles', unit: 'pickup' },
  strike: { label: 'Extra Strikes', unit: 'fire rate' },
  skin: { label: 'Extra Skins', unit: 'armour' },
  boots: { label: 'Extra Boots', unit: 'speed' },
  split: { label: 'Extra Splits', unit: 'range' },
  without: { label: 'One fewer of', options: ['none', ...UPGRADE_IDS] },
  zoom: { label: 'Zoom', unit: 'times' },
  timeScale: { label: 'Game speed', unit: 'times' },
  pixelRatio: { label: 'Pixel ratio', options: ['auto', '0.25', '0.5', '0.75', '1', '1.5', '2', '3', '4'] },
  cull: { label: 'Cull hidden enemies' },
  overdraw: { label: 'Show overdraw' },
  cells: { label: 'Show the hash’s cells' },
  marks: { label: 'Add User Timing marks' },
  budget: { label: 'Frame budget', unit: 'ms', options: ['4.17', '6.94', '8.33', '16.7', '33.3', '100'] },
};
