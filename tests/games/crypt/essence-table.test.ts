import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBelow, nextBetween, nextItem } from '../../../src/engine/math/random.ts';
import { EssenceTable } from '../../../src/games/crypt/rules/essence-table.ts';
import { dropEssence } from '../../../src/games/crypt/rules/essences.ts';
import { bruteNearest } from '../../support/brute-force.ts';

const COORDINATES = [
  (random) => nextBetween(random, -300, 300),
  (random) => nextItem(random, [-5e6, 0, 7000]) + nextBetween(random, -200, 200),
  // Multiples of 16 lie on the edges of the quadtree's squares, and make ties and stacks common.
  (random) => 16 * (nextBelow(random, 7) - 3),
];

const rowsOf = ({ rows, count }) => [...rows.subarray(0, count)];

function liveOf({ columns: { x, y }, length }) {
  return Array.from({ length }, (_, row) => ({ row, x: x[row], y: y[row] })).filter(
    (at) => !Number.isNaN(at.x),
  );
}

test('the index equals brute force while essences are dropped, fly, fall back and are collected', () => {
  let compactions = 0;
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(...COORDINATES), (seed, coordinate) => {
      const random = createRandom(seed, 'essences');
      const essences = new EssenceTable();
      for (let tick = 0; tick < 25; tick++) {
        for (let drops = nextItem(random, [0, 0, 3, 400]); drops > 0; drops--)
          dropEssence({ essences, tick }, coordinate(random), coordinate(random, 1));
        const [x, y, radius] = [coordinate(random), coordinate(random), nextItem(random, [0, 16, 80, 400])];
        const inRange = liveOf(essences).filter((at) => (at.x - x) ** 2 + (at.y - y) ** 2 <= radius ** 2);
        const flying = rowsOf(essences.pickUp(x, y, radius));
        expect(flying.join()).toBe(inRange.map(({ row }) => row).join());
        for (const row of flying) {
          if (nextBelow(random, 3) > 0) essences.remove(row);
          else essences.columns.x[row] += 16;
        }
        const { length } = essences;
        essences.compactIfSparse();
        if (essences.length < length) compactions++;

        const live = liveOf(essences);
        const box = { x: coordinate(random), y: coordinate(random), halfWidth: 64, halfHeight: 32 };
        const nearest = bruteNearest(live, box.x, box.y, Number.POSITIVE_INFINITY);
        expect(essences.nearest(box.x, box.y)).toBe(live[nearest]?.row ?? -1);
        const listed = rowsOf(essences.listAround(box));
        const isListed = new Set(listed);
        const isInBox = (at) => Math.abs(at.x - box.x) <= 64 && Math.abs(at.y - box.y) <= 32;
        const expected = live.filter((at) => isInBox(at) || isListed.has(at.row));
        expect(listed.join()).toBe(expected.map(({ row }) => row).join());
        const first = essences.firstOfNewest(50);
        expect(live.filter(({ row }) => row >= first)).toHaveLength(Math.min(50, live.length));
      }
    }),
  );
  expect(compactions).toBeGreaterThan(20);
});
