/** A bot that types at a given speed. It makes typos, corrects them late, and ignores hidden words. */

import { createRandom, nextBelow, nextBetween, nextFraction, nextItem } from '../../../engine/math/random.ts';
import { type Command, IDLE } from '../../../engine/sim/command.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { isOver } from './achievements.ts';
import { type ClassId, type DifficultyId, FIELD } from './data.ts';
import { isHidden, wordSpeed } from './field.ts';
import { isAttack, matchedLength, traitOf } from './fight.ts';
import { needsSlot } from './offers.ts';
import { canBuyPotion, priceOf } from './rooms.ts';
import { CHARACTERS_PER_WORD, TICKS_PER_MINUTE } from './score.ts';
import { isWaiting } from './step.ts';
import { PRICES, type SpellId, type UpgradeId } from './upgrades.ts';
import { ALPHABET, type Fight, type TyperogueAction, type TyperogueWorld } from './world.ts';

export interface Typist {
  /** The net speed, including the time lost to typos and corrections. */
  readonly wpm: number;
  readonly hero: ClassId;
  readonly difficulty: DifficultyId;
}

const TYPO_CHANCE = 0.03;
/** After a typo, the bot types up to this many more keys before it notices. */
const OVERRUN_KEYS = 2;
/** Delays, as multiples of the time that one key takes. */
const DELAYS = { betweenWords: 1.6, noticing: 2, erasing: 0.7, symbol: 2.5, backwards: 1.5, spell: 1.5 };
/** The ratio of raw key speed to net speed. It makes up for the typos and the pauses between words. */
const RAW_SPEED_FACTOR = 1.21;
const JITTER = 0.4;
/** The bot saves these spells until an attack word is halfway down the field. */
const DEFENSIVE_SPELLS: readonly SpellId[] = ['freeze', 'slow', 'haste', 'ward', 'nova', 'volley'];
const SMITE_MIN_COMBO = 3;
const POTION_BELOW_HP_SHARE = 0.5;

export function createTypist(
  seed: string,
  { wpm, hero, difficulty }: Typist,
): (world: TyperogueWorld) => Command<TyperogueAction> {
  const random = createRandom(seed, 'typist');
  const keyTicks = TICKS_PER_MINUTE / (wpm * CHARACTERS_PER_WORD * RAW_SPEED_FACTOR);
  let goal = '';
  let keysUntilNoticed = 0;
  let readyTick = 0;

  function delayNextKey({ tick }: TyperogueWorld, keys: number): void {
    // Count from the previous `readyTick`, so that a fraction of a tick is not lost on every key.
    readyTick = Math.max(readyTick, tick - 1) + keys * keyTicks * nextBetween(random, 1 - JITTER, 1 + JITTER);
  }

  function nextKey(world: TyperogueWorld, fight: Fight): TyperogueAction | null {
    const { typed } = fight;
    const isGoalOnField = fight.pickup?.text === goal || fight.words.some(({ text }) => text === goal);
    if (!isGoalOnField) {
      goal = chooseGoal(world, fight, keyTicks);
      const slot = spellSlotToCast(world, fight);
      delayNextKey(world, DELAYS.betweenWords - 1 + (slot < 0 ? 0 : DELAYS.spell));
      if (typed !== '') return { type: 'erase', all: true };
      return slot < 0 ? null : { type: 'cast', slot };
    }
    if (matchedLength(goal, typed) < typed.length) {
      if (keysUntilNoticed === 0) {
        delayNextKey(world, DELAYS.erasing);
        return { type: 'erase', all: false };
      }
      keysUntilNoticed--;
      delayNextKey(world, keysUntilNoticed === 0 ? DELAYS.noticing : 1);
      return keysUntilNoticed === 0 ? null : (goal[typed.length] ?? null);
    }
    const expected = goal[typed.length];
    delayNextKey(world, keyDelay(fight, expected));
    if (nextFraction(random) >= TYPO_CHANCE) return expected;
    keysUntilNoticed = 1 + nextBelow(random, OVERRUN_KEYS + 1);
    return nextItem(random, [...ALPHABET.replace(expected, '')]);
  }

  return (world) => {
    const { fight } = world;
    let action: TyperogueAction | null = null;
    if (world.phase === 'title') action = { type: 'start', hero, difficulty };
    else if (isWaiting(world)) action = isOver(world) ? null : chooseInRoom(world, nextBelow(random, 2));
    else if (fight && world.tick >= readyTick) action = nextKey(world, fight);
    return action === null ? IDLE : { ...IDLE, actions: [action] };
  };
}

function keyDelay(fight: Fight, character: string): number {
  if (!ALPHABET.includes(character)) return DELAYS.symbol;
  return traitOf(fight) === 'backwards' ? DELAYS.backwards : 1;
}

/**
 * Chooses what to type next. The bot prefers the lowest attack word that it can finish in time, then a
 * pickup, and then the lowest other word that it can finish.
 */
function chooseGoal(world: TyperogueWorld, fight: Fight, keyTicks: number): string {
  const fallPerKey = perTick(wordSpeed(world, fight)) * keyTicks;
  const visible = fight.words.filter((word) => !isHidden(fight, word));
  const reachable = visible.filter(({ text, y }) => y + (text.length + 1) * fallPerKey < FIELD.depth);
  return (reachable.find(isAttack) ?? fight.pickup ?? reachable[0] ?? visible.at(-1))?.text ?? '';
}

function spellSlotToCast({ hero, tick }: TyperogueWorld, { words, combo, lastWordDamage }: Fight): number {
  const isThreatened = words.some((word) => isAttack(word) && word.y > FIELD.depth / 2);
  const isWanted = (id: SpellId) => {
    if (id === 'smite') return combo >= SMITE_MIN_COMBO;
    if (id === 'shield') return hero.shield === 0;
    if (id === 'drain' || id === 'leech') return hero.hp < hero.maxHp;
    return DEFENSIVE_SPELLS.includes(id) ? isThreatened : lastWordDamage > 0;
  };
  return hero.spells.findIndex(({ id, readyTick }) => tick >= readyTick && isWanted(id));
}

/** Takes the most expensive usable card, except Chaos. `randomIndex` picks a branch or an event's choice. */
function chooseInRoom(world: TyperogueWorld, randomIndex: number): TyperogueAction {
  const { phase, hero, offer } = world;
  if (phase === 'map') return { type: 'choose', index: world.depth === 0 ? randomIndex : world.branch };
  if (phase === 'event') return { type: 'choose', index: randomIndex };
  if (phase === 'shop' && canBuyPotion(world) && hero.hp < hero.maxHp * POTION_BELOW_HP_SHARE)
    return { type: 'choose', index: offer.length };
  const budget = phase === 'shop' ? hero.gold : PRICES.epic;
  const cardValue = (id: UpgradeId | null) => {
    if (!id || id === 'chaos' || needsSlot(hero, id)) return 0;
    return priceOf(id) > budget ? 0 : priceOf(id);
  };
  const best = Math.max(0, ...offer.map(cardValue));
  return best > 0
    ? { type: 'choose', index: offer.findIndex((id) => cardValue(id) === best) }
    : { type: 'leave' };
}
