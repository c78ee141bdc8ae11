import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBetween } from '../../src/engine/math/random.ts';
import { move, Swarm, VisibleBodies } from '../../src/swarm/index.ts';

const placesOf = (swarm) =>
  [...swarm.all()].map((row) => ({ row, id: swarm.idOf(row), x: swarm.xOf(row), y: swarm.yOf(row) }));

test('the list equals brute force while bodies die, are born and move, and while the origin shifts', () => {
  const frame = fc.record({
    between: fc.constantFrom(0, 0.25, 1),
    travel: fc.integer({ min: -700, max: 700 }),
  });
  const scene = fc.record({
    seed: fc.string(),
    count: fc.constantFrom(0, 3, 500, 6000),
    sortByY: fc.boolean(),
    separation: fc.constantFrom('none', 'fluid', 'solid'),
    frames: fc.array(frame, { minLength: 1, maxLength: 5 }),
  });
  let listed = 0;
  fc.assert(
    fc.property(scene, ({ seed, count, sortByY, separation, frames }) => {
      const random = createRandom(seed, 'visible');
      const around = (spread) => nextBetween(random, -spread, spread);
      const swarm = new Swarm();
      const add = () => swarm.add(around(1500), around(600), 12 + around(8), 5 + around(4));
      for (let born = 0; born < count; born++) add();
      const visible = new VisibleBodies(swarm, { sortByY });
      const target = { x: 0, y: 0 };
      for (const { between, travel } of frames) {
        for (const row of swarm.all()) if (around(1) > 0.9) swarm.remove(row);
        const before = new Map(placesOf(swarm).map((body) => [body.id, body]));
        target.x += travel;
        move(swarm, [target], separation);
        add();
        const expected = placesOf(swarm)
          .map(({ row, id, x, y }) => {
            const was = before.get(id) ?? { x, y };
            return { row, x: was.x + (x - was.x) * between, y: was.y + (y - was.y) * between };
          })
          .map((body) => {
            const outside = Math.max(Math.abs(body.x - target.x) - 400, Math.abs(body.y) - 300);
            return { ...body, depth: swarm.radiusOf(body.row) - outside };
          });
        const { rows, x, y } = visible.update(target.x - 400, -300, target.x + 400, 300, between);
        const shown = new Map([...rows.subarray(0, visible.count)].map((row, index) => [row, index]));
        const isWrong = (body) => {
          const index = shown.get(body.row);
          if (index === undefined) return body.depth > 0.01;
          return body.depth < -0.01 || Math.hypot(x[index] - body.x, y[index] - body.y) > 0.01;
        };
        expect(expected.filter(isWrong)).toEqual([]);
        expect(expected.filter(({ row }) => shown.has(row))).toHaveLength(visible.count);
        const keys = [...(sortByY ? y : rows).subarray(0, visible.count)];
        expect(keys).toEqual(keys.toSorted((a, b) => a - b));
        listed += visible.count;
      }
      swarm.dispose();
    }),
    { numRuns: 60 },
  );
  expect(listed).toBeGreaterThan(5000);
});

test('bodies with the same y keep their order, so that their sprites do not flicker', () => {
  const swarm = new Swarm();
  for (let index = 0; index < 6; index++) swarm.add(-index, index % 2 ? -5 : 5, 1, 1);
  const { rows, count } = new VisibleBodies(swarm, { sortByY: true }).update(-9, -9, 9, 9);
  expect([...rows.subarray(0, count)]).toEqual([1, 3, 5, 0, 2, 4]);
});

test('a body that is placed far away jumps, and a body that is placed nearby glides', () => {
  const swarm = new Swarm();
  for (const y of [0, 100]) swarm.add(0, y, 1, 0);
  const visible = new VisibleBodies(swarm);
  move(swarm, []);
  swarm.place(0, 101, 0);
  swarm.place(1, 100, 100);
  expect([...visible.update(-400, -300, 400, 300, 0.5).x.subarray(0, 2)]).toEqual([101, 50]);
});

test('a box may reach to the end of the world', () => {
  const swarm = new Swarm();
  for (const x of [-5, 5]) swarm.add(x, 0, 1, 1);
  expect(new VisibleBodies(swarm).update(0, -1e18, 1e18, 1e18).count).toBe(1);
});

test('a moment outside the last tick is refused', () => {
  expect(() => new VisibleBodies(new Swarm()).update(0, 0, 1, 1, 16.7)).toThrow('alpha cannot be 16.7');
});
