import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, nextBetween } from '../../src/engine/math/random.ts';
import { Swarm } from '../../src/swarm/swarm.ts';
import { bruteNearest, bruteOverlaps } from '../support/brute-force.ts';
import { liveEnemies } from '../support/staging.ts';

const EXTRA = { kind: Uint8Array, hp: Uint8Array };

function scatter(swarm, seed, count, spread) {
  const random = createRandom(seed, 'scatter');
  for (let born = 0; born < count; born++) {
    const [x, y] = [nextBetween(random, -spread, spread), nextBetween(random, -spread, spread)];
    swarm.add(x, y, born % 7 === 0 ? 18 : 11, nextBetween(random, 0.3, 3));
  }
  return swarm;
}

describe.each(['simd', 'scalar'])('on the %s kernel', (kernel) => {
  /** Every third body is not ready. */
  function chase(enemies, x, y, radius) {
    const { serial, readyTick } = enemies.table.columns;
    for (let row = 0; row < enemies.table.length; row++) readyTick[row] = 4 + (serial[row] % 3);
    enemies.chase(x, y, radius, 5);
  }

  function expectContacts(enemies, x, y, radius) {
    const { serial, readyTick } = enemies.table.columns;
    const waiting = new Set(serial.filter((_, row) => readyTick[row] > 5));
    const bodies = liveEnemies({ enemies });
    const touching = bruteOverlaps(bodies, x, y, radius).map((index) => bodies[index].serial);
    const { rows, count } = enemies.contacts();
    const listed = rows.slice(0, count).map((row) => serial[row]);
    expect(listed.join()).toBe(touching.filter((born) => !waiting.has(born)).join());
    const struck = readyTick.slice();
    for (const row of rows.subarray(0, count)) struck[row] = 38;
    expect([enemies.strike(38), enemies.strike(99), readyTick.join()]).toEqual([count, 0, struck.join()]);
  }

  /** Returns the nearest row. */
  function expectBruteForce(enemies, x, y, radius) {
    const { serial } = enemies.table.columns;
    const bodies = liveEnemies({ enemies });
    const overlapping = bruteOverlaps(bodies, x, y, radius).map((index) => bodies[index].serial);
    const nearest = enemies.nearest(x, y, radius);
    expect(serial[nearest]).toBe(bodies[bruteNearest(bodies, x, y, radius)]?.serial);
    expect(serial[enemies.oldestOverlap(x, y, radius)]).toBe(overlapping[0]);
    return nearest;
  }

  /** Many queries in one tick make the next use the hash, and none make it scan. */
  function askOften(enemies, x, y, queries) {
    for (let asked = 0; asked < queries; asked++) enemies.oldestOverlap(x, y, 1 + (asked % 2));
  }

  test('queries equal brute force while bodies move, die and are born, by the hash and by scans', () => {
    const offset = fc.oneof(fc.constant(0), fc.integer({ min: -700, max: 700 }));
    const turn = fc.record({
      moveX: fc.integer({ min: -400, max: 400 }),
      queryX: offset,
      queryY: offset,
      radius: fc.constantFrom(4, 13, 280, 1500),
      births: fc.nat(2),
      queries: fc.constantFrom(0, 100),
    });
    const turns = fc.array(turn, { minLength: 12, maxLength: 24 });
    const usedHash = new Set();
    fc.assert(
      fc.property(
        fc.constantFrom(20, 5000, 13_000),
        fc.constantFrom(0, 90, 2000),
        turns,
        (count, spread, list) => {
          const enemies = scatter(new Swarm(EXTRA, kernel), 'queries', count, spread);
          let targetX = 0;
          for (const { moveX, queryX, queryY: y, radius, births, queries } of list) {
            targetX += moveX;
            const x = targetX + queryX;
            chase(enemies, targetX, 0, radius);
            for (let born = 0; born < births; born++) enemies.add(x + 9 * born, y, 11, 1);

            const nearest = expectBruteForce(enemies, x, y, radius);
            usedHash.add(enemies.index.hash.count > 0);
            askOften(enemies, x, y, queries);
            if (nearest >= 0) enemies.remove(nearest);
            expectContacts(enemies, targetX, 0, radius);
            if (nearest < 0) continue;
            expect(enemies.nearest(x, y, radius)).not.toBe(nearest);
          }
          const serials = liveEnemies({ enemies }).map((body) => body.serial);
          expect(serials.join()).toBe(serials.toSorted((a, b) => a - b).join());
        },
      ),
      { numRuns: 60 },
    );
    expect(usedHash.size).toBe(2);
  });

  test('bodies that are a rounding error from touching, or from the end of the range, are judged as in f64', () => {
    const place = fc.double({ min: -1000, max: 1000, noNaN: true });
    const usedHash = new Set();
    fc.assert(
      fc.property(
        fc.string(),
        place,
        place,
        fc.constantFrom(4, 13, 280),
        fc.boolean(),
        fc.constantFrom(0, 400),
        (seed, x, y, radius, touches, queries) => {
          const enemies = new Swarm(EXTRA, kernel);
          const random = createRandom(seed, 'ring');
          for (let born = 0; born < 203; born++) {
            const angle = nextBetween(random, 0, 2 * Math.PI);
            const distance = radius + (touches ? 11 : 0) + nextBetween(random, -1e-5, 1e-5);
            // So short a step leaves it where it is.
            enemies.add(x + distance * Math.cos(angle), y + distance * Math.sin(angle), 11, 1e-30);
          }
          askOften(enemies, x, y, queries);
          chase(enemies, x, y, radius);
          expectContacts(enemies, x, y, radius);
          expectBruteForce(enemies, x, y, radius);
          usedHash.add(enemies.index.hash.count > 0);
        },
      ),
    );
    expect(usedHash.size).toBe(2);
  });

  test('a body stops on its target, and zero distance makes no NaN', () => {
    const swarm = new Swarm(EXTRA, kernel);
    for (const x of [5, 5.5, 7, 5, 5]) swarm.add(x, -3, 11, 1);
    for (let tick = 0; tick < 3; tick++) swarm.chase(5, -3);
    expect(liveEnemies({ enemies: swarm }).map(({ x, y }) => [x, y])).toEqual(Array(5).fill([5, -3]));
  });

  test('ten million units out, a slow body still moves diagonally at its speed', () => {
    const swarm = new Swarm(EXTRA, kernel);
    swarm.chase(1e7, -1e7);
    swarm.add(1e7 + 300, -1e7 + 300, 18, 38 / 60);
    for (let tick = 0; tick < 60; tick++) swarm.chase(1e7, -1e7);
    expect(swarm.xOf(0) - 1e7).toBeCloseTo(300 - 38 / Math.SQRT2, 2);
    expect(swarm.yOf(0) + 1e7).toBeCloseTo(300 - 38 / Math.SQRT2, 2);
  });
});

test('a body cannot be removed twice', () => {
  const swarm = scatter(new Swarm(EXTRA, 'scalar'), 'twice', 3, 10);
  swarm.remove(1);
  expect(() => swarm.remove(1)).toThrow('already removed');
  expect(swarm.count).toBe(2);
});
