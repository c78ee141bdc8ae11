/** The state of one run. It opens on the title, so that the class and the difficulty enter as a command. */

import * as v from 'valibot';
import { createRandom, type Random } from '../../../engine/math/random.ts';
import { Events } from '../../../engine/sim/events.ts';
import type { World } from '../../../engine/sim/rules.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { CLASS_IDS, type ClassId, DIFFICULTY_IDS, type DifficultyId } from './data.ts';
import type { EnemyId } from './enemies.ts';
import type { BoonId, SpellId, UpgradeId } from './upgrades.ts';

export const ACTION = v.union([
  // A typed character is a bare string, since a replay holds thousands.
  v.pipe(v.string(), v.minLength(1), v.maxLength(2)),
  v.variant('type', [
    v.object({
      type: v.literal('start'),
      hero: v.picklist(CLASS_IDS),
      difficulty: v.picklist(DIFFICULTY_IDS),
    }),
    v.object({ type: v.literal('erase'), all: v.boolean() }),
    v.object({ type: v.literal('cast'), slot: COUNT }),
    v.object({ type: v.literal('choose'), index: COUNT }),
    v.object({ type: v.literal('leave') }),
  ]),
]);
export type RogueAction = v.InferOutput<typeof ACTION>;

/** Each has a place on the field, as a lane and a depth, and some an amount. */
export type RogueEvent =
  | 'letter'
  | 'typo'
  | 'erase'
  | 'word'
  | 'block'
  | 'shatter'
  | 'damage'
  | 'attack'
  | 'hurt'
  | 'absorbed'
  | 'heal'
  | 'pickup'
  | 'cast'
  | 'fizzle'
  | 'comboStep'
  | 'scramble'
  | 'phase'
  | 'revive'
  | 'slain';

export interface Word {
  readonly serial: number;
  readonly text: string;
  /** A `spawn` is the short attack word that a blocked one leaves behind. */
  readonly kind: 'plain' | 'power' | 'attack' | 'spawn';
  readonly fades: boolean;
  lane: number;
  y: number;
  /** What Mark multiplies it by, or 1. */
  mark: number;
  /** The most of it that has been typed. */
  reached: number;
}

export interface Pickup {
  readonly text: string;
  /** Its row in PICKUPS. */
  readonly kind: number;
  readonly bornTick: number;
  reached: number;
}

/** A spell that is still at work. It ends at its tick, or with its last word. */
export interface Effect {
  readonly spell: SpellId;
  readonly amount: number;
  readonly untilTick: number;
  words: number;
}

export interface Fight {
  readonly enemy: EnemyId;
  readonly maxHp: number;
  readonly startTick: number;
  readonly random: Random;
  /** Oldest first. */
  words: Word[];
  hp: number;
  /** How many changes of phase a boss has been through. */
  stage: number;
  births: number;
  /** How many words of each kind have come. */
  readonly dealt: Record<Word['kind'], number>;
  /** How far the words fell in the last tick. */
  fell: number;
  nextWordTick: number;
  nextAttackTick: number;
  nextScrambleTick: number;
  /** Attack words that are waiting for room at the top. */
  owedAttacks: number;
  pickup: Pickup | null;
  /** What has been typed toward the next word, mistakes included. */
  typed: string;
  /** The rest of a word that vanished under the fingers, which are forgiven for finishing it. */
  leftover: string;
  leftoverUntilTick: number;
  combo: number;
  comboUntilTick: number;
  lastWordDamage: number;
  effects: Effect[];
  /** From pickups, for this fight only. */
  damageBonus: number;
  wasHurt: boolean;
  hadTypo: boolean;
  /** When the fight was decided, or 0. */
  endTick: number;
}

export interface KnownSpell {
  readonly id: SpellId;
  level: number;
  readyTick: number;
}

