import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import {
  ACHIEVEMENT_IDS,
  earnedIn,
  isUnlocked,
  recordsOf,
} from '../../../src/games/typerogue/rules/achievements.ts';
import { CLASS_IDS } from '../../../src/games/typerogue/rules/data.ts';
import { ENEMIES } from '../../../src/games/typerogue/rules/enemies.ts';
import { applyChoice, EVENT_ROOMS } from '../../../src/games/typerogue/rules/event-rooms.ts';
import { TYPEROGUE_RULES } from '../../../src/games/typerogue/rules/index.ts';
import { layOutFloor } from '../../../src/games/typerogue/rules/map.ts';
import { drawUpgrades, RARITY_WEIGHTS } from '../../../src/games/typerogue/rules/offers.ts';
import { priceOf } from '../../../src/games/typerogue/rules/rooms.ts';
import { act, botRun, startedRun, wait } from './staging.ts';

const choose = (index) => ({ type: 'choose', index });

function inRoom(room, options, prepare = () => {}) {
  const world = startedRun(options);
  world.branches[0][0] = room;
  prepare(world.hero);
  act(world, choose(0));
  return world;
}

function afterBeating(room, options, prepare) {
  const world = inRoom(room, options, prepare);
  world.fight.hp = 0;
  wait(world, 140);
  return world;
}

test('every floor has two branches of 3 or 4 rooms, all six kinds of room, and its own enemies', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(2), (seed, floor) => {
      const branches = layOutFloor(seed, floor);
      const rooms = branches.flat();
      expect(branches.map((branch) => [branch.at(-1).kind, [4, 5].includes(branch.length)])).toEqual(
        Array(2).fill(['boss', true]),
      );
      expect(new Set(rooms.map(({ kind }) => kind)).size).toBe(6);
      for (const { kind, enemy } of rooms.filter((room) => 'enemy' in room))
        expect(ENEMIES[enemy]).toMatchObject({ floor, rank: kind });
    }),
  );
});

test('entering a branch locks the other', () => {
  const world = inRoom({ kind: 'rest' });
  act(world, { type: 'leave' }, choose(1));
  expect([world.phase, world.depth]).toEqual(['map', 1]);
  act(world, choose(0));
  expect(world.depth).toBe(2);
});

test('a rest heals 35%', () => {
  expect(inRoom({ kind: 'rest' }, {}, (hero) => (hero.hp = 10)).hero.hp).toBe(10 + 47);
});

test('a shop sells each item once, and only for its price', () => {
  const world = inRoom({ kind: 'shop' }, {}, (hero) => Object.assign(hero, { hp: 50, gold: 24 }));
  const [id] = world.offer;
  act(world, choose(0), choose(4));
  expect([world.offer[0], world.hero.hp]).toEqual([id, 50]);
  world.hero.gold = 500;
  act(world, choose(4), choose(4));
  expect(world.hero.hp).toBe(85);
  act(world, choose(0), choose(0));
  expect([world.offer[0], world.hero.gold]).toEqual([null, 475 - priceOf(id)]);
});

test('a fourth spell asks which to replace, and costs nothing until one is chosen', () => {
  const world = inRoom({ kind: 'shop' }, { upgrades: ['echo', 'slow', 'ward'] }, (hero) => (hero.gold = 100));
  world.offer[0] = 'blast';
  act(world, choose(0));
  expect(world.phase).toBe('replace');
  act(world, { type: 'leave' });
  expect([world.phase, world.hero.gold]).toEqual(['shop', 100]);
  act(world, choose(0), choose(1));
  expect([world.hero.spells.map(({ id }) => id), world.hero.gold]).toEqual([['echo', 'blast', 'ward'], 31]);
});

test('an elite gives more gold and more expensive upgrades', () => {
  const loot = (room) => {
    const worlds = Array.from({ length: 20 }, (_, seed) => afterBeating(room, { seed: `${seed}` }));
    return {
      gold: worlds[0].hero.gold,
      totalPrice: worlds.flatMap(({ offer }) => offer).reduce((sum, id) => sum + priceOf(id), 0),
    };
  };
  const [plain, elite] = [loot({ kind: 'combat', enemy: 'troll' }), loot({ kind: 'elite', enemy: 'tome' })];
  expect([plain.gold, elite.gold]).toEqual([55, 75]);
  expect(elite.totalPrice).toBeGreaterThan(1.4 * plain.totalPrice);
});

test('an upgrade that would have no effect is not offered', () => {
  const world = startedRun({ upgrades: ['blast', 'blast', 'blast', 'echo', 'chaos', 'deathless'] });
  const everything = drawUpgrades(world, 99, RARITY_WEIGHTS.normal);
  expect(everything).toContain('echo');
  expect(everything.filter((id) => ['blast', 'chaos', 'deathless', 'purge'].includes(id))).toEqual([]);
});

