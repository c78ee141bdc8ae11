/** How a fight begins, and the questions that every part of it asks. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { DIFFICULTIES } from './data.ts';
import { ENEMIES, type EnemyId, type Phase, TRAITS, type Trait } from './enemies.ts';
import type { SpellId } from './upgrades.ts';
import { type Effect, type Fight, type RogueWorld, randomHere, type Word } from './world.ts';

/** Time to put the hands back on the keys and read who this is. */
export const INTRO_TICKS = ticksIn(1);
/** Of the usual gap. */
const FIRST_ATTACK_SHARE = 0.6;
const LEFTOVER_TICKS = ticksIn(0.8);

export function startFight(world: RogueWorld, enemy: EnemyId): Fight {
  const { hero, tick } = world;
  const { enemyHp, attackGap } = DIFFICULTIES[world.difficulty];
  const maxHp = Math.round(ENEMIES[enemy].hp * enemyHp * (1 + hero.omen));
  const startTick = tick + INTRO_TICKS;
  hero.omen = 0;
  for (const spell of hero.spells) spell.readyTick = 0;
  world.phase = 'combat';
  world.fight = {
    enemy,
    maxHp,
    startTick,
    random: randomHere(world, 'fight'),
    words: [],
    hp: maxHp,
    stage: 0,
    births: 0,
    dealt: { plain: 0, power: 0, attack: 0, spawn: 0 },
    fell: 0,
    nextWordTick: startTick,
    nextAttackTick: startTick + ticksIn(ENEMIES[enemy].attackSeconds * attackGap * FIRST_ATTACK_SHARE),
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

/** How many of the typed characters, from the first, are right for a text. */
export function matchedLength(text: string, typed: string): number {
  let length = 0;
  while (length < typed.length && typed[length] === text[length]) length++;
  return length;
}

/** The oldest word that matches what is typed; after a mistake, the oldest that matches the most of it. */
export function targetOf({ words, typed }: Fight): Word | undefined {
  let target: Word | undefined;
  let most = 0;
  for (const word of words) {
    const matched = matchedLength(word.text, typed);
    if (matched > most) [target, most] = [word, matched];
  }
  return target;
}

/** For a word that goes by any means but being typed. */
export function removeWord(world: RogueWorld, fight: Fight, word: Word): void {
  if (targetOf(fight) === word) dropTyping(world, fight, word.text);
  fight.words = fight.words.filter((other) => other !== word);
}

/** The text that was being typed has vanished. */
export function dropTyping({ tick }: RogueWorld, fight: Fight, text: string): void {
  fight.leftover = text.slice(matchedLength(text, fight.typed));
  fight.leftoverUntilTick = tick + LEFTOVER_TICKS;
  fight.typed = '';
}
