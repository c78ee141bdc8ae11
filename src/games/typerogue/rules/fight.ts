/** Starts a fight, and provides the queries about a fight that the other modules share. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { DIFFICULTIES } from './data.ts';
import { ENEMIES, type EnemyId, type Phase, TRAITS, type Trait } from './enemies.ts';
import type { SpellId } from './upgrades.ts';
import { type Effect, type Fight, roomRandom, type TyperogueWorld, type Word } from './world.ts';

/** The delay before the first word, in which the player sees the enemy and gets ready to type. */
export const INTRO_TICKS = ticksIn(1);
/** The delay before the first attack, as a share of the enemy's attack interval. */
const FIRST_ATTACK_SHARE = 0.6;
const LEFTOVER_GRACE_TICKS = ticksIn(0.8);

export function startFight(world: TyperogueWorld, enemy: EnemyId): Fight {
  const { hero, tick } = world;
  const { enemyHpFactor, attackIntervalFactor } = DIFFICULTIES[world.difficulty];
  const maxHp = Math.round(ENEMIES[enemy].hp * enemyHpFactor * (1 + hero.omen));
  const startTick = tick + INTRO_TICKS;
  hero.omen = 0;
  for (const spell of hero.spells) spell.readyTick = 0;
  world.phase = 'combat';
  world.fight = {
    enemy,
    maxHp,
    startTick,
    random: roomRandom(world, 'fight'),
    words: [],
    hp: maxHp,
    stage: 0,
    births: 0,
    dealt: { plain: 0, power: 0, attack: 0, spawn: 0 },
    fell: 0,
    nextWordTick: startTick,
    nextAttackTick:
      startTick + ticksIn(ENEMIES[enemy].attackIntervalSeconds * attackIntervalFactor * FIRST_ATTACK_SHARE),
    nextScrambleTick: startTick + ticksIn(TRAITS.scramble.everySeconds),
    owedAttacks: 0,
    pickup: null,
    typed: '',
    leftover: '',
    leftoverUntilTick: 0,
    combo: 0,
    comboUntilTick: 0,
    lastWordDamage: 0,
    effects: [],
    damageBonus: 0,
    wasHurt: false,
    hadTypo: false,
    endTick: 0,
  };
  return world.fight;
}

export function phaseOf({ enemy, stage }: Fight): Phase | undefined {
  return ENEMIES[enemy].phases?.[stage - 1];
}

export function traitOf(fight: Fight): Trait | undefined {
  return phaseOf(fight)?.trait ?? ENEMIES[fight.enemy].trait;
}

export function effectOf({ effects }: Fight, spell: SpellId): Effect | undefined {
  return effects.find((effect) => effect.spell === spell);
}

export function isAttack({ kind }: Word): boolean {
  return kind === 'attack' || kind === 'spawn';
}

/** The length of the prefix that the typed characters share with a text. */
export function matchedLength(text: string, typed: string): number {
  let length = 0;
  while (length < typed.length && typed[length] === text[length]) length++;
  return length;
}

/** The oldest word that matches what is typed. After a typo, the oldest word with the longest match. */
export function targetOf({ words, typed }: Fight): Word | undefined {
  let target: Word | undefined;
  let longestMatch = 0;
  for (const word of words) {
    const matched = matchedLength(word.text, typed);
    if (matched > longestMatch) {
      target = word;
      longestMatch = matched;
    }
  }
  return target;
}

/** Removes a word that the player did not finish, because it landed or a spell destroyed it. */
export function removeWord(world: TyperogueWorld, fight: Fight, word: Word): void {
  if (targetOf(fight) === word) cancelTyping(world, fight, word.text);
  fight.words = fight.words.filter((other) => other !== word);
}

/** Clears the input because `text` has vanished. For a moment, typing the rest of `text` is not a typo. */
export function cancelTyping({ tick }: TyperogueWorld, fight: Fight, text: string): void {
  fight.leftover = text.slice(matchedLength(text, fight.typed));
  fight.leftoverUntilTick = tick + LEFTOVER_GRACE_TICKS;
  fight.typed = '';
}
