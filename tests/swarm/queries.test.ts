/** Every query must equal brute force, whichever index or scan answers it. */

import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createRandom, nextBelow, nextBetween, nextItem } from '../../src/engine/math/random.ts';
import { RowList } from '../../src/engine/sim/row-list.ts';
import { NO_ROW, SpatialHash } from '../../src/engine/sim/spatial-hash.ts';
import { pushApart } from '../../src/swarm/fluid/crowding.ts';
import { scaleOf } from '../../src/swarm/fluid/scale.ts';
import { Kernel } from '../../src/swarm/kernel/kernel.ts';
import { WholeIndex } from '../../src/swarm/queries/whole-index.ts';
import { Swarm } from '../../src/swarm/swarm.ts';
import { bruteInBox, bruteNearestK, bruteOverlaps, distanceToMeet } from '../support/brute-force.ts';

afterEach(() => vi.restoreAllMocks());

const rowsOf = ({ rows, count }) => [...rows.subarray(0, count)];
const around = (random, reach) => nextBetween(random, -reach, reach);

/** Each layout gives one coordinate of a body or of a query. */
const LAYOUTS = {
  even: (random) => around(random, 1500),
  dense: (random) => around(random, 60),
  clumps: (random) => nextItem(random, [-130, 0, 45]),
  farApart: (random) => nextItem(random, [0, 3e6]) + around(random, 400),
  // Whole numbers make exact ties and exact touches common.
  lattice: (random) => 5 * (nextBelow(random, 121) - 60),
};
const RADII = { one: [10], two: [11, 18], mixed: [2, 2, 2, 2.5, 3, 5, 7.25, 20, 100] };

/** The living bodies, relative to the origin, because moving them to world coordinates could round. */
function bodiesOf({ table }) {
  const { x, y, radius } = table.columns;
  const all = Array.from({ length: table.length }, (_, row) => ({
    row,
    x: x[row],
    y: y[row],
    radius: radius[row],
  }));
  return all.filter((body) => !Number.isNaN(body.x));
}

/** Asks each kind of query once, in a random order. Returns how many bodies the queries found. */
function expectBruteForce(swarm, random, worldX, worldY) {
  const bodies = bodiesOf(swarm);
  const toRows = (indices) => indices.map((index) => bodies[index].row);
  const [x, y] = [worldX - swarm.originX, worldY - swarm.originY];
  const size = nextItem(random, [0, 4, 15, 90, 700]);
  const range = nextItem(random, [size, Number.POSITIVE_INFINITY]);
  const k = nextItem(random, [0, 1, 2, 9, 300]);
  const overlapping = toRows(bruteOverlaps(bodies, x, y, size));
  const nearest = toRows(bruteNearestK(bodies, x, y, Math.max(1, k), range));
  const checks = [
    () => expect(swarm.nearest(worldX, worldY, range)).toBe(nearest[0] ?? NO_ROW),
    () => expect(rowsOf(swarm.nearestK(worldX, worldY, k, range))).toEqual(nearest.slice(0, k)),
    () => expect(swarm.oldestOverlap(worldX, worldY, size)).toBe(overlapping[0] ?? NO_ROW),
    () => expect(rowsOf(swarm.inCircle(worldX, worldY, size)).join()).toBe(overlapping.join()),
    () =>
      expect(rowsOf(swarm.inBox(worldX - size, worldY, worldX + 5, worldY + 2 * size)).join()).toBe(
        toRows(bruteInBox(bodies, x - size, y, x + 5, y + 2 * size)).join(),
      ),
    () => {
      const [alongX, alongY] = [around(random, 5 * size), around(random, 5 * size)];
      const radius = nextItem(random, [0, 4]);
      const distances = bodies.map((body) => distanceToMeet(body, x, y, x + alongX, y + alongY, radius));
      const least = distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
      const row = swarm.firstAlong(worldX, worldY, worldX + alongX, worldY + alongY, radius);
      if (least === Number.POSITIVE_INFINITY) expect(row).toBe(NO_ROW);
      else if (least === 0) expect(row).toBe(bodies[distances.indexOf(0)].row);
      // The two formulas round differently, so the distances are compared instead of the rows.
      else expect(distances[bodies.findIndex((body) => body.row === row)]).toBeCloseTo(least, 5);
    },
  ];
  while (checks.length > 0) checks.splice(nextBelow(random, checks.length), 1)[0]();
  return overlapping.length;
}

