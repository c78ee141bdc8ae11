/**
 * The state of one run. A run starts in the `title` phase, so that the class and difficulty are recorded as a
 * command. Saved runs store every property under its name here, so none can be renamed without a migration.
 */

import * as v from 'valibot';
import { createRandom, type Random } from '../../../engine/math/random.ts';
import { Events } from '../../../engine/sim/events.ts';
import type { World } from '../../../engine/sim/rules.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { CLASS_IDS, type ClassId, DIFFICULTY_IDS, type DifficultyId } from './data.ts';
import type { EnemyId } from './enemies.ts';
import type { BoonId, SpellId, UpgradeId } from './upgrades.ts';

export const ACTION = v.union([
  // A typed character is a bare string, because a replay holds thousands of them.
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
export type TyperogueAction = v.InferOutput<typeof ACTION>;

/** An event's x is a lane, and its y is a depth on the field. Some events also carry an amount. */
export type TyperogueEvent =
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
  /** A `spawn` is the short attack word that a blocked attack word leaves under the `split` trait. */
  readonly kind: 'plain' | 'power' | 'attack' | 'spawn';
  /** Whether the `fade` trait hides this word for part of its fall. */
  readonly fades: boolean;
  lane: number;
  y: number;
  /** The damage factor from the Mark spell, or 1. */
  mark: number;
  /** The length of the longest prefix typed so far. */
  reached: number;
}

interface Pickup {
  readonly text: string;
  /** An index into PICKUPS. */
  readonly kind: number;
  readonly bornTick: number;
  /** The length of the longest prefix typed so far. */
  reached: number;
}

/** An active spell. It ends once `untilTick` has passed and `words` is 0. */
export interface Effect {
  readonly spell: SpellId;
  readonly amount: number;
  readonly untilTick: number;
  /** How many more finished words the effect applies to. */
  words: number;
}

export interface Fight {
  readonly enemy: EnemyId;
  readonly maxHp: number;
  readonly startTick: number;
  readonly random: Random;
  /** The words on the field, oldest first. */
  words: Word[];
  hp: number;
  /** How many changes of phase a boss has been through. */
  stage: number;
  /** How many words have spawned, which is also the serial number of the newest word. */
  births: number;
  /** How many words of each kind have spawned. */
  readonly dealt: Record<Word['kind'], number>;
  /** How far the words fell in the last tick, in field pixels. */
  fell: number;
  nextWordTick: number;
  nextAttackTick: number;
  nextScrambleTick: number;
  /** The number of attack words that are due but are waiting for space at the top of a lane. */
  owedAttacks: number;
  pickup: Pickup | null;
  /** What has been typed toward the next word, mistakes included. */
  typed: string;
  /**
   * The untyped rest of a word that vanished while it was being typed. Typing the rest before
   * `leftoverUntilTick` does not count as a typo.
   */
  leftover: string;
  leftoverUntilTick: number;
  combo: number;
  comboUntilTick: number;
  lastWordDamage: number;
  effects: Effect[];
  /** The damage bonus from pickups, which lasts for this fight only. */
  damageBonus: number;
  wasHurt: boolean;
  hadTypo: boolean;
  /** The tick on which the fight was won or lost, or 0. */
  endTick: number;
}

interface KnownSpell {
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
  /** The damage bonus from events, which lasts for the whole run. */
  damageBonus: number;
  /** The change to the next enemy's HP, as a share. For example, 0.35 means 35% more. */
  omen: number;
  hasRevived: boolean;
  readonly spells: KnownSpell[];
  /** Passives and deck modifiers, with one entry for each copy. */
  readonly boons: BoonId[];
}

export type Room =
  | { readonly kind: 'combat' | 'elite' | 'boss'; readonly enemy: EnemyId }
  | { readonly kind: 'event' | 'shop' | 'rest' };

/** The run's statistics, from which the score, the end screen and the achievements are computed. */
export interface Tally {
  damage: number;
  hardestBlow: number;
  fightTicks: number;
  keys: number;
  typos: number;
  /** The letters of finished words, plus one for the space that a typing test would count after each word. */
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
  /** The number of fights won with low HP. See LOW_HP_WIN_SHARE. */
  closeCalls: number;
  /** How often each letter from a to z was the expected key. */
  readonly due: number[];
  /** How often another key was pressed in place of each letter from a to z. */
  readonly missed: number[];
}

export interface TyperogueWorld extends World {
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
  /** The floor's two branches, each of which ends in the floor's boss. */
  branches: Room[][];
  branch: number;
  /** How many of the floor's rooms have been entered. */
  depth: number;
  fight: Fight | null;
  /** The upgrades of a reward or a shop. An upgrade that has been sold is null. */
  offer: (UpgradeId | null)[];
  hasPotion: boolean;
  /** In the `replace` phase, the new spell's index in `offer` and the phase to return to. */
  pending: { readonly index: number; readonly from: 'reward' | 'shop' } | null;
  /** The event rooms visited so far, in order, as indices into EVENT_ROOMS. */
  readonly dilemmas: number[];
  /** The value of `tally.fightTicks` at which the next pickup spawns. */
  nextPickupAt: number;
  /** The message about the last room that the map screen shows. */
  news: string;
  readonly tally: Tally;
  readonly events: Events<TyperogueEvent>;
}

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function create(seed: string): TyperogueWorld {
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

/** A random stream for the current room, so that earlier play does not change what a seed gives there. */
export function roomRandom({ seed, floor, branch, depth }: TyperogueWorld, purpose: string): Random {
  return createRandom(seed, `${purpose} ${floor} ${branch} ${depth}`);
}

export function copiesOf({ boons }: Hero, id: BoonId): number {
  return boons.filter((boon) => boon === id).length;
}
