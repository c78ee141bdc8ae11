import { describe, expect, test } from 'vitest';
import {
  HEADING_COLUMNS,
  move,
  NO_ROW,
  PUSH_COLUMNS,
  push,
  Swarm,
  snapshotOf,
  VisibleBodies,
} from '../../src/swarm/index.ts';

const ORIGIN = [{ x: 0, y: 0 }];

test('own columns keep their values while the swarm grows, moves and closes its gaps', () => {
  const swarm = new Swarm({ hp: Int16Array, weight: Float32Array });
  for (let id = 0; id < 5000; id++) swarm.set(swarm.add(30 * id, 0, 10, 1), 'hp', id - 2500);
  for (const row of swarm.all()) if (row % 2) swarm.remove(row);
  move(swarm, ORIGIN);
  const rows = [...swarm.all()];
  const expected = Array.from({ length: 2500 }, (_, index) => 2 * index - 2500);
  expect(rows.map((row) => swarm.get(row, 'hp'))).toEqual(expected);
  expect(swarm.withColumns(({ hp }) => [...hp])).toEqual(expected);
  expect(swarm.withColumns(Object.keys)).toEqual(['hp', 'weight']);
});

test('a column refuses a value that it cannot hold, and keeps the old value', () => {
  const swarm = new Swarm({ hp: Uint8Array, weight: Float32Array });
  const row = swarm.add(0, 0, 1, 1);
  swarm.set(row, 'hp', 7);
  swarm.set(row, 'weight', 0.1);
  for (const value of [-5, 256, 1.5, Number.NaN, undefined])
    expect(() => swarm.set(row, 'hp', value)).toThrow(`hp cannot be ${value}.`);
  for (const value of [Number.NaN, undefined, 1e40, '3'])
    expect(() => swarm.set(row, 'weight', value)).toThrow('weight');
  expect([swarm.get(row, 'hp'), swarm.get(row, 'weight')]).toEqual([7, Math.fround(0.1)]);
});

test.each([
  ['name cannot be x', (swarm) => swarm.get(0, 'x')],
  ['row cannot be -1', (swarm) => swarm.xOf(NO_ROW)],
  ['Row 1 is already removed', (swarm) => swarm.get(1, 'hp')],
  ['Row 1 is already removed', (swarm) => swarm.place(1, 0, 0)],
  ['y cannot be NaN', (swarm) => swarm.place(0, 0, Number.NaN)],
  ['speed cannot be -1', (swarm) => swarm.add(0, 0, 1, -1)],
  ['speed cannot be undefined', (swarm) => swarm.add(0, 0, 1)],
  ['targets cannot be {"x":0,"y":0}', (swarm) => move(swarm, ORIGIN[0])],
  ['PUSH_COLUMNS', (swarm) => push(swarm, 0, 1, 1)],
  ['name cannot be radius', () => new Swarm({ radius: Float32Array })],
  ['inside withColumns', (swarm) => swarm.withColumns(() => swarm.add(0, 0, 1, 1))],
  ['inside withColumns', (swarm) => swarm.withColumns(() => move(swarm, ORIGIN))],
  ['columns cannot be 1000', () => new Swarm(1000)],
  ['kernel cannot be SIMD', () => new Swarm({}, 'SIMD')],
  ['x cannot be null', (swarm) => swarm.add(null, 0, 1, 1)],
  ['declared by PUSH_COLUMNS', () => new Swarm({ pushX: Float32Array })],
  ['declared by HEADING_COLUMNS', () => new Swarm({ headingX: Float64Array, headingY: Float64Array })],
  ['column hp cannot be 30', () => new Swarm({ hp: 30 })],
])('misuse throws: %s', (message, misuse) => {
  const swarm = new Swarm({ hp: Uint8Array });
  swarm.add(0, 0, 1, 1);
  swarm.remove(swarm.add(5, 0, 1, 1));
  expect(() => misuse(swarm)).toThrow(message);
});

test('a loop over a list may ask further queries', () => {
  const swarm = new Swarm();
  for (let index = 0; index < 4; index++) swarm.add(100 * index, 0, 10, 1);
  const neighbours = [];
  for (const row of swarm.all()) neighbours.push([...swarm.inCircle(swarm.xOf(row) + 50, 0, 45)]);
  expect(neighbours).toEqual([[0, 1], [1, 2], [2, 3], [3]]);
});

