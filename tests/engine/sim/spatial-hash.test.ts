import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowList, sortRows } from '../../../src/engine/sim/row-list.ts';
import { CELL_SIZE, SpatialHash } from '../../../src/engine/sim/spatial-hash.ts';
import { bruteOverlaps } from '../../support/brute-force.ts';

const anywhere = fc.integer({ min: -300_000, max: 300_000 }).map((value) => value / 100);
const nearby = fc.integer({ min: -9000, max: 9000 }).map((value) => value / 100);
const onCellEdges = fc
  .tuple(fc.integer({ min: -3, max: 3 }), fc.constantFrom(0, 0, 1e-4, -1e-4))
  .map(([cell, nudge]) => cell * CELL_SIZE + nudge);
/** Whole numbers make exact ties and exact touches common. */
const onALattice = fc.integer({ min: -12, max: 12 }).map((value) => value * 3);
const onOnePoint = fc.constant(-64);

function sortedRows(fill) {
  const list = new RowList();
  fill(list);
  sortRows(list);
  return [...list.rows.subarray(0, list.count)];
}

function circlesOf(bodies) {
  return {
    x: Float32Array.from(bodies, (body) => body.x),
    y: Float32Array.from(bodies, (body) => body.y),
    radius: Uint8Array.from(bodies, (body) => body.radius),
  };
}

function file(bodies, isFitted, circles = circlesOf(bodies)) {
  const hash = new SpatialHash(circles);
  const rows = Uint32Array.from(bodies.keys());
  const half = bodies.length >> 1;
  hash.add({ rows, count: half });
  hash.add({ rows: rows.subarray(half), count: bodies.length - half });
  hash.sort(18, isFitted ? hash.fittingCellSize(0.5) : CELL_SIZE);
  return hash;
}

test.each([
  ['spread so far that cells wrap', anywhere],
  ['on both sides of the axes', nearby],
  ['on the edges of cells', onCellEdges],
  ['tied with one another', onALattice],
  ['all on one point', onOnePoint],
])('every query equals brute force for circles %s', (_, coordinate) => {
  const stored = coordinate.map(Math.fround);
  const body = fc.record({ x: stored, y: stored, radius: fc.constantFrom(11, 18) });
  const point = fc.oneof(coordinate, nearby);
  const radius = fc.oneof(fc.constantFrom(0, 4, 13, 15, CELL_SIZE, 280), fc.integer({ min: 0, max: 5000 }));
  const crowd = fc.array(body, { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(crowd, point, point, radius, fc.boolean(), (bodies, x, y, r, isFitted) => {
      const circles = circlesOf(bodies);
      const hash = file(bodies, isFitted, circles);
      const overlapping = bruteOverlaps(bodies, x, y, r);
      expect(sortedRows((list) => hash.listOverlaps({ x, y, radius: r }, list))).toEqual(overlapping);
      for (const row of [...overlapping, -1]) {
        const twice = [1, 2].map(() => hash.firstOverlap({ x, y, radius: r }));
        expect(twice).toEqual([row, row]);
        circles.x[row] = Number.NaN;
      }
      const inBox = [...bodies.keys()].filter(
        (row) => Math.abs(bodies[row].x - x) <= r && Math.abs(bodies[row].y - y) <= 9,
      );
      const box = { x, y, halfWidth: r, halfHeight: 9 };
      expect(sortedRows((list) => hash.listInBox(box, false, list))).toEqual(inBox);
    }),
    { numRuns: 400 },
  );
});

test('a hash that was never sorted finds nothing', () => {
  const hash = new SpatialHash(circlesOf([]));
  expect(sortedRows((list) => hash.listOverlaps({ x: 0, y: 0, radius: 50 }, list))).toEqual([]);
});

test('a fitted cell size spreads two crowds that are far apart over many buckets', () => {
  const bodies = Array.from({ length: 20_000 }, (_, row) => {
    const corner = row < 10_000 ? 0 : 1e6;
    return { x: corner + 6 * (row % 100), y: corner + 6 * Math.floor(row / 100), radius: 3 };
  });
  const hash = file(bodies, true);
  expect(bodies.reduce((sum, { x, y }) => sum + hash.loadAt(x, y), 0) / bodies.length).toBeLessThan(15);
});
