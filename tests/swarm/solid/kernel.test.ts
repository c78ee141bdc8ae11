/**
 * The SIMD module must give the same bits as the scalar reference, and the reference the same as brute force.
 */

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBetween, nextFraction } from '../../../src/engine/math/random.ts';
import { RowList } from '../../../src/engine/sim/row-list.ts';
import { PUSH_COLUMNS, push } from '../../../src/swarm/movement/knockback.ts';
import { move } from '../../../src/swarm/movement/move.ts';
import { HEADING_COLUMNS } from '../../../src/swarm/movement/steering.ts';
import { moveOf } from '../../../src/swarm/solid/overlaps.ts';
import { largestRadiiOf, SizeClass } from '../../../src/swarm/solid/size-classes.ts';
import { Swarm } from '../../../src/swarm/swarm.ts';
import { bytesOf } from '../../support/staging.ts';

const RADII = {
  even: () => 11,
  game: (share) => (share < 0.15 ? 18 : 11),
  giants: (share) => (share < 0.01 ? 100 : 2),
  any: (share) => Math.min(100, 2 / (1 - share)),
  metres: (share) => 0.3 + share / 2,
};

/** From a single point to a thin scatter, near the origin and out to where bodies stop being solid. */
const CROWDS = fc.record({
  seed: fc.string(),
  count: fc.oneof(fc.nat(12), fc.nat(1500)),
  radii: fc.constantFrom(...Object.keys(RADII)),
  width: fc.constantFrom(0, 20, 300, 3000),
  height: fc.constantFrom(0, 20, 300, 3000),
  apartX: fc.constantFrom(0, 0, -20_000, 557_000, 6e6),
  apartY: fc.constantFrom(0, 0, 150_000, -5_013_000),
});
const PLACE = fc.double({ min: -3000, max: 3000, noNaN: true });
const TARGETS = fc.array(fc.record({ x: PLACE, y: PLACE, radius: fc.constantFrom(0, 13) }), { maxLength: 3 });

/** Every other body is in a second crowd. Some have headings or pushes, and some leave gaps. */
function crowdOn(kernel, { seed, count, radii, width, height, apartX = 0, apartY = 0 }) {
  const swarm = new Swarm({ ...HEADING_COLUMNS, ...PUSH_COLUMNS }, kernel);
  expect(swarm.kernel.name).toBe(kernel);
  const random = createRandom(seed, 'solids');
  const within = (reach) => nextBetween(random, -reach, reach);
  for (let born = 0; born < count; born++) {
    const [x, y] = [within(width) + (born % 2) * apartX, within(height) + (born % 2) * apartY];
    const row = swarm.add(x, y, RADII[radii](nextFraction(random)), nextBetween(random, 0.3, 3));
    const { headingX, headingY } = swarm.table.columns;
    if (born % 5 === 0) [headingX[row], headingY[row]] = [within(1), within(1)];
    if (born % 11 === 0) push(swarm, row, within(30), within(30));
    if (born % 97 === 1) swarm.remove(row);
  }
  return swarm;
}

function expectSameBits(first, second, targets, separation, ticks) {
  for (let tick = 1; tick <= ticks; tick++) {
    for (const swarm of [first, second]) move(swarm, targets, separation);
    expect(bytesOf(first.table).equals(bytesOf(second.table))).toBe(true);
  }
}

test.each(['none', 'fluid', 'solid'])(
  'with separation "%s", both kernels leave the same bits',
  (separation) => {
    fc.assert(
      fc.property(CROWDS, TARGETS, (crowd, targets) => {
        const swarms = [crowdOn('simd', crowd), crowdOn('scalar', crowd)];
        expectSameBits(...swarms, targets, separation, 5);
        for (const { kernel } of swarms) kernel.release();
      }),
      { numRuns: 200 },
    );
  },
);

test('a crowd that is sorted in several chunks leaves the same bits on both kernels', () => {
  const crowd = { seed: 'chunks', count: 140_000, radii: 'game', width: 4000, height: 4000 };
  expectSameBits(crowdOn('simd', crowd), crowdOn('scalar', crowd), [{ x: 0, y: 0, radius: 13 }], 'solid', 2);
});

test('the gaps in the table change no move', () => {
  const crowd = { seed: 'gaps', count: 3000, radii: 'any', width: 300, height: 300 };
  const [gapped, compacted] = [crowdOn('simd', crowd), crowdOn('simd', crowd)];
  compacted.table.compact();
  expectSameBits(gapped, compacted, [{ x: 0, y: 0, radius: 13 }], 'solid', 20);
  expect(gapped.table.length).toBeGreaterThan(compacted.table.length);
});

test("the reference's grids give each body the move that all the other bodies would give it", () => {
  fc.assert(
    fc.property(CROWDS, (crowd) => {
      const [x, y, radius] = crowdOn('scalar', crowd).table.liveColumns('x', 'y', 'radius');
      const places = { x, y, radius };
      const sizeClasses = largestRadiiOf(radius).map((largest) => new SizeClass(largest, places));
      const admitted = [...x.keys()].filter(
        (row) =>
          sizeClasses.findLast((size) => radius[row] <= size.largestRadius).admit(row, radius[row]) ===
          'admitted',
      );
      for (const sizeClass of sizeClasses) sizeClass.index();
      const near = (row) => {
        const list = new RowList();
        for (const sizeClass of sizeClasses) sizeClass.listNear(row, list);
        return list;
      };
      const movesFrom = (neighboursOf) =>
        admitted.map((row) => moveOf(places, row, { x: 0.5, y: -0.25 }, neighboursOf(row)));
      expect(movesFrom(near)).toEqual(movesFrom(() => ({ rows: admitted, count: admitted.length })));
    }),
    { numRuns: 40 },
  );
});
