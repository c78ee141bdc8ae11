import { expect, test } from 'vitest';
import { hashState } from '../../../src/engine/sim/state-hash.ts';
import { shuffleRooms } from '../../../src/games/crypt/rules/dungeon.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { hashWorld, worldWith } from '../../support/staging.ts';

test.each(['simd', 'scalar'])(
  'on the %s kernel the pinned run passes every one of its checkpoints',
  (kernel) => {
    const world = worldWith({}, PINNED.seed, kernel);
    const checkpoints = [];
    const origins = new Set();
    for (const [index, command] of PINNED.commands.entries()) {
      step(world, command);
      origins.add(world.enemies.originX);
      if (index % 300 === 0) checkpoints.push(hashWorld(world));
    }
    expect(checkpoints).toEqual(PINNED.checkpoints);
    expect(new Set(world.build).size).toBe(6);
    expect(origins.size).toBeGreaterThan(1);
  },
);

test('a seed keeps its dungeon', () => {
  expect(hashState(shuffleRooms(PINNED.seed).map(Object.values))).toBe(PINNED.dungeon);
});
