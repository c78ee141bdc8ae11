import { expect, test } from 'vitest';
import { BRUTE, CRAWLER } from '../../../src/games/crypt/rules/data.ts';
import { applyUpgrade } from '../../../src/games/crypt/rules/levels.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import { addStatue, emptyWorld, liveEnemies, run, ticksOf } from '../../support/staging.ts';

const STURDY = 60_000;

function hpOfAll(world) {
  return liveEnemies(world).map(({ hp }) => hp);
}

/** Fires one shot along +x and takes its target away. */
function fireAndMiss() {
  const world = emptyWorld();
  const target = addStatue(world, CRAWLER, 200, 0);
  run(world, 1);
  world.enemies.remove(target);
  world.nextShotTick = Number.MAX_SAFE_INTEGER;
  return world;
}

test.each([
  [280, 1],
  [280.01, 0],
])('an enemy %d away draws %i shots', (distance, shots) => {
  const world = emptyWorld();
  addStatue(world, CRAWLER, 0, distance);
  run(world, 1);
  expect(world.shots.count).toBe(shots);
});

test('the target is the nearest enemy, and the oldest of equally near ones', () => {
  const world = emptyWorld();
  for (const [x, y] of [
    [0, 150],
    [100, 0],
    [-100, 0],
    [0, -100],
  ])
    addStatue(world, BRUTE, x, y);
  run(world, 30);
  expect(hpOfAll(world)).toEqual([58, 42, 58, 58]);
});

test('a shot that overlaps several enemies hits only the oldest', () => {
  const world = emptyWorld();
  for (const x of [100.5, 100, 100.25]) addStatue(world, BRUTE, x, 0);
  run(world, 30);
  expect([hpOfAll(world), world.shots.count]).toEqual([[42, 58, 58], 0]);
});

test('a shot leaves every 0.55 s, and waiting for a target banks none', () => {
  const world = emptyWorld({}, { invulnerable: true });
  run(world, 500);
  addStatue(world, BRUTE, 10, 0, STURDY);
  expect(ticksOf('hit', world, 100)).toEqual([501, 534, 567, 600]);
});

test('one Szybki Cios fires 22% more shots, which whole ticks would round away', () => {
  const world = emptyWorld({}, { invulnerable: true });
  applyUpgrade(world.stats, 'strike', world.setup.cardAmounts);
  addStatue(world, BRUTE, 10, 0, STURDY);
  expect(ticksOf('hit', world, 33 * 1000 - 1)).toHaveLength(1220);
});

test('an interval shorter than a tick fires several shots in it', () => {
  const world = emptyWorld({ fireIntervalSeconds: 1 / 240 });
  addStatue(world, BRUTE, 270, 0);
  run(world, 11);
  expect(world.shots.count).toBe(1 + 4 * 10);
});

test('a shot flies straight at 360 a second and lasts 1.5 s', () => {
  const world = fireAndMiss();
  run(world, 59);
  expect([world.shots.columns.x[0], world.shots.columns.y[0]]).toEqual([360, 0]);
  run(world, 30);
  expect([world.shots.count, world.shots.columns.x[0]]).toEqual([1, 540]);
  run(world, 1);
  expect(world.shots.count).toBe(0);
});

test.each([
  [11 + 4, 24],
  [11 + 3.99, 8],
])('a shot of radius 4 that passes %d from a crawler leaves it %i HP', (gap, hp) => {
  const world = fireAndMiss();
  addStatue(world, CRAWLER, 480, gap);
  run(world, 90);
  expect(hpOfAll(world)).toEqual([hp]);
});

test("a hit deals the player's damage at that moment, not at the moment of firing", () => {
  const world = emptyWorld();
  addStatue(world, BRUTE, 150, 0);
  run(world, 5);
  applyUpgrade(world.stats, 'scythe', world.setup.cardAmounts);
  run(world, 25);
  expect(hpOfAll(world)).toEqual([58 - 26]);
});

test.each([
  ['crawler', CRAWLER, 16, 2],
  ['brute', BRUTE, 16, 4],
  ['crawler', CRAWLER, 24, 1],
])('a %s (%i) at %i damage dies on hit %i and leaves one essence where it stood', (_, kind, damage, hits) => {
  const world = emptyWorld({ damage });
  addStatue(world, kind, 0, -120);
  expect(ticksOf('hit', world, 300)).toHaveLength(hits);
  const { count, columns } = world.essences;
  expect([world.kills, world.enemies.count, count, columns.x[0], columns.y[0]]).toEqual([1, 0, 1, 0, -120]);
});

test('an enemy exactly on the player is hit', () => {
  const world = emptyWorld();
  addEnemy(world, CRAWLER, 0, 0);
  run(world, 1);
  expect(liveEnemies(world)).toMatchObject([{ x: 0, y: 0, hp: 8 }]);
});

test('many shots on one enemy in one tick kill it once', () => {
  const world = emptyWorld({ fireIntervalSeconds: 1 / 6000 });
  addStatue(world, CRAWLER, 120, 0);
  run(world, 40);
  expect([world.kills, world.essences.count]).toEqual([1, 1]);
});