describe.each(['simd', 'scalar'])('on the %s kernel', (kernel) => {
  test('every query equals brute force, in any order with adds, removals, moves and other queries', () => {
    const paths = [
      vi.spyOn(WholeIndex.prototype, 'build'),
      vi.spyOn(Kernel.prototype, 'mapBodies'),
      vi.spyOn(SpatialHash.prototype, 'listOverlaps'),
    ];
    const actions = ['chase', 'chase', 'moveWith', 'push', 'crowd', 'add', 'volley', 'askNear', 'askAllOver'];
    let found = 0;
    fc.assert(
      fc.property(
        fc.string(),
        fc.constantFrom(0, 3, 300, 9000),
        fc.constantFrom(...Object.values(LAYOUTS)),
        fc.constantFrom(...Object.values(RADII)),
        fc.array(fc.constantFrom(...actions), { minLength: 14, maxLength: 20 }),
        (seed, count, layout, radii, list) => {
          const random = createRandom(seed, 'queries');
          const swarm = new Swarm({}, kernel);
          const target = { x: 0, y: 0 };
          const add = (bodies) => {
            for (let born = 0; born < bodies; born++)
              swarm.add(
                layout(random),
                layout(random),
                nextItem(random, radii),
                nextItem(random, [1e-20, 5]),
              );
          };
          const shift = () => {
            const { x } = swarm.table.columns;
            for (let row = 0; row < swarm.table.length; row += 2) x[row] += 35;
          };
          const moveTarget = () => {
            target.x = nextItem(random, [target.x, target.x + 10, 100, 2500]);
            return [target.x, target.y, 13];
          };
          const act = {
            chase: () => swarm.chase(...moveTarget()),
            moveWith() {
              const [x, y, radius, tick] = moveTarget();
              swarm.moveWith(shift, { x, y, radius }, tick);
            },
            push() {
              shift();
              swarm.markMoved();
            },
            crowd: () => pushApart(swarm, [{ x: 0, y: 0, radius: 13 }], scaleOf(swarm.table)),
            add: () => add(nextItem(random, [1, 40, 4200])),
            volley() {
              const [x, y] = [layout(random), layout(random)];
              const bodies = bodiesOf(swarm);
              const victims = bruteOverlaps(bodies, x - swarm.originX, y - swarm.originY, 4);
              for (let shot = 0; shot < 30; shot++) {
                const row = swarm.oldestOverlap(x, y, 4);
                expect(row).toBe(bodies[victims[shot >> 1]]?.row ?? NO_ROW);
                if (row !== NO_ROW && shot % 2 === 1) swarm.remove(row);
              }
            },
            askNear() {
              for (let asked = 0; asked < 20; asked++) swarm.oldestOverlap(target.x + asked, target.y, 1);
            },
            askAllOver() {
              for (let asked = 0; asked < 150; asked++) swarm.inCircle(layout(random), layout(random), 1);
            },
          };
          add(count);
          swarm.chase(0, 0, 13);
          for (const action of list) {
            act[action]();
            const isNear = nextBelow(random, 2) === 0;
            const [x, y] = isNear ? [target.x + 20, target.y] : [layout(random) + 5, layout(random)];
            const bodies = bodiesOf(swarm);
            const touching = bruteOverlaps(bodies, target.x - swarm.originX, target.y - swarm.originY, 13);
            expect(rowsOf(swarm.contacts()).join()).toBe(touching.map((index) => bodies[index].row).join());
            found += expectBruteForce(swarm, random, x, y);
          }
          swarm.dispose();
        },
      ),
      { numRuns: 80 },
    );
    expect(found).toBeGreaterThan(10_000);
    for (const path of paths) expect(path).toHaveBeenCalled();
  });

  test.each([
    ['a clump, by the maps of its blocks', 2, Kernel.prototype, 'mapBodies'],
    ['a wide crowd, by the hash of the bodies near the shots', 2500, SpatialHash.prototype, 'firstOverlap'],
  ])(
    'a trail of shots behind a running target hits as brute force says, in %s',
    (_, spread, owner, method) => {
      const path = vi.spyOn(owner, method);
      const random = createRandom('pursuit', 'crowd');
      const swarm = new Swarm({}, kernel);
      for (let born = 0; born < 13_000; born++)
        swarm.add(around(random, spread), around(random, spread), born % 7 ? 11 : 18, 2);
      let hits = 0;
      for (let tick = 1; tick <= 40; tick++) {
        swarm.chase(60 * tick + 500, 0, 13);
        for (let shot = 0; shot < 25; shot++) {
          // One shot in each tick strays from where the last tick's shots foretell.
          const [x, y] = [3 * tick + shot * shot * 3 - 40, around(random, shot === 9 ? 300 : 5)];
          const bodies = bodiesOf(swarm);
          const overlapping = bruteOverlaps(bodies, x - swarm.originX, y, 4).map(
            (index) => bodies[index].row,
          );
          expect(swarm.oldestOverlap(x, y, 4)).toBe(overlapping[0] ?? NO_ROW);
          expect(rowsOf(swarm.inCircle(x, y, 4)).join()).toBe(overlapping.join());
          if (shot === 12) swarm.add(x + 75, y, 11, 2);
          if (overlapping.length === 0) continue;
          swarm.remove(overlapping[0]);
          hits++;
        }
      }
      expect([path.mock.calls.length > 100, hits > 50, swarm.originX]).toEqual([true, true, 2048]);
    },
  );
});

