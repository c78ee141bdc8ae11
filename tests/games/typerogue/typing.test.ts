import TIERS from 'virtual:words';
import { cuss } from 'cuss';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf } from '../../../src/engine/sim/daily-seed.ts';
import { hashState } from '../../../src/engine/sim/state-hash.ts';
import { ENEMY_IDS } from '../../../src/games/typerogue/rules/enemies.ts';
import { targetOf } from '../../../src/games/typerogue/rules/fight.ts';
import { PICKUPS } from '../../../src/games/typerogue/rules/pickups.ts';
import {
  accuracyOf,
  scoreOf,
  weakestKeys,
  wordsPerMinute,
} from '../../../src/games/typerogue/rules/score.ts';
import { act, botRun, liveFight, stagedFight, wait } from './staging.ts';

const BACKSPACE = { type: 'erase', all: false };

test('the word list is the pinned one: thousands of plain words in four tiers, with no offensive stem', () => {
  expect(hashState(TIERS)).toBe('093f227d175f90b9');
  expect(TIERS.map((tier) => [...new Set(tier.map(({ length }) => length))].sort((a, b) => a - b))).toEqual([
    [3, 4],
    [5, 6],
    [7, 8],
    [9, 10, 11, 12],
  ]);
  for (const tier of TIERS) expect(tier.length).toBeGreaterThan(1000);
  const words = new Set(TIERS.flat());
  const inflected = Object.keys(cuss).flatMap((stem) =>
    ['', 's', 'ed', 'ing', 'er'].map((ending) => stem + ending),
  );
  expect(inflected.filter((word) => words.has(word))).toEqual([]);
});

test('a word deals one damage for each letter, in any case', () => {
  const { addWord, damageFrom } = stagedFight();
  addWord('lantern');
  expect(damageFrom(...'LanTERN')).toBe(7);
});

test('the target is the oldest word that matches, and moves on when only a younger one does', () => {
  const { world, fight, addWord } = stagedFight();
  const [older, younger] = [addWord('stone'), addWord('stair', { lane: 1 })];
  act(world, ...'st');
  expect(targetOf(fight)).toBe(older);
  act(world, 'a');
  expect(targetOf(fight)).toBe(younger);
});

test('a mistake stays until it is erased, and still counts against accuracy', () => {
  const { world, addWord, damageFrom } = stagedFight();
  addWord('ember');
  expect(damageFrom(...'emxb')).toBe(0);
  expect(damageFrom(BACKSPACE, BACKSPACE, ...'ber')).toBe(5);
  expect(accuracyOf(world.tally)).toBe(5 / 7);
});

test('typing the same letter again neither raises accuracy nor extends the combo', () => {
  const { world, fight, addWord } = stagedFight();
  addWord('ember');
  act(world, 'e');
  const before = [world.tally.keys, fight.comboUntilTick];
  act(world, ...' e e e');
  expect([world.tally.keys, fight.comboUntilTick]).toEqual(before);
});

test('a daily seed holds a date that exists', () => {
  expect(['2028-02-29', '2027-02-29', '2027-04-31'].map((day) => dayOf(`daily-${day}`))).toEqual([
    '2028-02-29',
    null,
    null,
  ]);
});

test('a space after a word is no mistake, and inside one it gives the word up', () => {
  const { world, fight, addWord } = stagedFight();
  addWord('ash');
  addWord('oak', { lane: 1 });
  act(world, ...'ash o');
  expect([fight.typed, world.tally.typos]).toEqual(['o', 0]);
  act(world, ' ');
  expect(fight.typed).toBe('');
});

test('finishing a word that landed while being typed is not a typo', () => {
  const { world, fight, addWord } = stagedFight();
  addWord('cleave', { kind: 'attack', y: 249.9 });
  act(world, ...'cle');
  act(world, ...'ave');
  expect([fight.typed, world.tally.typos]).toEqual(['', 0]);
});

test('a plain word is harmless when missed, and waits on the line while it is being typed', () => {
  const { world, fight, hero, addWord, damageFrom } = stagedFight();
  const [missed] = [addWord('moss', { y: 249.9 }), addWord('quiet', { y: 249.9, lane: 1 })];
  act(world, 'q');
  wait(world, 30);
  expect(fight.words).not.toContain(missed);
  expect([hero.hp, damageFrom(...'uiet')]).toEqual([135, 5]);
});

