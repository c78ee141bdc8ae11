import { expect, test } from 'vitest';
import { createRandom, nextDirection, nextFraction, shuffled } from '../../../src/engine/math/random.ts';

function draws(seed, stream) {
  const random = createRandom(seed, stream);
  return Array.from({ length: 4 }, () => nextFraction(random)).join();
}

function expectEven(keys, kinds) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  for (const count of counts.values()) expect((count * kinds) / keys.length).toBeCloseTo(1, 1);
}

test('a seed and a stream name decide the draws, and any text is a seed', () => {
  expect(draws('zażółć 🦇', 'a')).toBe(draws('zażółć 🦇', 'a'));
  const pairs = [
    ['', 'a'],
    ['1', 'a'],
    ['2', 'a'],
    ['1', 'b'],
    ['1 ', 'a'],
    ['', 'a1'],
  ];
  expect(new Set(pairs.map(([seed, stream]) => draws(seed, stream))).size).toBe(pairs.length);
});

test('random directions are unit vectors, spread evenly around the circle', () => {
  const random = createRandom('even', 'directions');
  const directions = Array.from({ length: 160_000 }, () => nextDirection(random));
  expect(directions.every(({ x, y }) => Math.abs(Math.hypot(x, y) - 1) < 1e-12)).toBe(true);
  expectEven(
    directions.map(({ x, y }) => Math.floor((Math.atan2(y, x) / Math.PI) * 8)),
    16,
  );
});

test('every order of a shuffle is as likely as any other', () => {
  const random = createRandom('even', 'shuffles');
  expectEven(
    Array.from({ length: 60_000 }, () => shuffled(random, [1, 2, 3]).join()),
    6,
  );
});