function threeInARow() {
  const swarm = new Swarm({}, 'simd');
  for (const x of [100, 50, 0]) swarm.add(x, 0, 10, 1);
  return swarm;
}

test('a list of the caller survives later queries, and the swarm reuses its own list', () => {
  const swarm = threeInARow();
  const own = swarm.inCircle(0, 0, 45, new RowList());
  const first = swarm.inBox(95, -1, 200, 1);
  swarm.nearest(0, 0);
  expect([rowsOf(own), rowsOf(first)]).toEqual([[1, 2], [0]]);
  expect(swarm.nearestK(0, 0, 5)).toBe(first);
  expect(rowsOf(first)).toEqual([2, 1, 0]);
});

test('a segment meets no body that it only touches, and meets the older of two bodies on one point', () => {
  const swarm = threeInARow();
  swarm.add(50, 0, 10, 1);
  expect(swarm.firstAlong(-50, 10, 200, 10)).toBe(NO_ROW);
  expect(swarm.firstAlong(20, 0, 40, 0)).toBe(NO_ROW);
  expect(swarm.firstAlong(20, 0, 40, 0, 0.5)).toBe(1);
  expect(swarm.firstAlong(80, 0, -50, 0)).toBe(1);
});

test.each([
  ['x cannot be NaN', (swarm) => swarm.add(Number.NaN, 0, 1, 1)],
  ['y cannot be Infinity', (swarm) => swarm.add(0, Number.POSITIVE_INFINITY, 1, 1)],
  ['radius cannot be 0', (swarm) => swarm.add(0, 0, 0, 1)],
  ['speed cannot be undefined', (swarm) => swarm.add(0, 0, 1)],
  ['x cannot be NaN', (swarm) => swarm.chase(Number.NaN, 0)],
  ['readyTick cannot be 4294967296', (swarm) => swarm.strike(2 ** 32)],
  ['y cannot be NaN', (swarm) => swarm.moveWith(() => {}, { x: 0, y: Number.NaN, radius: 0 })],
  ['row cannot be -1', (swarm) => swarm.remove(NO_ROW)],
  ['row cannot be 3', (swarm) => swarm.idOf(3)],
  ['id cannot be 7', (swarm) => swarm.rowOf(7)],
  ['range cannot be NaN', (swarm) => swarm.nearest(0, 0, Number.NaN)],
  ['k cannot be 1.5', (swarm) => swarm.nearestK(0, 0, 1.5)],
  ['radius cannot be -1', (swarm) => swarm.inCircle(0, 0, -1)],
  ['x cannot be NaN', (swarm) => swarm.oldestOverlap(Number.NaN, 0, 1)],
  ['maxY cannot be -5', (swarm) => swarm.inBox(0, 0, 5, -5)],
  ['toY cannot be NaN', (swarm) => swarm.firstAlong(0, 0, 5, Number.NaN)],
])('misuse throws "%s", and leaves the swarm as it was', (message, misuse) => {
  const swarm = threeInARow();
  expect(() => misuse(swarm)).toThrow(message);
  expect([swarm.births, bodiesOf(swarm)]).toEqual([3, bodiesOf(threeInARow())]);
});

test('many queries index a spread crowd, but not a clump, whose one bucket would be slower than a scan', () => {
  const scannedBlocks = (spacing) => {
    const swarm = new Swarm({}, 'simd');
    for (let born = 0; born < 50_000; born++)
      swarm.add(5000 + spacing * (born % 250), spacing * Math.floor(born / 250), 11, 1);
    const scan = vi.spyOn(swarm.kernel, 'leastSquared');
    for (let asked = 0; asked < 200; asked++) swarm.nearest(5000 + asked, 0);
    scan.mockClear();
    swarm.nearest(5000, 0);
    return scan.mock.calls.length;
  };
  expect(scannedBlocks(20)).toBe(0);
  expect(scannedBlocks(0)).toBeGreaterThan(0);
});