test('a combo gives ×1.25 at 3, ×1.5 at 6 and ×2 at 10, and ends with a hit or a pause', () => {
  const { world, fight, addWord, damageFrom, takeHit } = stagedFight();
  const next = () => {
    fight.words = [];
    addWord('fire');
    return damageFrom(...'fire');
  };
  expect(Array.from({ length: 10 }, next)).toEqual([4, 4, 5, 5, 5, 6, 6, 6, 6, 8]);
  takeHit();
  expect(next()).toBe(4);
  wait(world, 90);
  expect(fight.combo).toBe(1);
  wait(world, 1);
  expect(fight.combo).toBe(0);
});

test.each([
  [0, { hp: 70 }],
  [1, { hp: 85 }],
  [2, { gold: 55 }],
  [3, { shield: 20 }],
])('pickup %i gives %j', (kind, gain) => {
  const { world, fight, hero } = stagedFight();
  hero.hp = 50;
  fight.pickup = { kind, text: '!@#', bornTick: world.tick, reached: 0 };
  act(world, ...'!@#');
  expect(hero).toMatchObject(gain);
});

test('the last pickup raises damage by 0.3', () => {
  const { world, fight, typeWord } = stagedFight();
  fight.pickup = { kind: PICKUPS.length - 1, text: '$%', bornTick: world.tick, reached: 0 };
  act(world, ...'$%');
  expect(typeWord('lighthouse')).toBe(13);
});

test('pickups come every 14 to 22 seconds of fighting', () => {
  const spawnSeconds = new Map();
  botRun('pickups', { wpm: 40, difficulty: 'beginner' }, ({ fight, tally }) => {
    if (fight?.pickup && !spawnSeconds.has(fight.pickup))
      spawnSeconds.set(fight.pickup, tally.fightTicks / 60);
  });
  const gaps = [...spawnSeconds.values()].map((second, index, all) => second - (all[index - 1] ?? 0));
  expect(gaps.length).toBeGreaterThan(8);
  expect(gaps.filter((gap) => gap < 14 || gap > 22.1)).toEqual([]);
});

test('whatever is typed, the field is never empty, and no word overlaps or begins another', () => {
  const moves = fc.array(fc.tuple(fc.nat(40), fc.nat(9), fc.nat(12)), { minLength: 30, maxLength: 80 });
  fc.assert(
    fc.property(
      fc.constantFrom(...ENEMY_IDS),
      fc.constantFrom('beginner', 'hard'),
      moves,
      (enemy, difficulty, list) => {
        const { world, fight, hero } = liveFight({ enemy, difficulty, upgrades: ['inject', 'slow'] });
        Object.assign(fight, { maxHp: 1e6, hp: 3e5 });
        for (const [ticks, pick, letters] of list) {
          hero.shield = 1000;
          wait(world, ticks);
          act(world, ' ', ...fight.words[pick % fight.words.length].text.slice(0, letters), {
            type: 'cast',
            slot: pick,
          });
          expect(fight.words.length).toBeGreaterThanOrEqual(2);
          const clashes = (a, b) =>
            a !== b && (a.text.startsWith(b.text) || (a.lane === b.lane && Math.abs(a.y - b.y) < 25.9));
          expect(fight.words.filter((a) => fight.words.some((b) => clashes(a, b)))).toEqual([]);
        }
      },
    ),
    { numRuns: 60 },
  );
});

test.each([
  ['beginner', 630],
  ['normal', 900],
  ['hard', 1350],
])('on %s, 1000 damage at nine right keys in ten scores %i', (difficulty, score) => {
  const { world } = stagedFight({ difficulty });
  Object.assign(world.tally, { damage: 1000, keys: 100, typos: 10 });
  expect(scoreOf(world)).toBe(score);
});

test('300 characters in a minute are 60 WPM, and the weakest key is the one that was expected', () => {
  const { world, fight, addWord } = stagedFight();
  for (let round = 0; round < 4; round++) {
    fight.words = [];
    addWord('aqua');
    act(world, ...'aww', BACKSPACE, BACKSPACE, ...'qua');
  }
  expect(wordsPerMinute(300, 3600)).toBe(60);
  expect(weakestKeys(world.tally)).toEqual([{ letter: 'q', missed: 4, due: 8 }]);
});