test('isAlive tells the rows of living bodies from all other numbers', () => {
  const swarm = new Swarm();
  swarm.add(0, 0, 1, 1);
  swarm.remove(swarm.add(0, 0, 1, 1));
  expect([0, 1, 2, NO_ROW, undefined].map((row) => swarm.isAlive(row))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test.each([1, 1 / 32, 50])(
  'a fluid crowd has the same shape in any unit, and touches its target: %d',
  (unit) => {
    const swarm = new Swarm();
    for (let born = 0; born < 900; born++)
      swarm.add(unit * (born % 30) * 20, unit * Math.floor(born / 30) * 20, unit * 10, unit * 1.5);
    for (let tick = 0; tick < 1000; tick++) move(swarm, [{ x: 0, y: 0, radius: unit * 14 }], 'fluid');
    const halfway = swarm.nearestK(0, 0, 450).rows[449];
    const medianDistance = Math.hypot(swarm.xOf(halfway), swarm.yOf(halfway)) / unit;
    expect(medianDistance).toBeGreaterThan(100);
    expect(medianDistance).toBeLessThan(200);
    expect(swarm.inCircle(0, 0, unit * 14).count).toBeGreaterThan(3);
  },
);

test('queries find a placed body at its new place, far from the start', () => {
  const swarm = new Swarm();
  swarm.add(0, 0, 10, 0);
  move(swarm, [{ x: 1e7, y: 0 }]);
  for (let asked = 0; asked < 500; asked++) swarm.inCircle(0, 0, 5);
  swarm.place(0, 1e7 + 0.25, 3);
  expect([swarm.oldestOverlap(0, 0, 5), swarm.oldestOverlap(1e7, 0, 5), swarm.xOf(0)]).toEqual([
    NO_ROW,
    0,
    1e7 + 0.25,
  ]);
});

test('with no target, a slow body far from the start still moves', () => {
  const swarm = new Swarm(HEADING_COLUMNS);
  swarm.set(swarm.add(1e7, 0, 10, 0.375), 'headingX', 1);
  for (let tick = 0; tick < 100; tick++) move(swarm, []);
  expect([swarm.xOf(0), swarm.speedOf(0)]).toEqual([1e7 + 37.5, 0.375]);
});

test('a push that is not finite moves nothing', () => {
  const swarm = new Swarm(PUSH_COLUMNS);
  swarm.add(5, 0, 1, 0);
  swarm.withColumns(({ pushX }) => pushX.fill(Number.NaN));
  move(swarm, []);
  expect(swarm.xOf(0)).toBe(5);
});

describe.each(['simd', 'scalar'])('on the %s kernel', (kernel) => {
  test.each(['none', 'solid'])('a body with no speed stays put, even on its target: %s', (separation) => {
    const swarm = new Swarm({}, kernel);
    const places = [0, 50, 100, 150, 200, 250];
    for (const x of places) swarm.add(x, 50, 10, 0);
    for (let tick = 0; tick < 100; tick++) move(swarm, [{ x: 50, y: 50 }], separation);
    expect([...swarm.all()].map((row) => [swarm.xOf(row), swarm.yOf(row)])).toEqual(
      places.map((x) => [x, 50]),
    );
  });

  test('unused push columns do not change where bodies go', () => {
    const [plain, pushable] = [{}, PUSH_COLUMNS].map((columns) => {
      const swarm = new Swarm(columns, kernel);
      for (let index = 0; index < 203; index++)
        swarm.add(index * 1.7 - 90, (index * index) % 97, 5, 0.3 + index / 50);
      for (let tick = 0; tick < 60; tick++) move(swarm, [{ x: tick / 3, y: 7, radius: 9 }], 'none');
      return swarm.table.liveColumns('x', 'y');
    });
    expect(pushable).toEqual(plain);
  });

  test('a disposed swarm refuses every use, and cannot spoil the swarm that has its memory', () => {
    const old = new Swarm({ hp: Uint8Array }, kernel);
    const row = old.add(0, 0, 1, 1);
    const hp = old.withColumns((columns) => columns.hp);
    const visible = new VisibleBodies(old);
    old.dispose();
    old.dispose();
    const [first, second] = [1, 2].map((x) => {
      const swarm = new Swarm({ hp: Uint8Array }, kernel);
      swarm.add(x, 0, 1, 1);
      return swarm;
    });
    hp[row] = 9;
    expect([first.xOf(0), first.get(0, 'hp'), second.xOf(0), old.count]).toEqual([1, 0, 2, 0]);
    const uses = [
      () => old.add(0, 0, 1, 1),
      () => move(old, ORIGIN),
      () => old.all(),
      () => old.has(0),
      () => old.remove(row),
      () => old.nearest(0, 0),
      () => snapshotOf(old),
      () => visible.update(0, 0, 1, 1),
    ];
    for (const use of uses) expect(use).toThrow('The swarm has been disposed.');
  });
});
