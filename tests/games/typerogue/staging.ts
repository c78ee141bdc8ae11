/** A fight with exactly the words that a test puts in it. */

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

export function started({ hero = 'warrior', difficulty = 'normal', upgrades = [], seed = 'staged' } = {}) {
  const world = create(seed);
  act(world, { type: 'start', hero, difficulty });
  for (const id of upgrades) takeUpgrade(world, id);
  return world;
}

/** Past its intro, and running as it would in play. */
export function liveFight({ enemy = 'troll', ...options } = {}) {
  const world = started(options);
  const fight = startFight(world, enemy);
  wait(world, fight.startTick);
  return { world, fight, hero: world.hero };
}

/** The enemy has plenty of HP, and sends only the words that keep the field supplied. */
export function staged(options = {}) {
  const { world, fight, hero } = liveFight(options);
  Object.assign(fight, { hp: 10_000, maxHp: 10_000, nextAttackTick: NEVER, nextWordTick: NEVER, words: [] });
  world.nextPickupAt = NEVER;
  const put = (text, more = {}) => {
    const word = {
      serial: ++fight.births,
      text,
      kind: 'plain',
      fades: false,
      lane: 0,
      y: 40,
      mark: 1,
      reached: 0,
      ...more,
    };
    fight.words.push(word);
    return word;
  };
  const dealtBy = (...actions) => {
    const before = fight.hp;
    act(world, ...actions);
    return before - fight.hp;
  };
  return {
    world,
    fight,
    hero,
    put,
    dealtBy,
    /** Types one word, alone on the field and with no combo, and returns its damage. */
    deal(text, more = {}) {
      Object.assign(fight, { words: [], combo: 0 });
      put(text, more);
      return dealtBy(...text);
    },
    /** Lands an attack word, and returns the HP that it took. */
    suffer() {
      const before = hero.hp;
      put('blow', { kind: 'attack', y: 250 });
      act(world);
      return before - hero.hp;
    },
    cast: () => dealtBy({ type: 'cast', slot: hero.spells.length - 1 }),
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
