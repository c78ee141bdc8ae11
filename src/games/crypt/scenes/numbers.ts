/**
 * The numbers of the rules that a designer may set. Each number is a knob with a dotted name. `--help`, the
 * lab and docs/numbers.md all list them from this table.
 */

import { decimal, type NumberParameter, whole } from '../../../app/parameters.ts';
import {
  BRUTE,
  CRAWLER,
  ENEMY_KINDS,
  LEVELS,
  PLAYER,
  SHOT,
  STARTING_STATS,
  UPGRADES,
} from '../rules/data.ts';
import { ENEMY_NUMBERS } from './enemy-numbers.ts';

export interface NumberKnob extends NumberParameter {
  /** The number's value in the standard game. */
  readonly standard: number;
  readonly about: string;
}

function knob(standard: number, range: NumberParameter, about: string): NumberKnob {
  return { ...range, standard, about };
}

const [crawler, brute] = [ENEMY_KINDS[CRAWLER], ENEMY_KINDS[BRUTE]];
const { hp, speed, radius, damage, xp } = ENEMY_NUMBERS;
const { scythe, circle, strike, skin, boots, split } = UPGRADES;
const DISTANCE = decimal(0, 5000);
const FACTOR = decimal(1, 2);

export const NUMBER_KNOBS = {
  'crawler.hp': knob(crawler.hp, hp, "A crawler's HP"),
  'crawler.speed': knob(crawler.speed, speed, "A crawler's speed, in units a second"),
  'crawler.radius': knob(crawler.radius, radius, "A crawler's radius, in units"),
  'crawler.damage': knob(crawler.damage, damage, "The damage of a crawler's blow"),
  'crawler.xp': knob(crawler.xp, xp, "The XP in a crawler's essence"),
  'brute.hp': knob(brute.hp, hp, "A brute's HP"),
  'brute.speed': knob(brute.speed, speed, "A brute's speed, in units a second"),
  'brute.radius': knob(brute.radius, radius, "A brute's radius, in units"),
  'brute.damage': knob(brute.damage, damage, "The damage of a brute's blow"),
  'brute.xp': knob(brute.xp, xp, "The XP in a brute's essence"),
  'player.hp': knob(PLAYER.hp, whole(1, 1_000_000), "The player's HP"),
  'player.speed': knob(STARTING_STATS.speed, decimal(1, 2000), "The player's speed, in units a second"),
  'player.damage': knob(STARTING_STATS.damage, whole(0, hp.max), 'The damage of a shot'),
  'player.fireInterval': knob(
    STARTING_STATS.fireIntervalSeconds,
    decimal(0.001, 60),
    'The seconds between shots',
  ),
  'player.range': knob(STARTING_STATS.range, DISTANCE, 'The distance within which the player fires'),
  'player.magnet': knob(
    STARTING_STATS.magnetRadius,
    DISTANCE,
    'The distance within which essences fly to the player',
  ),
  'shot.speed': knob(SHOT.speed, decimal(10, 5000), "A shot's speed, in units a second"),
  'levels.first': knob(LEVELS.firstThreshold, whole(1, 1_000_000), 'The XP that the first level-up takes'),
  'levels.growth': knob(LEVELS.growth, decimal(1, 3), 'The factor by which each level takes more XP'),
  'scythe.amount': knob(scythe.amount, whole(0, hp.max), 'The damage that the card adds'),
  'circle.amount': knob(circle.amount, DISTANCE, 'The distance that the card adds to the magnet'),
  'strike.amount': knob(strike.amount, FACTOR, 'The factor by which the card raises the rate of fire'),
  'skin.amount': knob(skin.amount, whole(0, damage.max), 'The damage that the card takes off each blow'),
  'boots.amount': knob(boots.amount, FACTOR, "The factor by which the card raises the player's speed"),
  'split.amount': knob(split.amount, DISTANCE, 'The distance that the card adds to the range'),
};

export type NumberName = keyof typeof NUMBER_KNOBS;
export type Numbers = Readonly<Record<NumberName, number>>;
export const NUMBER_NAMES = Object.keys(NUMBER_KNOBS) as NumberName[];

export const STANDARD_NUMBERS = Object.fromEntries(
  NUMBER_NAMES.map((name) => [name, NUMBER_KNOBS[name].standard]),
) as Numbers;
