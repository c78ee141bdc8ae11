import { describe, expect, test } from 'vitest';
import { CLASS_IDS } from '../../../src/games/typerogue/rules/data.ts';
import { effectOf } from '../../../src/games/typerogue/rules/fight.ts';
import { BOON_IDS, SPELL_IDS } from '../../../src/games/typerogue/rules/upgrades.ts';
import { act, liveFight, staged, started, wait } from './staging.ts';

const TROLL = { speed: 38, damage: 18 };
const TEN = 'lighthouse';

/** How many seconds a spell that has just been cast goes on. */
function secondsOf({ world, fight }, spell) {
  const from = world.tick;
  while (effectOf(fight, spell)) act(world);
  return (world.tick - from) / 60;
}

function textsSent(options, count = 300) {
  const { world, fight } = liveFight(options);
  const words = [];
  while (words.length < count) {
    words.push(...fight.words.splice(0));
    act(world);
  }
  return words;
}

const CLASS_CHECKS = {
  warrior: ({ hero, deal }) => expect([hero.maxHp, deal(TEN)]).toEqual([135, 10]),
  mage({ hero, deal }) {
    expect([hero.maxHp, hero.spells[0].id, deal(TEN + TEN)]).toEqual([85, 'freeze', 23]);
    expect(staged({ hero: 'mage', upgrades: ['blast'] }).cast()).toBe(120);
  },
  rogue({ world, fight, hero, deal }) {
    expect([hero.maxHp, deal(TEN)]).toEqual([65, 15]);
    wait(world, 120);
    expect(fight.combo).toBe(1);
    const gapOf = (id) => liveFight({ hero: id }).fight.nextWordTick - 60;
    expect(gapOf('rogue') / gapOf('warrior')).toBeCloseTo(0.8);
  },
  ranger: ({ hero, deal }) =>
    expect([hero.maxHp, deal('arrow'), deal('quiver'), deal('crossbow')]).toEqual([90, 5, 11, 14]),
  necromancer({ hero, deal }) {
    hero.hp = 10;
    expect([hero.maxHp, deal('bone'), hero.hp, deal('bone', { kind: 'attack' }), hero.hp]).toEqual([
      75, 4, 10, 8, 16,
    ]);
  },
};

test.each(CLASS_IDS)('the %s has its HP, damage and trait', (hero) => CLASS_CHECKS[hero](staged({ hero })));

/** A cooldown, and a check that is given the level's factor. */
const SPELL_CHECKS = {
  freeze: [
    12,
    (s, f) => {
      s.cast();
      expect([s.fight.fell, secondsOf(s, 'freeze'), s.speed()]).toEqual([0, 3 * f, TROLL.speed]);
    },
  ],
  shield: [
    15,
    (s, f) => {
      s.cast();
      expect(s.suffer() + s.suffer() + s.suffer() + s.suffer()).toBe(4 * TROLL.damage - 30 * f);
    },
  ],
  nova: [
    20,
    (s, f) => {
      const words = ['ash', 'oak', 'elm', 'yew'].map((text) => s.put(text));
      expect([s.cast(), s.fight.words.filter((word) => words.includes(word))]).toEqual([60 * f, []]);
    },
  ],
  haste: [
    18,
    (s, f) => {
      s.cast();
      expect(s.fight.fell * 60).toBeCloseTo(TROLL.speed * (1 - 0.4 * f));
      expect(secondsOf(s, 'haste')).toBe(5 * f);
    },
  ],
  drain: [
    16,
    (s, f) => {
      s.hero.hp = 10;
      expect([s.cast(), s.hero.hp]).toEqual([20 * f, 10 + 20 * f]);
    },
  ],
  blast: [22, (s, f) => expect(s.cast()).toBe(80 * f)],
  echo: [10, (s, f) => expect([s.deal(TEN), s.cast()]).toEqual([10, 10 * f])],
  slow: [
    8,
    (s, f) => {
      s.cast();
      expect(s.fight.fell * 60).toBeCloseTo((TROLL.speed * 0.2) / f);
      expect(secondsOf(s, 'slow')).toBe(4 * f);
    },
  ],
  reave: [
    12,
    (s, f) => {
      s.cast();
      expect([s.deal(TEN), s.deal(TEN)]).toEqual([30 * f, 10]);
    },
  ],
  ward: [
    20,
    (s, f) => {
      s.cast();
      expect(s.suffer()).toBe(0);
      expect(secondsOf(s, 'ward')).toBeCloseTo(5 * f, 1);
      expect(s.suffer()).toBe(TROLL.damage);
    },
  ],
  mark: [
    10,
    (s, f) => {
      s.put('ash');
      s.put(TEN, { lane: 1 });
      s.cast();
      expect([s.dealtBy(...'ash'), s.dealtBy(...TEN)]).toEqual([3, 50 * f]);
    },
  ],
  leech: [
    18,
    (s, f) => {
      s.hero.hp = 10;
      s.cast();
      s.deal(TEN);
      expect(s.hero.hp).toBe(10 + 10 * f);
      expect(secondsOf(s, 'leech')).toBeCloseTo(10 * f, 1);
    },
  ],
  volley: [
    16,
    (s, f) => {
      const words = [9, 3, 8, 4, 7, 5, 6].map((length) => s.put('abcdefghi'.slice(-length)));
      s.cast();
      const left = words.filter((word) => s.fight.words.includes(word)).map(({ text }) => text.length);
      expect(left).toEqual({ 1: [9, 8, 7, 6], 1.5: [9, 8], 2: [9] }[f]);
    },
  ],
  chain: [
    20,
    (s, f) => {
      s.cast();
      const count = Math.round(5 * f);
      expect(Array.from({ length: count + 1 }, () => s.deal('fire'))).toEqual([
        ...Array(count).fill(4 + 2 * f),
        4,
      ]);
    },
  ],
  smite: [
    14,
    (s, f) => {
      s.deal(TEN);
      s.fight.combo = 7;
      expect(s.cast()).toBe(56 * f);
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
    check(staged({ upgrades: Array(level).fill(id) }), factor),
  );

  test(`cools down for ${cooldownSeconds} s`, () => {
    const { world, hero, deal, cast } = staged({ upgrades: [id] });
    deal(TEN);
    cast();
    const { readyTick } = hero.spells[0];
    expect(readyTick - world.tick).toBe(cooldownSeconds * 60);
    expect([cast(), hero.spells[0].readyTick]).toEqual([0, readyTick]);
  });
});

