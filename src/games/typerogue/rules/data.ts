/** The numbers of the field, the classes and the difficulties. Distances are the field's own pixels. */

import type { SpellId } from './upgrades.ts';

export const FIELD = {
  lanes: 3,
  depth: 250,
  /** The room that a word needs above the next in its lane. */
  rowHeight: 26,
  /** Words that are always there to be typed: one under the fingers and one to read ahead. */
  supply: 2,
} as const;

export const COMBO = {
  /** From the highest down. */
  steps: [
    { words: 10, factor: 2 },
    { words: 6, factor: 1.5 },
    { words: 3, factor: 1.25 },
  ],
  /** Each right letter stretches the window by this, or long words would always break a combo. */
  secondsPerLetter: 0.1,
} as const;

export const MAX_SPELLS = 3;
export const FLOORS = 3;
export const REST_SHARE = 0.35;

export interface HeroClass {
  readonly name: string;
  readonly trait: string;
  readonly description: string;
  readonly hp: number;
  readonly damage: number;
  readonly comboSeconds: number;
  readonly spell?: SpellId;
  readonly spellDamage?: number;
  readonly wordGap?: number;
  readonly extraSupply?: number;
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
    spellDamage: 1.5,
  },
  rogue: {
    name: 'Rogue',
    trait: 'Quick Draw',
    description: 'Words come faster; a wider combo window',
    hp: 65,
    damage: 1.5,
    comboSeconds: 2,
    wordGap: 0.8,
    extraSupply: 1,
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

/** All but the gold and the count of words are factors. */
export interface Difficulty {
  readonly name: string;
  readonly score: number;
  readonly wordSpeed: number;
  readonly wordGap: number;
  readonly attackGap: number;
  readonly enemyHp: number;
  readonly enemyDamage: number;
  readonly heroHp: number;
  readonly gold: number;
  readonly maxPlainWords: number;
}

export const DIFFICULTY_IDS = ['beginner', 'normal', 'hard'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  beginner: {
    name: 'Beginner',
    score: 0.7,
    wordSpeed: 0.56,
    wordGap: 1.7,
    attackGap: 1.75,
    enemyHp: 0.5,
    enemyDamage: 0.5,
    heroHp: 1.3,
    gold: 60,
    maxPlainWords: 4,
  },
  normal: {
    name: 'Normal',
    score: 1,
    wordSpeed: 1,
    wordGap: 1,
    attackGap: 1,
    enemyHp: 1,
    enemyDamage: 1,
    heroHp: 1,
    gold: 30,
    maxPlainWords: 8,
  },
  hard: {
    name: 'Hard',
    score: 1.5,
    wordSpeed: 1.45,
    wordGap: 0.75,
    attackGap: 0.68,
    enemyHp: 1.5,
    enemyDamage: 1.5,
    heroHp: 0.85,
    gold: 15,
    maxPlainWords: 14,
  },
};
