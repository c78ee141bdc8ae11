import { expect, test } from 'vitest';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { BRUTE, CRAWLER } from '../../../src/games/crypt/rules/data.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import {
  addStatue,
  emptyWorld,
  hashWorld,
  RIGHT,
  run,
  ticksOf,
  UNARMED,
  worldWith,
} from '../../support/staging.ts';

test('nothing in the dungeon stops the player', () => {
  const world = emptyWorld();
  run(world, 1200, RIGHT);
  expect(world.player.x).toBe(3000);
});

test('the player keeps facing the way it last moved', () => {
  const world = emptyWorld();
  run(world, 1, { ...IDLE, moveY: -40 });
  run(world, 30);
  expect(world.player).toMatchObject({ facingX: 0, facingY: -1 });
});

test.each([
  ['crawler', CRAWLER, 13 + 11],
  ['brute', BRUTE, 13 + 18],
])('a %s hurts only once the two circles overlap', (_, kind, touching) => {
  const hpAt = (distance) => {
    const world = emptyWorld(UNARMED);
    addStatue(world, kind, distance, 0);
    run(world, 1);
    return world.player.hp;
  };
  expect([hpAt(touching), hpAt(touching - 0.01)]).toEqual([100, 92]);
});

test.each([
  [0, 8],
  [3, 5],
  [6, 2],
  [9, 1],
  [30, 1],
])('with %i armour a blow deals %i', (armour, damage) => {
  const world = emptyWorld({ ...UNARMED, armour });
  addEnemy(world, CRAWLER, 0, 0);
  run(world, 1);
  expect(world.player.hp).toBe(100 - damage);
});

test('each enemy waits its own 0.55 s between blows', () => {
  const world = emptyWorld(UNARMED);
  addEnemy(world, CRAWLER, 0, 0);
  expect(ticksOf('hurt', world, 10)).toEqual([1]);
  addEnemy(world, BRUTE, 0, 0);
  expect(ticksOf('hurt', world, 60)).toEqual([11, 34, 44, 67]);
  expect(world.player.hp).toBe(100 - 5 * 8);
});

test('at 0 HP the run is over and play stops', () => {
  const world = worldWith();
  for (let count = 0; count < 13; count++) addEnemy(world, BRUTE, 0, 0);
  run(world, 1);
  expect([world.phase, world.player.hp]).toEqual(['gameOver', 0]);
  const hash = hashWorld(world);
  run(world, 100, {
    ...RIGHT,
    actions: [
      { type: 'pick', card: 0 },
      { type: 'resize', width: 390, height: 844 },
    ],
  });
  expect(hashWorld(world)).toBe(hash);
});

test('the wait between blows stays 0.55 s for as long as an enemy touches, and after it comes back', () => {
  const world = emptyWorld({ ...UNARMED, armour: 9 });
  const row = addStatue(world, CRAWLER, 5, 0);
  expect(ticksOf('hurt', world, 1000)).toEqual(Array.from({ length: 31 }, (_, blow) => 1 + 33 * blow));
  world.enemies.table.columns.x[row] = 500;
  run(world, 195);
  world.enemies.table.columns.x[row] = 5;
  expect(ticksOf('hurt', world, 40)).toEqual([1196, 1229]);
});