test.each(['echo', 'smite'])('%s with nothing to act on costs no cooldown', (id) => {
  const { hero, cast } = staged({ upgrades: [id] });
  expect([cast(), hero.spells[0].readyTick]).toEqual([0, 0]);
});

const BOON_CHECKS = {
  ironSkin: ({ hero }) => expect([hero.hp, hero.maxHp]).toEqual([150, 150]),
  quickStep: ({ speed }) => expect(speed()).toBeCloseTo(TROLL.speed * 0.85),
  sharpMind: ({ deal }) => expect(deal(TEN)).toBe(13),
  regenRing() {
    const world = started({ upgrades: ['regenRing'] });
    world.hero.hp = 50;
    act(world, { type: 'choose', index: 0 });
    expect(world.hero.hp).toBe(62);
  },
  berserker({ hero, deal }) {
    hero.hp = 41;
    expect(deal('crossbow')).toBe(8);
    hero.hp = 40;
    expect(deal('crossbow')).toBe(14);
  },
  vampiric({ hero, deal }) {
    hero.hp = 50;
    deal(TEN);
    expect(hero.hp).toBe(52);
  },
  longshot: ({ deal }) => expect([deal('lantern'), deal('crossbow')]).toEqual([7, 24]),
  deathless({ world, hero, suffer }) {
    hero.hp = 1;
    suffer();
    expect([hero.hp, world.phase]).toEqual([34, 'combat']);
    suffer();
    suffer();
    wait(world, 100);
    expect(world.phase).toBe('gameOver');
  },
  purge() {
    const longest = (upgrades) =>
      Math.max(...textsSent({ enemy: 'golem', upgrades }).map(({ text }) => text.length));
    expect([longest([]), longest(['purge'])]).toEqual([12, 8]);
  },
  inject({ deal }) {
    const powered = (upgrades) =>
      textsSent({ enemy: 'golem', upgrades }).filter(({ kind }) => kind === 'power');
    expect(powered([])).toEqual([]);
    expect(powered(['inject']).length).toBeGreaterThan(60);
    expect(powered(['inject']).filter(({ text }) => text.length > 4)).toEqual([]);
    expect(deal('zap', { kind: 'power' })).toBe(12);
  },
  chaos: ({ speed, deal }) => expect([speed(), deal(TEN)]).toEqual([2 * TROLL.speed, 20]),
};

test.each(BOON_IDS)('%s has its effect', (id) => BOON_CHECKS[id](staged({ upgrades: [id] })));
