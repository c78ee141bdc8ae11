import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { STARTING_STATS } from '../../../src/games/crypt/rules/data.ts';
import { dropEssence } from '../../../src/games/crypt/rules/essences.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { emptyWorld, pick, RIGHT, run, ticksOf, worldWith, xpGained } from '../../support/staging.ts';

test('an essence within 80 flies in and gives 1 XP, and one beyond lies still for good', () => {
  const world = emptyWorld();
  dropEssence(world, 80, 0, 1);
  dropEssence(world, 0, 80.01, 1);
  run(world, 1);
  expect(world.essences.columns.x[0]).toBe(80 - (150 + 210) / 60);
  expect(ticksOf('pickup', world, 36_000)).toHaveLength(1);
  expect([world.xp, world.essences.count, world.essences.columns.y[0]]).toEqual([1, 1, 80.01]);
});

test.each([0, 1, 5, 20])('with %i pairs of boots the player cannot outrun an essence', (pairs) => {
  const speed = 150 * 1.24 ** pairs;
  const world = emptyWorld({ speed });
  dropEssence(world, speed / 60 - 79, 0, 1);
  run(world, 30, RIGHT);
  expect(world.xp).toBe(1);
});

test('ten thousand essences collected in one tick give ten thousand XP', () => {
  const world = emptyWorld({}, { levelling: false });
  for (let count = 0; count < 10_000; count++) dropEssence(world, 5, 0, 1);
  run(world, 1);
  expect([world.xp, world.essences.count]).toEqual([10_000, 0]);
});

test('XP gained plus uncollected essences is the number of kills, on every tick of any run', () => {
  const axis = fc.integer({ min: -127, max: 127 });
  const legs = fc.array(fc.tuple(axis, axis, fc.nat(2)), { minLength: 20, maxLength: 20 });
  const spawnIntervals = fc.constantFrom(null, 0.1, 0.004);
  const fireIntervals = fc.constantFrom(0.55, 0.05, 0.002);
  let totalKills = 0;
  fc.assert(
    fc.property(
      fc.string(),
      legs,
      spawnIntervals,
      fireIntervals,
      fc.boolean(),
      (seed, list, spawn, fire, invulnerable) => {
        const stats = { ...STARTING_STATS, fireIntervalSeconds: fire };
        const world = worldWith({ spawnIntervalSeconds: spawn, stats, invulnerable }, seed);
        let isBalanced = true;
        for (const [moveX, moveY, card] of list) {
          for (let tick = 0; tick < 90; tick++) {
            if (world.phase === 'levelUp') pick(world, card);
            else step(world, { ...IDLE, moveX, moveY });
            isBalanced &&= xpGained(world) + world.essences.count === world.kills;
          }
        }
        expect(isBalanced).toBe(true);
        expect(world.kills + world.enemies.count).toBe(world.enemies.births);
        totalKills += world.kills;
      },
    ),
    { numRuns: 50 },
  );
  expect(totalKills).toBeGreaterThan(10_000);
});
