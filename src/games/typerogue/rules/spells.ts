/** Casting. A spell with nothing to act on fizzles, and costs no cooldown. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { damageOfWord, heal, strike } from './blows.ts';
import { CLASSES, FIELD } from './data.ts';
import { isAttack, removeWord } from './fight.ts';
import { LEVEL_FACTORS, SPELL_IDS, SPELLS, type SpellId, type Strength } from './upgrades.ts';
import type { Fight, Hero, RogueWorld, Word } from './world.ts';

/** Says whether it did anything. */
type Verb = (world: RogueWorld, fight: Fight, strength: Strength, spell: SpellId) => boolean;

/** Mark passes over words that have fallen further than this, while there are others. */
const MARK_DEPTH = FIELD.depth / 2;

export function strengthOf({ classId }: Hero, id: SpellId, level: number): Strength {
  const { amount, seconds, words, deals } = SPELLS[id];
  const factor = LEVEL_FACTORS[level - 1];
  const amplified = deals ? (CLASSES[classId].spellDamage ?? 1) : 1;
  return {
    amount: amount * factor * amplified,
    seconds: seconds * factor,
    words: Math.round(words * factor),
  };
}

const linger: Verb = ({ tick }, fight, { amount, seconds, words }, spell) => {
  fight.effects = fight.effects.filter((effect) => effect.spell !== spell);
  fight.effects.push({ spell, amount, words, untilTick: tick + ticksIn(seconds) });
  return true;
};

function deal(world: RogueWorld, fight: Fight, amount: number): boolean {
  return amount > 0 && strike(world, fight, amount) > 0;
}

function destroy(
  world: RogueWorld,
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
  return deal(world, fight, damage);
}

const VERBS: Readonly<Record<SpellId, Verb>> = {
  freeze: linger,
  haste: linger,
  slow: linger,
  ward: linger,
  leech: linger,
  chain: linger,
  reave: (world, fight, strength, spell) => linger(world, fight, { ...strength, words: 1 }, spell),
  blast: (world, fight, { amount }) => deal(world, fight, amount),
  echo: (world, fight, { amount }) => deal(world, fight, amount * fight.lastWordDamage),
  smite: (world, fight, { amount }) => deal(world, fight, amount * fight.combo),
  nova: (world, fight, { amount }) => destroy(world, fight, fight.words, () => amount),
  drain(world, fight, { amount }) {
    heal(world, strike(world, fight, amount));
    return true;
  },
  // It tops the shield up, or waiting out a weak enemy would build an endless one.
  shield({ hero }, _, { amount }) {
    if (hero.shield >= amount) return false;
    hero.shield = amount;
    return true;
  },
  volley(world, fight, { amount, words }) {
    const shortest = fight.words.toSorted((a, b) => a.text.length - b.text.length).slice(0, words);
    return destroy(world, fight, shortest, ({ text }) => text.length * amount);
  },
  mark(world, fight, { amount }) {
    const unmarked = fight.words.filter(({ mark }) => mark === 1);
    const high = unmarked.filter(({ y }) => y < MARK_DEPTH);
    const worth = (word: Word) => damageOfWord(world, fight, word);
    const [best] = (high.length > 0 ? high : unmarked).toSorted((a, b) => worth(b) - worth(a));
    if (best) best.mark = amount;
    return best !== undefined;
  },
};

export function cast(world: RogueWorld, fight: Fight, slot: number): void {
  const known = world.hero.spells[slot];
  if (!known) return;
  const { id, level, readyTick } = known;
  const isCast = world.tick >= readyTick && VERBS[id](world, fight, strengthOf(world.hero, id, level), id);
  world.events.emit(isCast ? 'cast' : 'fizzle', slot, FIELD.depth, SPELL_IDS.indexOf(id));
  if (isCast) known.readyTick = world.tick + ticksIn(SPELLS[id].cooldownSeconds);
}
