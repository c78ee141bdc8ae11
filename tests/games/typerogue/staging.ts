/** Sets up worlds and fights for tests. */

import { IDLE } from '../../../src/engine/sim/command.ts';
import { createTypist } from '../../../src/games/typerogue/rules/bot.ts';
import { startFight } from '../../../src/games/typerogue/rules/fight.ts';
import { TYPEROGUE_RULES } from '../../../src/games/typerogue/rules/index.ts';
import { takeUpgrade } from '../../../src/games/typerogue/rules/offers.ts';
import { step } from '../../../src/games/typerogue/rules/step.ts';
import { create } from '../../../src/games/typerogue/rules/world.ts';
import { recordRun } from '../../support/bot-runs.ts';

const NEVER = 1e9;

export function act(world, ...actions) {
  step(world, { ...IDLE, actions });
}

export function wait(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) act(world);
}

export function startedRun({ hero = 'warrior', difficulty = 'normal', upgrades = [], seed = 'staged' } = {}) {
  const world = create(seed);
  act(world, { type: 'start', hero, difficulty });
  for (const id of upgrades) takeUpgrade(world, id);
  return world;
}

/** A fight past its intro, with words spawning as they do in play. */
export function liveFight({ enemy = 'troll', ...options } = {}) {
  const world = startedRun(options);
  const fight = startFight(world, enemy);
  wait(world, fight.startTick);
  return { world, fight, hero: world.hero };
}

/**
 * A fight with an empty field and no timed spawns, whose enemy has 10,000 HP. Only the minimum of words is
 * refilled.
 */
export function stagedFight(options = {}) {
  const { world, fight, hero } = liveFight(options);
  Object.assign(fight, { hp: 10_000, maxHp: 10_000, nextAttackTick: NEVER, nextWordTick: NEVER, words: [] });
  world.nextPickupAt = NEVER;
  const addWord = (text, overrides = {}) => {
    const word = {
      serial: ++fight.births,
      text,
      kind: 'plain',
      fades: false,
      lane: 0,
      y: 40,
      mark: 1,
      reached: 0,
      ...overrides,
    };
    fight.words.push(word);
    return word;
  };
  const damageFrom = (...actions) => {
    const before = fight.hp;
    act(world, ...actions);
    return before - fight.hp;
  };
  return {
    world,
    fight,
    hero,
    addWord,
    damageFrom,
    /** Types one word, alone on the field and with no combo, and returns its damage. */
    typeWord(text, overrides = {}) {
      Object.assign(fight, { words: [], combo: 0 });
      addWord(text, overrides);
      return damageFrom(...text);
    },
    /** Lands an attack word, and returns the HP that it took. */
    takeHit() {
      const before = hero.hp;
      addWord('blow', { kind: 'attack', y: 250 });
      act(world);
      return before - hero.hp;
    },
    cast: () => damageFrom({ type: 'cast', slot: hero.spells.length - 1 }),
    /** In pixels a second. */
    speed() {
      act(world);
      return fight.fell * 60;
    },
  };
}

export function botRun(seed, typist = {}, until = undefined) {
  return recordRun(
    TYPEROGUE_RULES,
    seed,
    createTypist(seed, { wpm: 60, hero: 'warrior', difficulty: 'normal', ...typist }),
    until,
  );
}