export interface Hero {
  classId: ClassId;
  hp: number;
  maxHp: number;
  shield: number;
  gold: number;
  /** From events, for the whole run. */
  damageBonus: number;
  /** How much more HP the next enemy has, as a share. */
  omen: number;
  hasRevived: boolean;
  readonly spells: KnownSpell[];
  /** One entry for each copy. */
  readonly boons: BoonId[];
}

export type Room =
  | { readonly kind: 'combat' | 'elite' | 'boss'; readonly enemy: EnemyId }
  | { readonly kind: 'event' | 'shop' | 'rest' };

/** What the score, the recap and the achievements are made from. */
export interface Tally {
  damage: number;
  hardestBlow: number;
  fightTicks: number;
  keys: number;
  typos: number;
  /** The letters of finished words, and one for the space that a typing test would count after each. */
  characters: number;
  words: number;
  blocks: number;
  bestCombo: number;
  highestLevel: number;
  pickups: number;
  purchases: number;
  elites: number;
  bosses: number;
  fights: number;
  flawlessFights: number;
  unhurtBosses: number;
  closeCalls: number;
  /** From a to z: how often the letter was due, and how often another key came instead. */
  readonly due: number[];
  readonly missed: number[];
}

export interface RogueWorld extends World {
  /** Time runs only in `combat`, and in the `aftermath` of a fight. */
  phase:
    | 'title'
    | 'map'
    | 'combat'
    | 'aftermath'
    | 'reward'
    | 'replace'
    | 'shop'
    | 'event'
    | 'rest'
    | 'victory'
    | 'gameOver';
  difficulty: DifficultyId;
  readonly hero: Hero;
  floor: number;
  /** Two, each ending in the floor's boss. */
  branches: Room[][];
  branch: number;
  /** How many of the floor's rooms have been entered. */
  depth: number;
  fight: Fight | null;
  /** The upgrades of a reward or a shop. A sold one is null. */
  offer: (UpgradeId | null)[];
  hasPotion: boolean;
  /** A fourth spell, while the hero chooses which to give up for it. */
  pending: { readonly index: number; readonly from: 'reward' | 'shop' } | null;
  /** Rows of DILEMMAS, in the order in which they were met. */
  readonly dilemmas: number[];
  /** On the clock of `tally.fightTicks`. */
  nextPickupAt: number;
  /** What the last room gave or took, for the map to tell. */
  news: string;
  readonly tally: Tally;
  readonly events: Events<RogueEvent>;
}

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function create(seed: string): RogueWorld {
  return {
    seed,
    tick: 0,
    phase: 'title',
    difficulty: 'normal',
    hero: {
      classId: 'warrior',
      hp: 0,
      maxHp: 0,
      shield: 0,
      gold: 0,
      damageBonus: 0,
      omen: 0,
      hasRevived: false,
      spells: [],
      boons: [],
    },
    floor: 0,
    branches: [],
    branch: 0,
    depth: 0,
    fight: null,
    offer: [],
    hasPotion: false,
    pending: null,
    dilemmas: [],
    nextPickupAt: 0,
    news: '',
    tally: {
      damage: 0,
      hardestBlow: 0,
      fightTicks: 0,
      keys: 0,
      typos: 0,
      characters: 0,
      words: 0,
      blocks: 0,
      bestCombo: 0,
      highestLevel: 0,
      pickups: 0,
      purchases: 0,
      elites: 0,
      bosses: 0,
      fights: 0,
      flawlessFights: 0,
      unhurtBosses: 0,
      closeCalls: 0,
      due: Array.from(ALPHABET, () => 0),
      missed: Array.from(ALPHABET, () => 0),
    },
    events: new Events(),
  };
}

/** Every room has streams of its own, so that a daily run deals the same to all who reach it, however they played. */
export function randomHere({ seed, floor, branch, depth }: RogueWorld, purpose: string): Random {
  return createRandom(seed, `${purpose} ${floor} ${branch} ${depth}`);
}

export function copiesOf({ boons }: Hero, id: BoonId): number {
  return boons.filter((boon) => boon === id).length;
}