test.each(EVENT_ROOMS.map((room) => [room.title, room]))(
  'in %s each choice applies its outcome, and beats the other in some respect',
  (_, { choices }) => {
    const benefits = ({
      hp = 0,
      maxHp = 0,
      gold = 0,
      shield = 0,
      damage = 0,
      nextEnemyHpShare = 0,
      upgradeKind,
    }) => [hp, maxHp, gold, shield, damage, -nextEnemyHpShare, upgradeKind ? 1 : 0];
    for (const [choice, other] of [choices, choices.toReversed()]) {
      expect(benefits(choice).some((benefit, index) => benefit > benefits(other)[index])).toBe(true);
      const world = startedRun();
      const { hero } = world;
      hero.hp = 60;
      const {
        hp = 0,
        maxHp = 0,
        gold = 0,
        shield = 0,
        damage = 0,
        nextEnemyHpShare = 0,
        upgradeKind,
      } = choice;
      applyChoice(world, { ...choice, alternative: undefined });
      expect(hero).toMatchObject({ gold: 30 + gold, shield, damageBonus: damage, omen: nextEnemyHpShare });
      const ironSkinHp = hero.boons.includes('ironSkin') ? 15 : 0;
      expect([hero.hp - ironSkinHp, hero.maxHp - ironSkinHp]).toEqual([
        60 + hp + Math.max(0, maxHp),
        135 + maxHp,
      ]);
      expect(hero.spells.length + hero.boons.length).toBe(upgradeKind ? 1 : 0);
    }
  },
);

test('an event never kills, nor asks for more gold than the hero has', () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(40),
      fc.nat(1),
      (seed, hp, gold, choice) => {
        const world = inRoom({ kind: 'event' }, { seed }, (hero) => Object.assign(hero, { hp, gold }));
        act(world, choose(choice));
        expect([world.phase, world.hero.hp > 0, world.hero.gold >= 0]).toEqual(['map', true, true]);
      },
    ),
  );
});

test.each(['01', '02', '03', '04'])(
  'the daily run of 2027-01-%s gives the same map, words and reward to any typist',
  (day) => {
    const [slow, fast] = [50, 120].map((wpm) => {
      const words = new Set();
      const { world } = botRun(
        `daily-2027-01-${day}`,
        { wpm, difficulty: 'hard' },
        ({ fight, phase, hero }) => {
          for (const word of fight?.words ?? []) words.add(word);
          hero.shield = 100;
          return phase === 'reward';
        },
      );
      const texts = (kind) => [...words].filter((word) => word.kind === kind).map(({ text }) => text);
      return { rooms: [world.branches, world.offer], plain: texts('plain'), attack: texts('attack') };
    });
    expect(slow.rooms).toEqual(fast.rooms);
    for (const kind of ['plain', 'attack']) {
      const shared = Math.min(slow[kind].length, fast[kind].length);
      expect(shared).toBeGreaterThan(5);
      expect(slow[kind].slice(0, shared)).toEqual(fast[kind].slice(0, shared));
    }
  },
);

test('finishing a run, even a lost one, unlocks the next class and no other', () => {
  const { world } = botRun('lost', { wpm: 10, hero: 'mage', difficulty: 'hard' });
  expect(world.phase).toBe('gameOver');
  expect(CLASS_IDS.filter((id) => isUnlocked(recordsOf(world), id))).toEqual(['warrior', 'rogue']);
  expect(CLASS_IDS.filter((id) => isUnlocked(recordsOf(startedRun()), id))).toEqual(['warrior']);
});

test('no achievement is given at the start, and play can earn every one', () => {
  const earned = new Set(
    earnedIn(afterBeating({ kind: 'combat', enemy: 'rat' }, {}, (hero) => (hero.hp = 13))),
  );
  for (let run = 0; run < 60 && earned.size < ACHIEVEMENT_IDS.length; run++) {
    const typist = { wpm: [130, 100, 85][run % 3], hero: CLASS_IDS[run % 5], difficulty: 'hard' };
    const { world } = botRun(`daily-2027-0${1 + (run % 9)}-1${run % 10}`, typist);
    for (const id of earnedIn(world)) earned.add(id);
    // The bot is less accurate than the 97% that Letter Perfect needs.
    for (const id of earnedIn({ ...world, tally: { ...world.tally, keys: 100, typos: 3 } })) earned.add(id);
  }
  expect(earnedIn(startedRun())).toEqual([]);
  expect(ACHIEVEMENT_IDS.filter((id) => !earned.has(id))).toEqual([]);
});

test('a choice that is not on offer changes nothing', () => {
  const world = afterBeating({ kind: 'combat', enemy: 'rat' });
  const before = hashOf(TYPEROGUE_RULES, world);
  act(
    world,
    choose(3),
    choose(1e9),
    'a',
    { type: 'cast', slot: 0 },
    { type: 'start', hero: 'mage', difficulty: 'hard' },
  );
  expect(hashOf(TYPEROGUE_RULES, world)).toBe(before);
});
