import { describe, expect, test } from 'vitest';
import { CLASS_IDS } from '../../../src/games/typerogue/rules/data.ts';
import { effectOf } from '../../../src/games/typerogue/rules/fight.ts';
import { BOON_IDS, SPELL_IDS } from '../../../src/games/typerogue/rules/upgrades.ts';
import { act, liveFight, stagedFight, startedRun, wait } from './staging.ts';

const TROLL = { speed: 38, damage: 18 };
const TEN_LETTERS = 'lighthouse';

/** Runs the fight until the spell ends, and returns the seconds that took. */
function secondsUntilEnd({ world, fight }, spell) {
  const from = world.tick;
  while (effectOf(fight, spell)) act(world);
  return (world.tick - from) / 60;
}

function spawnedWords(options, count = 300) {
  const { world, fight } = liveFight(options);
  const words = [];
  while (words.length < count) {
    words.push(...fight.words.splice(0));
    act(world);
  }
  return words;
}

const CLASS_CHECKS = {
  warrior: ({ hero, typeWord }) => expect([hero.maxHp, typeWord(TEN_LETTERS)]).toEqual([135, 10]),
  mage({ hero, typeWord }) {
    expect([hero.maxHp, hero.spells[0].id, typeWord(TEN_LETTERS + TEN_LETTERS)]).toEqual([85, 'freeze', 23]);
    expect(stagedFight({ hero: 'mage', upgrades: ['blast'] }).cast()).toBe(120);
  },
  rogue({ world, fight, hero, typeWord }) {
    expect([hero.maxHp, typeWord(TEN_LETTERS)]).toEqual([65, 15]);
    wait(world, 120);
    expect(fight.combo).toBe(1);
    const intervalOf = (id) => liveFight({ hero: id }).fight.nextWordTick - 60;
    expect(intervalOf('rogue') / intervalOf('warrior')).toBeCloseTo(0.8);
  },
  ranger: ({ hero, typeWord }) =>
    expect([hero.maxHp, typeWord('arrow'), typeWord('quiver'), typeWord('crossbow')]).toEqual([
      90, 5, 11, 14,
    ]),
  necromancer({ hero, typeWord }) {
    hero.hp = 10;
    expect([hero.maxHp, typeWord('bone'), hero.hp, typeWord('bone', { kind: 'attack' }), hero.hp]).toEqual([
      75, 4, 10, 8, 16,
    ]);
  },
};

test.each(CLASS_IDS)('the %s has its HP, damage and trait', (hero) =>
  CLASS_CHECKS[hero](stagedFight({ hero })),
);

/**
 * For each spell, its cooldown and a check of its effect. The check is given the factor for the spell's
 * level.
 */
const SPELL_CHECKS = {
  freeze: [
    12,
    (scene, factor) => {
      scene.cast();
      expect([scene.fight.fell, secondsUntilEnd(scene, 'freeze'), scene.speed()]).toEqual([
        0,
        3 * factor,
        TROLL.speed,
      ]);
    },
  ],
  shield: [
    15,
    (scene, factor) => {
      scene.cast();
      expect(scene.takeHit() + scene.takeHit() + scene.takeHit() + scene.takeHit()).toBe(
        4 * TROLL.damage - 30 * factor,
      );
    },
  ],
  nova: [
    20,
    (scene, factor) => {
      const words = ['ash', 'oak', 'elm', 'yew'].map((text) => scene.addWord(text));
      expect([scene.cast(), scene.fight.words.filter((word) => words.includes(word))]).toEqual([
        60 * factor,
        [],
      ]);
    },
  ],
  haste: [
    18,
    (scene, factor) => {
      scene.cast();
      expect(scene.fight.fell * 60).toBeCloseTo(TROLL.speed * (1 - 0.4 * factor));
      expect(secondsUntilEnd(scene, 'haste')).toBe(5 * factor);
    },
  ],
  drain: [
    16,
    (scene, factor) => {
      scene.hero.hp = 10;
      expect([scene.cast(), scene.hero.hp]).toEqual([20 * factor, 10 + 20 * factor]);
    },
  ],
  blast: [22, (scene, factor) => expect(scene.cast()).toBe(80 * factor)],
  echo: [
    10,
    (scene, factor) => expect([scene.typeWord(TEN_LETTERS), scene.cast()]).toEqual([10, 10 * factor]),
  ],
  slow: [
    8,
    (scene, factor) => {
      scene.cast();
      expect(scene.fight.fell * 60).toBeCloseTo((TROLL.speed * 0.2) / factor);
      expect(secondsUntilEnd(scene, 'slow')).toBe(4 * factor);
    },
  ],
  reave: [
    12,
    (scene, factor) => {
      scene.cast();
      expect([scene.typeWord(TEN_LETTERS), scene.typeWord(TEN_LETTERS)]).toEqual([30 * factor, 10]);
    },
  ],
  ward: [
    20,
    (scene, factor) => {
      scene.cast();
      expect(scene.takeHit()).toBe(0);
      expect(secondsUntilEnd(scene, 'ward')).toBeCloseTo(5 * factor, 1);
      expect(scene.takeHit()).toBe(TROLL.damage);
    },
  ],
  mark: [
    10,
    (scene, factor) => {
      scene.addWord('ash');
      scene.addWord(TEN_LETTERS, { lane: 1 });
      scene.cast();
      expect([scene.damageFrom(...'ash'), scene.damageFrom(...TEN_LETTERS)]).toEqual([3, 50 * factor]);
    },
  ],
  leech: [
    18,
    (scene, factor) => {
      scene.hero.hp = 10;
      scene.cast();
      scene.typeWord(TEN_LETTERS);
      expect(scene.hero.hp).toBe(10 + 10 * factor);
      expect(secondsUntilEnd(scene, 'leech')).toBeCloseTo(10 * factor, 1);
    },
  ],
  volley: [
    16,
    (scene, factor) => {
      const words = [9, 3, 8, 4, 7, 5, 6].map((length) => scene.addWord('abcdefghi'.slice(-length)));
      scene.cast();
      const left = words.filter((word) => scene.fight.words.includes(word)).map(({ text }) => text.length);
      expect(left).toEqual({ 1: [9, 8, 7, 6], 1.5: [9, 8], 2: [9] }[factor]);
    },
  ],
  chain: [
    20,
    (scene, factor) => {
      scene.cast();
      const count = Math.round(5 * factor);
      expect(Array.from({ length: count + 1 }, () => scene.typeWord('fire'))).toEqual([
        ...Array(count).fill(4 + 2 * factor),
        4,
      ]);
    },
  ],
  smite: [
    14,
    (scene, factor) => {
      scene.typeWord(TEN_LETTERS);
      scene.fight.combo = 7;
      expect(scene.cast()).toBe(56 * factor);
    },
  ],
};

