import { describe, expect, test } from 'vitest';
import { PUSH_COLUMNS, push } from '../../../src/swarm/movement/knockback.ts';
import { move } from '../../../src/swarm/movement/move.ts';
import { HEADING_COLUMNS } from '../../../src/swarm/movement/steering.ts';
import { Swarm } from '../../../src/swarm/swarm.ts';

const at = (x, y) => ({ x, y, radius: 0 });
const placeOf = (swarm, row) => [swarm.xOf(row), swarm.yOf(row)];
const near = (x, y) => [expect.closeTo(x, 2), expect.closeTo(y, 2)];

describe.each(['simd', 'scalar'])('on the %s kernel', (kernel) => {
  const newSwarm = () => new Swarm({ ...HEADING_COLUMNS, ...PUSH_COLUMNS }, kernel);

  test('each body chases the nearest target, and the first target wins a tie', () => {
    const swarm = newSwarm();
    for (const x of [4990, 5000, 5010]) swarm.add(x, 0, 11, 2);
    move(swarm, [at(10_000, 0), at(0, 0)], 'none');
    expect([0, 1, 2].map((row) => swarm.xOf(row))).toEqual([4988, 5002, 5012]);
  });

  test('with one target, bodies end on the same bits as in a chase', () => {
    const [moved, chased] = [newSwarm(), newSwarm()];
    for (const swarm of [moved, chased]) for (let x = -9; x < 9; x++) swarm.add(7.3 * x, x * x, 11, 1.1);
    for (let tick = 1; tick <= 60; tick++) {
      move(moved, [at(tick / 7, 3)], 'none');
      chased.chase(tick / 7, 3);
    }
    expect(moved.table.liveColumns('x', 'y')).toEqual(chased.table.liveColumns('x', 'y'));
  });

  test.each([
    ['a unit heading gives a full step', [0.6, -0.8], [1.2, -1.6]],
    ['a short heading gives a short step', [0, 0.25], [0, 0.5]],
    ['a long heading gives no more than a full step', [-30, 40], [-1.2, 1.6]],
    ['no heading returns the body to the chase', [0, 0], [2, 0]],
    ['an infinite heading is no heading', [Number.POSITIVE_INFINITY, 1], [2, 0]],
    ['a heading of NaN is no heading', [Number.NaN, 1], [2, 0]],
  ])('%s', (_, [headingX, headingY], [x, y]) => {
    const swarm = newSwarm();
    swarm.add(0, 0, 11, 2);
    swarm.table.columns.headingX[0] = headingX;
    swarm.table.columns.headingY[0] = headingY;
    move(swarm, [at(100, 0)], 'solid');
    expect(placeOf(swarm, 0)).toEqual(near(x, y));
  });

  test('pushes add up, play out quickly at first, and end', () => {
    const swarm = newSwarm();
    swarm.add(0, 0, 11, 1);
    push(swarm, 0, 30, 0);
    push(swarm, 0, 20, -40);
    move(swarm, [], 'none');
    expect(placeOf(swarm, 0)).toEqual(near(10, -8));
    for (let tick = 2; tick <= 40; tick++) move(swarm, [], 'none');
    expect(placeOf(swarm, 0)).toEqual(near(50, -40));
    expect(swarm.table.liveColumns('pushX', 'pushY').map(([left]) => Math.abs(left))).toEqual([0, 0]);
  });

  test('a pushed solid body shoves the body behind it', () => {
    const swarm = newSwarm();
    for (const x of [0, 22]) swarm.add(x, 0, 11, 0.1);
    push(swarm, 0, 20, 0);
    for (let tick = 1; tick <= 60; tick++) move(swarm, [], 'solid');
    expect([swarm.xOf(0), swarm.xOf(1)]).toEqual([expect.closeTo(10, 0), expect.closeTo(32, 0)]);
  });

  test('fluid bodies spread out, and keep off the middle of every target', () => {
    const swarm = newSwarm();
    const targets = [0, 1500].map((x) => ({ x, y: 0, radius: 13 }));
    for (let born = 0; born < 2000; born++) swarm.add(targets[born % 2].x + 100, 0, 11, 1);
    for (let tick = 1; tick <= 300; tick++) move(swarm, targets, 'fluid');
    for (const { x } of targets) {
      expect(swarm.nearest(x, 0, 8)).toBe(-1);
      expect(swarm.inCircle(x, 0, 50).count).toBeLessThan(500);
      expect(swarm.inCircle(x, 0, 700).count).toBe(1000);
    }
  });

  test('without a target, no body is a contact', () => {
    const swarm = newSwarm();
    swarm.add(1, 1, 11, 1);
    expect(swarm.contacts().count).toBe(0);
    move(swarm, [at(0, 0)], 'none');
    expect(swarm.contacts().count).toBe(1);
    move(swarm, [], 'none');
    expect([swarm.contacts().count, swarm.strike(9)]).toEqual([0, 0]);
  });

  test('queries find the bodies where the move left them', () => {
    const swarm = newSwarm();
    swarm.add(100, 0, 11, 30);
    move(swarm, [at(0, 0)], 'solid');
    expect([swarm.nearest(70, 0, 1), swarm.nearest(100, 0, 1)]).toEqual([0, -1]);
  });
});

test('misuse names the value, and changes nothing', () => {
  const swarm = new Swarm(PUSH_COLUMNS, 'simd');
  for (const x of [5, 6]) swarm.add(x, 0, 11, 1);
  swarm.remove(1);
  expect(() => move(swarm, [at(0, 0), at(Number.NaN, 2)], 'solid')).toThrow('x cannot be NaN');
  expect(() => move(swarm, [{ x: 0, y: 0, radius: -1 }], 'solid')).toThrow('radius cannot be -1');
  expect(() => push(swarm, 0, 1, Number.POSITIVE_INFINITY)).toThrow('byY cannot be Infinity');
  expect(() => move(swarm, [], 'soild')).toThrow('separation cannot be soild');
  expect(() => push(new Swarm({}, 'scalar'), 0, 1, 1)).toThrow('PUSH_COLUMNS');
  expect(() => push(swarm, 1, 1, 1)).toThrow('Row 1');
  expect(() => push(swarm, 2, 1, 1)).toThrow('row cannot be 2');
  expect([swarm.xOf(0), swarm.table.columns.pushX[0]]).toEqual([5, 0]);
});
