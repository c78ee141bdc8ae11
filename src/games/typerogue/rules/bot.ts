/** A typist of a given speed, who reads, slips, notices late and corrects. It sees only what a player sees. */

import { createRandom, nextBelow, nextBetween, nextFraction, nextItem } from '../../../engine/math/random.ts';
import { type Command, IDLE } from '../../../engine/sim/command.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { isOver } from './achievements.ts';
import { type ClassId, type DifficultyId, FIELD } from './data.ts';
import { isHidden, wordSpeed } from './field.ts';
import { isAttack, matchedLength, traitOf } from './fight.ts';
import { needsSlot } from './offers.ts';
import { canBuyPotion, priceOf } from './rooms.ts';
import { CHARACTERS_PER_WORD } from './score.ts';
import { isWaiting } from './step.ts';
import { PRICES, type SpellId, type UpgradeId } from './upgrades.ts';
import { ALPHABET, type Fight, type RogueAction, type RogueWorld } from './world.ts';

export interface Typist {
  /** What a typing test would give it, with its mistakes and their mending. */
  readonly wpm: number;
  readonly hero: ClassId;
  readonly difficulty: DifficultyId;
}

const SLIP_CHANCE = 0.03;
/** The fingers run on for up to this many keys before a slip is noticed. */
const OVERRUN_KEYS = 2;
/** In the time of one key. */
const PAUSES = { betweenWords: 1.6, noticing: 2, erasing: 0.7, symbol: 2.5, backwards: 1.5, spell: 1.5 };
/** How much faster the fingers must be than the test's figure, to make up for the slips and the reading. */
const RAW_SPEED = 1.21;
const JITTER = 0.4;
/** Spells that are kept until attack words are half way down. */
const DEFENCES: readonly SpellId[] = ['freeze', 'slow', 'haste', 'ward', 'nova', 'volley'];

export function createTypist(
  seed: string,
  { wpm, hero, difficulty }: Typist,
): (world: RogueWorld) => Command<RogueAction> {
  const random = createRandom(seed, 'typist');
  const keyTicks = ticksIn(60) / (wpm * CHARACTERS_PER_WORD * RAW_SPEED);
  let goal = '';
  let overrun = 0;
  let readyTick = 0;

  function rest({ tick }: RogueWorld, keys: number): void {
    // From when it was due, so that the fraction of a tick is not lost on every key.
    readyTick = Math.max(readyTick, tick - 1) + keys * keyTicks * nextBetween(random, 1 - JITTER, 1 + JITTER);
  }

  function nextKey(world: RogueWorld, fight: Fight): RogueAction | null {
    const { typed } = fight;
    const isThere = fight.pickup?.text === goal || fight.words.some(({ text }) => text === goal);
    if (!isThere) {
      goal = chooseGoal(world, fight, keyTicks);
      const slot = readySpell(world, fight);
      rest(world, PAUSES.betweenWords - 1 + (slot < 0 ? 0 : PAUSES.spell));
      if (typed !== '') return { type: 'erase', all: true };
      return slot < 0 ? null : { type: 'cast', slot };
    }
    if (matchedLength(goal, typed) < typed.length) {
      if (overrun === 0) {
        rest(world, PAUSES.erasing);
        return { type: 'erase', all: false };
      }
      rest(world, --overrun === 0 ? PAUSES.noticing : 1);
      return overrun === 0 ? null : (goal[typed.length] ?? null);
    }
    const due = goal[typed.length];
    rest(
      world,
      !ALPHABET.includes(due) ? PAUSES.symbol : traitOf(fight) === 'backwards' ? PAUSES.backwards : 1,
    );
    if (nextFraction(random) >= SLIP_CHANCE) return due;
    overrun = 1 + nextBelow(random, OVERRUN_KEYS + 1);
    return nextItem(random, [...ALPHABET.replace(due, '')]);
  }

  return (world) => {
    const { fight } = world;
    let action: RogueAction | null = null;
    if (world.phase === 'title') action = { type: 'start', hero, difficulty };
    else if (isWaiting(world)) action = isOver(world) ? null : decide(world, nextBelow(random, 2));
    else if (fight && world.tick >= readyTick) action = nextKey(world, fight);
    return action === null ? IDLE : { ...IDLE, actions: [action] };
  };
}

/** The lowest attack word that can be finished in time; failing that a pickup, and then the lowest of the rest. */
function chooseGoal(world: RogueWorld, fight: Fight, keyTicks: number): string {
  const fallPerKey = perTick(wordSpeed(world, fight)) * keyTicks;
  const seen = fight.words.filter((word) => !isHidden(fight, word));
  const inReach = seen.filter(({ text, y }) => y + (text.length + 1) * fallPerKey < FIELD.depth);
  return (inReach.find(isAttack) ?? fight.pickup ?? inReach[0] ?? seen.at(-1))?.text ?? '';
}

function readySpell({ hero, tick }: RogueWorld, { words, combo, lastWordDamage }: Fight): number {
  const isPressed = words.some((word) => isAttack(word) && word.y > FIELD.depth / 2);
  const isWanted = (id: SpellId) => {
    if (id === 'smite') return combo >= 3;
    if (id === 'shield') return hero.shield === 0;
    if (id === 'drain' || id === 'leech') return hero.hp < hero.maxHp;
    return DEFENCES.includes(id) ? isPressed : lastWordDamage > 0;
  };
  return hero.spells.findIndex(({ id, readyTick }) => tick >= readyTick && isWanted(id));
}

/** It knows no better than to take the dearest card, to shun Chaos, and to toss a coin at a fork. */
function decide(world: RogueWorld, coin: number): RogueAction {
  const { phase, hero, offer } = world;
  if (phase === 'map') return { type: 'choose', index: world.depth === 0 ? coin : world.branch };
  if (phase === 'event') return { type: 'choose', index: coin };
  if (phase === 'shop' && canBuyPotion(world) && hero.hp < hero.maxHp / 2)
    return { type: 'choose', index: offer.length };
  const budget = phase === 'shop' ? hero.gold : PRICES.epic;
  const worth = (id: UpgradeId | null) =>
    !id || id === 'chaos' || needsSlot(hero, id) || priceOf(id) > budget ? 0 : priceOf(id);
  const best = Math.max(0, ...offer.map(worth));
  return best > 0
    ? { type: 'choose', index: offer.findIndex((id) => worth(id) === best) }
    : { type: 'leave' };
}
