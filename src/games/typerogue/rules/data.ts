/**
 * Constants for the field, the classes and the difficulties. Distances are in field pixels, which do not
 * depend on the screen's size.
 */

import type { SpellId } from './upgrades.ts';

export const FIELD = {
  lanes: 3,
  depth: 250,
  /** The minimum vertical distance between two words in a lane. */
  rowHeight: 26,
  /** The field always has at least this many visible words: one to type and one to read ahead. */
  minWords: 2,
} as const;

/** The lane that is used for an event that belongs to no word. */
export const MIDDLE_LANE = 1;

export const COMBO = {
  /** The combo's damage factors, from the highest down. */
  steps: [
    { words: 10, factor: 2 },
    { words: 6, factor: 1.5 },
    { words: 3, factor: 1.25 },
  ],
  /** Each correct letter adds this to the combo window. Otherwise long words would always break a combo. */
  secondsPerLetter: 0.1,
} as const;

export const MAX_SPELLS = 3;
export const FLOORS = 3;
export const REST_HEAL_SHARE = 0.35;

export interface HeroClass {
  readonly name: string;
  readonly trait: string;
  readonly description: string;
  readonly hp: number;
  readonly damage: number;
  readonly comboSeconds: number;
  readonly spell?: SpellId;
  readonly spellDamageFactor?: number;
  readonly wordIntervalFactor?: number;
  readonly extraMinWords?: number;
  readonly mastery?: { readonly letters: number; readonly factor: number };
  readonly absorb?: { readonly factor: number; readonly heal: number };
}

export const CLASS_IDS = ['warrior', 'mage', 'rogue', 'ranger', 'necromancer'] as const;
export type ClassId = (typeof CLASS_IDS)[number];

export const CLASSES: Readonly<Record<ClassId, HeroClass>> = {
  warrior: {
    name: 'Warrior',
    trait: 'Iron Skin',
    description: '+15 max HP',
    hp: 135,
    damage: 1,
    comboSeconds: 1.5,
  },
  mage: {
    name: 'Mage',
    trait: 'Spell Amp',
    description: 'Starts with Freeze; spells deal 50% more',
    hp: 85,
    damage: 1.15,
    comboSeconds: 1.5,
    spell: 'freeze',
    spellDamageFactor: 1.5,
  },
  rogue: {
    name: 'Rogue',
    trait: 'Quick Draw',
    description: 'Words come faster; a wider combo window',
    hp: 65,
    damage: 1.5,
    comboSeconds: 2,
    wordIntervalFactor: 0.8,
    extraMinWords: 1,
  },
  ranger: {
    name: 'Ranger',
    trait: 'Word Mastery',
    description: 'Words of 6 or more letters deal ×1.75',
    hp: 90,
    damage: 1,
    comboSeconds: 1.5,
    mastery: { letters: 6, factor: 1.75 },
  },
  necromancer: {
    name: 'Necromancer',
    trait: 'Dark Absorb',
    description: 'A destroyed attack word deals ×2 and heals 6',
    hp: 75,
    damage: 1,
    comboSeconds: 1.5,
    absorb: { factor: 2, heal: 6 },
  },
};

export interface Difficulty {
  readonly name: string;
  readonly scoreFactor: number;
  readonly wordSpeedFactor: number;
  readonly wordIntervalFactor: number;
  readonly attackIntervalFactor: number;
  readonly enemyHpFactor: number;
  readonly enemyDamageFactor: number;
  readonly heroHpFactor: number;
  readonly startingGold: number;
  readonly maxPlainWords: number;
}

export const DIFFICULTY_IDS = ['beginner', 'normal', 'hard'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  beginner: {
    name: 'Beginner',
    scoreFactor: 0.7,
    wordSpeedFactor: 0.56,
    wordIntervalFactor: 1.7,
    attackIntervalFactor: 1.75,
    enemyHpFactor: 0.5,
    enemyDamageFactor: 0.5,
    heroHpFactor: 1.3,
    startingGold: 60,
    maxPlainWords: 4,
  },
  normal: {
    name: 'Normal',
    scoreFactor: 1,
    wordSpeedFactor: 1,
    wordIntervalFactor: 1,
    attackIntervalFactor: 1,
    enemyHpFactor: 1,
    enemyDamageFactor: 1,
    heroHpFactor: 1,
    startingGold: 30,
    maxPlainWords: 8,
  },
  hard: {
    name: 'Hard',
    scoreFactor: 1.5,
    wordSpeedFactor: 1.45,
    wordIntervalFactor: 0.75,
    attackIntervalFactor: 0.68,
    enemyHpFactor: 1.5,
    enemyDamageFactor: 1.5,
    heroHpFactor: 0.85,
    startingGold: 15,
    maxPlainWords: 14,
  },
};
