import { expect, test } from 'vitest';
import { FixedStepClock } from '../../../src/engine/loop/clock.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { hashWorld, worldWith } from '../../support/staging.ts';

test.each([30, 60, 144, 165])('at %i Hz the picture moves evenly, sixty ticks a second', (hertz) => {
  const clock = new FixedStepClock();
  let tick = 0;
  for (let frame = 0; frame <= hertz * 10; frame++) {
    tick += clock.ticksDue(5000 + (frame * 1000) / hertz);
    expect(tick - clock.lagTicks).toBeCloseTo((frame * 60) / hertz, 1);
  }
});

test('timestamps rounded to a tenth of a millisecond still give one tick in every 60 Hz frame', () => {
  const clock = new FixedStepClock();
  const due = Array.from({ length: 600 }, (_, frame) =>
    clock.ticksDue(Math.round((frame * 10_000) / 60) / 10),
  );
  expect(new Set(due)).toEqual(new Set([1]));
});

test('the clock does not catch up on the ticks of a two-second stall', () => {
  const clock = new FixedStepClock();
  clock.ticksDue(0);
  expect(clock.ticksDue(2000)).toBe(6);
  expect(clock.ticksDue(2017)).toBe(1);
});

test('after a reset the picture carries on from where it stood', () => {
  const clock = new FixedStepClock();
  clock.ticksDue(0);
  clock.ticksDue(7);
  clock.reset();
  expect(clock.lagTicks).toBe(0);
  expect(clock.ticksDue(60_000) - clock.lagTicks).toBe(0);
});

test.each(['simd', 'scalar'].flatMap((kernel) => [30, 60, 144].map((hertz) => [kernel, hertz])))(
  'the pinned run ends on its hash on the %s kernel at %i Hz',
  (kernel, hertz) => {
    const world = worldWith({}, PINNED.seed, kernel);
    const clock = new FixedStepClock();
    const commands = [...PINNED.commands];
    let frame = 0;
    for (; commands.length > 0; frame++) {
      for (const command of commands.splice(0, clock.ticksDue((frame * 1000) / hertz))) step(world, command);
    }
    expect({ tick: world.tick, phase: world.phase, hash: hashWorld(world) }).toEqual(PINNED.end);
    expect(frame / hertz).toBeCloseTo(PINNED.commands.length / 60, 1);
  },
);
