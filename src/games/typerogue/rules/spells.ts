/** Casts spells. A spell with nothing to act on fizzles, and does not start its cooldown. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { damageEnemy, damageOfWord, heal } from './damage.ts';
import { CLASSES, FIELD } from './data.ts';
import { isAttack, removeWord } from './fight.ts';
import { LEVEL_FACTORS, SPELL_IDS, SPELLS, type SpellId, type Strength } from './upgrades.ts';
import type { Fight, Hero, TyperogueWorld, Word } from './world.ts';

/** Returns whether the spell had any effect. */
type SpellHandler = (world: TyperogueWorld, fight: Fight, strength: Strength, spell: SpellId) => boolean;

/** Mark prefers words above this depth, because the player still has time to type them. */
const MARK_DEPTH = FIELD.depth / 2;

export function strengthOf({ classId }: Hero, id: SpellId, level: number): Strength {
  const { amount, seconds, words, dealsDamage } = SPELLS[id];
  const factor = LEVEL_FACTORS[level - 1];
  const classFactor = dealsDamage ? (CLASSES[classId].spellDamageFactor ?? 1) : 1;
  return {
    amount: amount * factor * classFactor,
    seconds: seconds * factor,
    words: Math.round(words * factor),
  };
}

const startEffect: SpellHandler = ({ tick }, fight, { amount, seconds, words }, spell) => {
  fight.effects = fight.effects.filter((effect) => effect.spell !== spell);
  fight.effects.push({ spell, amount, words, untilTick: tick + ticksIn(seconds) });
  return true;
};

function dealDamage(world: TyperogueWorld, fight: Fight, amount: number): boolean {
  return amount > 0 && damageEnemy(world, fight, amount) > 0;
}

function destroyWords(
  world: TyperogueWorld,
  fight: Fight,
  words: readonly Word[],
  damageOf: (word: Word) => number,
): boolean {
  const { absorb } = CLASSES[world.hero.classId];
  let damage = 0;
  for (const word of words) {
    removeWord(world, fight, word);
    world.events.emit('shatter', word.lane, word.y);
    const absorbed = isAttack(word) ? absorb : undefined;
    damage += damageOf(word) * (absorbed?.factor ?? 1);
    heal(world, absorbed?.heal ?? 0);
  }
  return dealDamage(world, fight, damage);
}

const SPELL_HANDLERS: Readonly<Record<SpellId, SpellHandler>> = {
  freeze: startEffect,
  haste: startEffect,
  slow: startEffect,
  ward: startEffect,
  leech: startEffect,
  chain: startEffect,
  reave: (world, fight, strength, spell) => startEffect(world, fight, { ...strength, words: 1 }, spell),
  blast: (world, fight, { amount }) => dealDamage(world, fight, amount),
  echo: (world, fight, { amount }) => dealDamage(world, fight, amount * fight.lastWordDamage),
  smite: (world, fight, { amount }) => dealDamage(world, fight, amount * fight.combo),
  nova: (world, fight, { amount }) => destroyWords(world, fight, fight.words, () => amount),
  drain(world, fight, { amount }) {
    heal(world, damageEnemy(world, fight, amount));
    return true;
  },
  // Set the shield instead of adding to it. Otherwise stalling a weak enemy would build an unlimited shield.
  shield({ hero }, _, { amount }) {
    if (hero.shield >= amount) return false;
    hero.shield = amount;
    return true;
  },
  volley(world, fight, { amount, words }) {
    const shortest = fight.words.toSorted((a, b) => a.text.length - b.text.length).slice(0, words);
    return destroyWords(world, fight, shortest, ({ text }) => text.length * amount);
  },
  mark(world, fight, { amount }) {
    const unmarked = fight.words.filter(({ mark }) => mark === 1);
    const upperWords = unmarked.filter(({ y }) => y < MARK_DEPTH);
    const damageOf = (word: Word) => damageOfWord(world, fight, word);
    const [best] = (upperWords.length > 0 ? upperWords : unmarked).toSorted(
      (a, b) => damageOf(b) - damageOf(a),
    );
    if (best) best.mark = amount;
    return best !== undefined;
  },
};

export function cast(world: TyperogueWorld, fight: Fight, slot: number): void {
  const known = world.hero.spells[slot];
  if (!known) return;
  const { id, level, readyTick } = known;
  const isCast =
    world.tick >= readyTick && SPELL_HANDLERS[id](world, fight, strengthOf(world.hero, id, level), id);
  world.events.emit(isCast ? 'cast' : 'fizzle', slot, FIELD.depth, SPELL_IDS.indexOf(id));
  if (isCast) known.readyTick = world.tick + ticksIn(SPELLS[id].cooldownSeconds);
}