describe.each(SPELL_IDS)('%s', (id) => {
  const [cooldownSeconds, check] = SPELL_CHECKS[id];
  test.each([
    [1, 1],
    [2, 1.5],
    [3, 2],
  ])('at level %i has its effect ×%d', (level, factor) =>
    check(stagedFight({ upgrades: Array(level).fill(id) }), factor),
  );

  test(`cools down for ${cooldownSeconds} s`, () => {
    const { world, hero, typeWord, cast } = stagedFight({ upgrades: [id] });
    typeWord(TEN_LETTERS);
    cast();
    const { readyTick } = hero.spells[0];
    expect(readyTick - world.tick).toBe(cooldownSeconds * 60);
    expect([cast(), hero.spells[0].readyTick]).toEqual([0, readyTick]);
  });
});

test.each(['echo', 'smite'])('%s with nothing to act on costs no cooldown', (id) => {
  const { hero, cast } = stagedFight({ upgrades: [id] });
  expect([cast(), hero.spells[0].readyTick]).toEqual([0, 0]);
});

const BOON_CHECKS = {
  ironSkin: ({ hero }) => expect([hero.hp, hero.maxHp]).toEqual([150, 150]),
  quickStep: ({ speed }) => expect(speed()).toBeCloseTo(TROLL.speed * 0.85),
  sharpMind: ({ typeWord }) => expect(typeWord(TEN_LETTERS)).toBe(13),
  regenRing() {
    const world = startedRun({ upgrades: ['regenRing'] });
    world.hero.hp = 50;
    act(world, { type: 'choose', index: 0 });
    expect(world.hero.hp).toBe(62);
  },
  berserker({ hero, typeWord }) {
    hero.hp = 41;
    expect(typeWord('crossbow')).toBe(8);
    hero.hp = 40;
    expect(typeWord('crossbow')).toBe(14);
  },
  vampiric({ hero, typeWord }) {
    hero.hp = 50;
    typeWord(TEN_LETTERS);
    expect(hero.hp).toBe(52);
  },
  longshot: ({ typeWord }) => expect([typeWord('lantern'), typeWord('crossbow')]).toEqual([7, 24]),
  deathless({ world, hero, takeHit }) {
    hero.hp = 1;
    takeHit();
    expect([hero.hp, world.phase]).toEqual([34, 'combat']);
    takeHit();
    takeHit();
    wait(world, 100);
    expect(world.phase).toBe('gameOver');
  },
  purge() {
    const longest = (upgrades) =>
      Math.max(...spawnedWords({ enemy: 'golem', upgrades }).map(({ text }) => text.length));
    expect([longest([]), longest(['purge'])]).toEqual([12, 8]);
  },
  inject({ typeWord }) {
    const powered = (upgrades) =>
      spawnedWords({ enemy: 'golem', upgrades }).filter(({ kind }) => kind === 'power');
    expect(powered([])).toEqual([]);
    expect(powered(['inject']).length).toBeGreaterThan(60);
    expect(powered(['inject']).filter(({ text }) => text.length > 4)).toEqual([]);
    expect(typeWord('zap', { kind: 'power' })).toBe(12);
  },
  chaos: ({ speed, typeWord }) => expect([speed(), typeWord(TEN_LETTERS)]).toEqual([2 * TROLL.speed, 20]),
};

test.each(BOON_IDS)('%s has its effect', (id) => BOON_CHECKS[id](stagedFight({ upgrades: [id] })));
