import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { BRUTE, CRAWLER } from '../../../src/games/crypt/rules/data.ts';
import { addEnemy, spawnEnemy, spawnIntervalAt } from '../../../src/games/crypt/rules/spawning.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { emptyWorld, liveEnemies, run, UNARMED, worldWith } from '../../support/staging.ts';

test.each([
  ['crawler', CRAWLER, 11, 24, 62],
  ['brute', BRUTE, 18, 58, 38],
])(
  'a %s has its radius and HP, and heads straight for the player at its speed',
  (_, kind, radius, hp, speed) => {
    const world = emptyWorld(UNARMED);
    addEnemy(world, kind, -300, 400);
    run(world, 60);
    const x = expect.closeTo(-300 + 0.6 * speed, 2);
    const y = expect.closeTo(400 - 0.8 * speed, 2);
    expect(liveEnemies(world)).toMatchObject([{ radius, hp, x, y }]);
  },
);

test('enemies neither push each other nor despawn', () => {
  const world = emptyWorld(UNARMED);
  for (const x of [500, 500, 90_000]) addEnemy(world, CRAWLER, x, 0);
  run(world, 300);
  const [first, second, far] = liveEnemies(world);
  expect([second.x, second.y]).toEqual([first.x, first.y]);
  expect(far.x).toBeLessThan(90_000);
});

test.each([
  [0, 1.05],
  [75, 0.635],
  [150, 0.22],
  [3600, 0.22],
])('after %i s the spawn interval is %d s', (seconds, interval) => {
  expect(spawnIntervalAt(seconds)).toBeCloseTo(interval, 12);
});

test('spawns follow the ramp and keep their fractions of a tick', () => {
  const world = worldWith({ invulnerable: true, levelling: false });
  run(world, 63);
  expect(world.enemies.births).toBe(1);
  run(world, 1);
  expect(world.enemies.births).toBe(2);
  run(world, 150 * 60 - 64);
  // The integral of 1 / interval over the ramp.
  expect(Math.abs(world.enemies.births - (150 / 0.83) * Math.log(1.05 / 0.22))).toBeLessThan(1.5);
  const before = world.enemies.births;
  run(world, 110 * 60);
  expect(world.enemies.births - before).toBe(500);
});

test('15% of spawns are brutes, angles are uniform, and distances fill 430–620 where the view allows', () => {
  const world = emptyWorld();
  for (let count = 0; count < 80_000; count++) spawnEnemy(world);
  const enemies = liveEnemies(world);
  const shareOf = (list, matches) => list.filter(matches).length / list.length;
  expect(shareOf(enemies, ({ kind }) => kind === BRUTE)).toBeCloseTo(0.15, 2);
  for (let sector = -6; sector < 6; sector++) {
    const share = shareOf(enemies, ({ x, y }) => Math.floor((Math.atan2(y, x) / Math.PI) * 6) === sector);
    expect(share).toBeCloseTo(1 / 12, 2);
  }
  const aboveOrBelow = enemies.filter(({ x, y }) => Math.abs(y) > 2 * Math.abs(x));
  for (const quarter of [0.25, 0.5, 0.75]) {
    expect(shareOf(aboveOrBelow, ({ x, y }) => Math.hypot(x, y) < 430 + 190 * quarter)).toBeCloseTo(
      quarter,
      1,
    );
  }
});

test('on any screen, every spawn is 430–620 away and wholly out of a view of half-diagonal 580', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 16_000 }), fc.constantFrom(1, 320, 390, 844, 1080, 1920));
  const place = fc.constantFrom(0, -777.7, 1e7);
  fc.assert(
    fc.property(fc.string(), side, side, place, (seed, width, height, position) => {
      const world = worldWith({ spawnIntervalSeconds: 1 / 60 / 500, bruteShare: 0.5 }, seed);
      world.nextSpawnTick = 0;
      Object.assign(world.player, { x: position, y: -position });
      step(world, { ...IDLE, moveX: 127, actions: [{ type: 'resize', width, height }] });

      const unitsPerPixel = 1160 / Math.hypot(width, height);
      const enemies = liveEnemies(world);
      const misplaced = enemies.filter(({ x, y, radius }) => {
        const [dx, dy] = [Math.abs(x - world.player.x), Math.abs(y - world.player.y)];
        const withBar = radius + 7;
        const inView =
          dx - withBar < (width / 2) * unitsPerPixel && dy - withBar < (height / 2) * unitsPerPixel;
        return inView || Math.hypot(dx, dy) < 429.999 || Math.hypot(dx, dy) > 620.001;
      });
      expect(enemies.length).toBeGreaterThanOrEqual(500);
      expect(misplaced).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test('at 16,777,216 enemies spawning waits, and the wait builds no backlog', () => {
  const world = worldWith({ spawnIntervalSeconds: 1 / 60 });
  const { table } = world.enemies;
  // Filled by the column, since adding so many one by one takes a minute here.
  table.reserve(16_777_216 + 16);
  table.length = 16_777_215;
  table.columns.x.fill(5000, 0, table.length);
  table.columns.stepLength.fill(1, 0, table.length);
  run(world, 10);
  expect(world.enemies.count).toBe(16_777_216);
  for (let row = 0; row < 5; row++) world.enemies.remove(row);
  run(world, 1);
  expect(world.enemies.count).toBe(16_777_212);
});

test.each([0, -5, 1.5, Number.NaN, Number.POSITIVE_INFINITY])('a screen %d wide is ignored', (width) => {
  const world = worldWith();
  const { view } = world;
  step(world, { ...IDLE, actions: [{ type: 'resize', width, height: width }] });
  expect(world.view).toBe(view);
});
