/** How solid bodies behave. The scenes' tests hold the game's crowd to the limits on overlap and motion. */

import { expect, test } from 'vitest';
import { createRandom, nextDirection, nextFraction } from '../../../src/engine/math/random.ts';
import { move } from '../../../src/swarm/movement/move.ts';
import { HEADING_COLUMNS } from '../../../src/swarm/movement/steering.ts';
import { Swarm } from '../../../src/swarm/swarm.ts';
import { overlapOf } from '../../support/overlap.ts';

const CENTRE = { x: 0, y: 0, radius: 13 };
const crawlerOrBrute = (share) => (share < 0.15 ? [18, 38 / 60] : [11, 62 / 60]);

function addDisc(swarm, count, discRadius, kindOf = crawlerOrBrute, centreX = 0) {
  const random = createRandom('disc', 'solids');
  for (let born = 0; born < count; born++) {
    const { x, y } = nextDirection(random);
    const distance = discRadius * Math.sqrt(nextFraction(random));
    swarm.add(centreX + x * distance, y * distance, ...kindOf(nextFraction(random)));
  }
  return swarm;
}

const newSwarm = (columns = {}) => new Swarm(columns, 'simd');
const bodiesOf = ({ count, table }) => ({ count, ...table.columns });
const liveOf = ({ table }, name) => [...table.liveRows(name)];
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function run(swarm, ticks, targets = [CENTRE]) {
  for (let tick = 1; tick <= ticks; tick++) move(swarm, targets, 'solid');
  return swarm;
}

test('a lone body walks at its own speed, and stops just inside the rim of its target', () => {
  const swarm = newSwarm();
  swarm.add(300, 400, 11, 2);
  run(swarm, 100);
  expect([swarm.xOf(0), swarm.yOf(0)]).toEqual([expect.closeTo(180, 2), expect.closeTo(240, 2)]);
  run(swarm, 200);
  expect(Math.hypot(swarm.xOf(0), swarm.yOf(0))).toBeCloseTo(0.9 * (11 + 13), 3);
  expect(swarm.contacts().count).toBe(1);
});

test('two bodies on one point part until they only touch', () => {
  const swarm = newSwarm();
  for (const _ of [0, 1]) swarm.add(5, 5, 11, 0.1);
  const [[x0, x1], [y0, y1]] = run(swarm, 100, []).table.liveColumns('x', 'y');
  expect(Math.hypot(x1 - x0, y1 - y0)).toBeCloseTo(22, 0);
});

test('a million born on one point burst outward', () => {
  const swarm = run(addDisc(newSwarm(), 1_000_000, 0), 60);
  const { x, y } = swarm.table.columns;
  const distances = x.subarray(0, swarm.count).map((atX, row) => Math.hypot(atX, y[row]));
  expect(distances.sort()[10_000]).toBeGreaterThan(250);
});

test('a burst ends as an even, round crowd', () => {
  const swarm = run(addDisc(newSwarm(), 20_000, 0), 900);
  expect(overlapOf(bodiesOf(swarm)).p99).toBeLessThan(0.3);
  const [x, y] = [liveOf(swarm, 'x'), liveOf(swarm, 'y')];
  const reaches = Array.from({ length: 16 }, (_, index) => {
    const angle = (index * Math.PI) / 8;
    return Math.max(...x.map((atX, row) => atX * Math.cos(angle) + y[row] * Math.sin(angle)));
  });
  expect(Math.max(...reaches) / Math.min(...reaches)).toBeLessThan(1.04);
});

test('fast bodies flow around slow bodies, with no drift to either side', () => {
  const swarm = newSwarm(HEADING_COLUMNS);
  addDisc(swarm, 40, 400, () => [18, 0.1], 1200);
  addDisc(swarm, 1000, 450, () => [11, 1]);
  swarm.table.columns.headingX.fill(1, 0, swarm.count);
  const startY = meanOf(liveOf(swarm, 'y'));
  run(swarm, 5000, []);
  const x = liveOf(swarm, 'x');
  const slowFront = Math.max(...x.slice(0, 40));
  // The rest are held in pockets between slow bodies that stand close together.
  expect(x.slice(40).filter((atX) => atX > slowFront).length).toBeGreaterThan(800);
  expect(Math.abs(meanOf(liveOf(swarm, 'y')) - startY)).toBeLessThan(1);
});

