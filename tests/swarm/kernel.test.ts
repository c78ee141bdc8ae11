/** Each SIMD loop must give the same bits as its scalar reference. */

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextBetween } from '../../src/engine/math/random.ts';
import { pushApart } from '../../src/swarm/fluid/crowding.ts';
import { scaleOf } from '../../src/swarm/fluid/scale.ts';
import { ANY_TICK } from '../../src/swarm/kernel/listing.ts';
import { BLOCK_ROWS } from '../../src/swarm/kernel/memory.ts';
import { Swarm } from '../../src/swarm/swarm.ts';
import { bytesOf } from '../support/staging.ts';

/**
 * Counts around the edges of a vector and of a block, and swarms from a single point to far beyond any grid.
 */
const CROWDS = fc.record({
  seed: fc.string(),
  count: fc.oneof(fc.nat(12), fc.integer({ min: 4090, max: 4102 }), fc.nat(9000)),
  spread: fc.constantFrom(0, 2, 600, 1e5),
});
const PLACES = fc.double({ min: -700, max: 700, noNaN: true });
const SIZES = fc.double({ min: 0, max: 900, noNaN: true });
/** Where a block starts, as a share of the table. A block may start on any row. */
const STARTS = fc.constantFrom(0, 0.37, 0.9);

/** The same swarm on each kernel, with gaps where bodies were removed. */
function twins({ seed, count, spread }) {
  return ['simd', 'scalar'].map((name) => {
    const swarm = new Swarm({ kind: Uint8Array }, name);
    expect(swarm.kernel.name).toBe(name);
    const random = createRandom(seed, 'twins');
    for (let born = 0; born < count; born++) {
      const [x, y] = [nextBetween(random, -spread, spread), nextBetween(random, -spread, spread)];
      const row = swarm.add(x, y, 11, nextBetween(random, 0.3, 3));
      swarm.table.columns.kind[row] = born % 3;
      swarm.table.columns.readyTick[row] = born % 5;
      if (born % 97 === 1) swarm.remove(row);
    }
    return swarm;
  });
}

function blockOf({ table }, startShare) {
  const start = Math.floor(table.length * startShare);
  return [start, Math.min(table.length, start + BLOCK_ROWS)];
}

const rowsOf = ({ rows, count }) => [...rows.subarray(0, count)];
const haveSameBits = (first, second) => bytesOf(first.table).equals(bytesOf(second.table));

/**
 * Runs `resultOf` on both twins. Some results must have values, so that empty lists cannot pass for equal
 * ones.
 */
function expectSameResults(inputs, resultOf) {
  let values = 0;
  fc.assert(
    fc.property(CROWDS, STARTS, inputs, (crowd, startShare, input) => {
      const [simd, scalar] = twins(crowd).map((swarm) =>
        resultOf(swarm, ...blockOf(swarm, startShare), input),
      );
      expect(simd.join()).toBe(scalar.join());
      values += simd.length;
    }),
  );
  expect(values).toBeGreaterThan(10_000);
}

test('a chase leaves the same bits after every tick', () => {
  const speeds = fc.double({ min: -40, max: 40, noNaN: true });
  fc.assert(
    fc.property(CROWDS, speeds, speeds, (crowd, speedX, speedY) => {
      const swarms = twins(crowd);
      for (let tick = 0; tick < 60; tick++) {
        for (const swarm of swarms) swarm.chase(speedX * tick, speedY * tick);
        expect(haveSameBits(...swarms)).toBe(true);
      }
    }),
  );
});

test('a chase lists the same rows', () => {
  const [x, y, reach] = [PLACES, PLACES, SIZES].map((numbers) => numbers.map(Math.fround));
  const targets = fc.record({ x, y, reach, readyBy: fc.constantFrom(2, ANY_TICK) });
  expectSameResults(targets, ({ kernel, table }, start, end, target) =>
    rowsOf(kernel.chase(table.columns, start, end, target)),
  );
});

test('a box lists the same rows', () => {
  const boxes = fc.record({ x: PLACES, y: PLACES, halfWidth: SIZES, halfHeight: SIZES });
  expectSameResults(boxes, (swarm, start, end, box) => rowsOf(swarm.listInBox(start, end, box)));
});

test('a circle lists the same rows, and a point has the same least distance', () => {
  const circles = fc.record({ x: PLACES, y: PLACES, radius: SIZES, countsRadii: fc.boolean() });
  expectSameResults(circles, ({ kernel, table }, start, end, circle) => [
    kernel.leastSquared(table.columns, start, end, circle.x, circle.y),
    ...rowsOf(kernel.listInCircle(table.columns, start, end, circle, circle.countsRadii)),
  ]);
});

test('a block has the same map, and the same rows in its flagged cells', () => {
  const [corner, scale] = [PLACES, fc.double({ min: 0.001, max: 3, noNaN: true })].map((numbers) =>
    numbers.map(Math.fround),
  );
  const grids = fc.record({ left: corner, top: corner, columnsPerUnit: scale, linesPerUnit: scale });
  expectSameResults(grids, ({ kernel, table }, start, end, grid) => {
    const map = [...kernel.mapBodies(table.columns, start, end, grid)];
    kernel.cellFlags.set(kernel.cellFlags.map((_, cell) => Number(cell % 3 === 0)));
    return [...map, ...rowsOf(kernel.listInCells(table.columns, start, end, grid))];
  });
});

test('a grid gives the same bins, and the same count of bodies on the grid', () => {
  const sides = fc.integer({ min: 1, max: 900 });
  const cellsPerUnit = fc.double({ min: 0.001, max: 3, noNaN: true });
  const grids = fc.record({
    left: PLACES,
    top: PLACES,
    cellsPerUnit,
    columns: sides,
    rows: sides,
    kinds: fc.constantFrom(3, 16),
  });
  expectSameResults(grids, (swarm, start, end, grid) => {
    const { ofRow, length, onGrid } = swarm.bin(start, end, swarm.table.columns.kind, grid);
    expect(length).toBe(end - start);
    return [onGrid, ...ofRow.subarray(0, length)];
  });
});

test('crowding leaves the same bits, wherever the table has gaps', () => {
  fc.assert(
    fc.property(CROWDS, (crowd) => {
      const swarms = twins(crowd);
      for (const swarm of swarms) for (const x of [-1e6, 40_000]) swarm.add(x, -x / 3, 11, 1);
      swarms[1].table.compact();
      const before = bytesOf(swarms[0].table);
      for (let tick = 0; tick < 4; tick++)
        for (const swarm of swarms) pushApart(swarm, [{ x: 0, y: 0, radius: 13 }], scaleOf(swarm.table));
      expect(haveSameBits(...swarms)).toBe(true);
      if (crowd.count > 1000 && crowd.spread < 1000)
        expect(bytesOf(swarms[0].table).equals(before)).toBe(false);
    }),
    // The example is large enough that crowding measures a sample of it.
    { numRuns: 40, examples: [[{ seed: 'sampled', count: 300_000, spread: 600 }]] },
  );
});
