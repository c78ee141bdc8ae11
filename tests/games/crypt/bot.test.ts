import { expect, test } from 'vitest';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { kitingBot } from '../../../src/games/crypt/rules/bot.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { liveEnemies, worldWith, xpGained } from '../../support/staging.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];

function play(world, pilot, isDone) {
  while (world.phase !== 'gameOver' && !isDone(world)) step(world, pilot(world));
  return world;
}

test('an invulnerable bot plays thirty minutes, and the totals still add up', () => {
  const world = play(worldWith({ invulnerable: true }), kitingBot, ({ tick }) => tick === 30 * 60 * 60);
  const enemies = liveEnemies(world);
  expect([world.tick, world.player.hp]).toEqual([108_000, 100]);
  expect(world.level).toBeGreaterThan(12);
  // 283 spawns on the ramp, then one every 0.22 s.
  expect(Math.abs(world.kills + enemies.length - (283 + 1650 / 0.22))).toBeLessThan(2);
  expect(xpGained(world) + world.essences.count).toBe(world.kills);
  expect(enemies.every(({ x, y, hp }) => Number.isFinite(x + y) && hp > 0)).toBe(true);
});

test.each(SEEDS)('on seed %s, standing still is death within a minute and kiting is not', (seed) => {
  const stand = (world) => (world.phase === 'levelUp' ? kitingBot(world) : IDLE);
  expect(play(worldWith({}, seed), stand, ({ tick }) => tick === 3600).phase).toBe('gameOver');
  const kiter = play(worldWith({}, seed), kitingBot, ({ tick }) => tick === 3 * 3600);
  expect(kiter.tick).toBe(3 * 3600);
  expect(kiter.level).toBeGreaterThanOrEqual(4);
});