test('a crowd that marches in any direction lines up with no axis of the grid', () => {
  const contactShareAlongX = (angle) => {
    const swarm = addDisc(newSwarm(), 3000, 700);
    run(swarm, 600, [{ x: 900 * Math.cos(angle), y: 900 * Math.sin(angle), radius: 13 }]);
    const [x, y] = [liveOf(swarm, 'x'), liveOf(swarm, 'y')];
    // The fourth harmonic of the contacts' directions is 1 in a square grid, and 0 in a crowd with no grain.
    const harmonics = x.flatMap((_, row) =>
      x.slice(0, row).flatMap((atX, other) => {
        const [awayX, awayY] = [atX - x[row], y[other] - y[row]];
        return awayX * awayX + awayY * awayY < 22 * 22 ? [Math.cos(4 * Math.atan2(awayY, awayX))] : [];
      }),
    );
    expect(harmonics.length).toBeGreaterThan(1000);
    return meanOf(harmonics);
  };
  expect(Math.abs(contactShareAlongX(Math.PI / 8))).toBeLessThan(0.06);
  expect(Math.abs(contactShareAlongX((5 * Math.PI) / 8))).toBeLessThan(0.06);
});

test('bodies with radii from 2 to 100 share a crowd, and come to rest', () => {
  const anySize = (share) => [Math.min(100, 2 / (1 - share) ** 0.75), 0.8];
  const swarm = run(addDisc(newSwarm(), 3000, 1300, anySize), 3000);
  const { p50, p99 } = overlapOf(bodiesOf(swarm));
  expect(p50).toBeGreaterThan(0.01);
  expect(p50).toBeLessThan(0.1);
  expect(p99).toBeLessThan(0.3);
  const before = liveOf(swarm, 'x');
  expect(meanOf(liveOf(run(swarm, 1), 'x').map((x, row) => Math.abs(x - before[row])))).toBeLessThan(0.05);
});

test('two crowds far apart each gather as one crowd does, in little more memory than one crowd of both', () => {
  const far = { ...CENTRE, x: 100_000 };
  const apart = run(addDisc(addDisc(newSwarm(), 20_000, 1800), 20_000, 1800, crawlerOrBrute, far.x), 300, [
    CENTRE,
    far,
  ]);
  const { p50, p99 } = overlapOf(bodiesOf(apart));
  expect(p50).toBeLessThan(0.1);
  expect(p99).toBeLessThan(0.2);
  expect(apart.reservedBytes).toBeLessThan(1.15 * run(addDisc(newSwarm(), 40_000, 2550), 1).reservedBytes);
});

test('beyond 278,000 radii from the origin, bodies walk through each other', () => {
  const swarm = newSwarm();
  for (const x of [0, 270_000, 270_001, 290_000, 290_001]) swarm.add(x, 0, 1, 0.01);
  const [, near, nearToo, ...far] = liveOf(run(swarm, 50, []), 'x');
  expect(nearToo - near).toBeGreaterThan(1.5);
  expect(far).toEqual([290_000, 290_001]);
});

test.each([
  ['crawlers and brutes', crawlerOrBrute],
  ['crawlers alone', () => [11, 62 / 60]],
  ['small, fast bodies', () => [8, 140 / 60]],
])('%s do not judder from tick to tick, at rest or behind a moving target', (_, kindOf) => {
  const swarm = run(addDisc(newSwarm(), 3000, 700, kindOf), 1500);
  const expectSmooth = (targets) => {
    const [first, second, third] = [1, 2, 3].map(() => run(swarm, 1, targets).table.liveColumns('x', 'y'));
    const joltOf = (axis, row) => first[axis][row] - 2 * second[axis][row] + third[axis][row];
    const jolts = first[0].map((_, row) => Math.hypot(joltOf(0, row), joltOf(1, row)));
    expect(jolts.sort()[0.95 * jolts.length]).toBeLessThan(0.1);
  };
  expectSmooth([CENTRE]);
  for (let tick = 1; tick <= 700; tick++) move(swarm, [{ ...CENTRE, x: 1.4 * tick }], 'solid');
  expectSmooth([{ ...CENTRE, x: 1000 }]);
});
