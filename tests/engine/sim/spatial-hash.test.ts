import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CELL_SIZE, SpatialHash } from '../../../src/engine/sim/spatial-hash.ts';
import { bruteNearest, bruteOverlaps } from '../../support/brute-force.ts';

const anywhere = fc.integer({ min: -300_000, max: 300_000 }).map((value) => value / 100);
const nearby = fc.integer({ min: -9000, max: 9000 }).map((value) => value / 100);
const onCellEdges = fc
  .tuple(fc.integer({ min: -3, max: 3 }), fc.constantFrom(0, 0, 1e-4, -1e-4))
  .map(([cell, nudge]) => cell * CELL_SIZE + nudge);
/** Whole numbers make exact ties and exact touches common. */
const onALattice = fc.integer({ min: -12, max: 12 }).map((value) => value * 3);
const onOnePoint = fc.constant(-64);

function file(bodies) {
  const circles = {
    x: Float32Array.from(bodies, (body) => body.x),
    y: Float32Array.from(bodies, (body) => body.y),
    radius: Uint8Array.from(bodies, (body) => body.radius),
  };
  const hash = new SpatialHash(circles);
  const rows = Uint32Array.from(bodies.keys());
  const half = bodies.length >> 1;
  hash.clear(circles, 18);
  hash.add(rows, half);
  hash.add(rows.subarray(half), bodies.length - half);
  hash.sort();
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
  fc.assert(
    fc.property(fc.array(body, { maxLength: 200, size: 'max' }), point, point, radius, (bodies, x, y, r) => {
      const hash = file(bodies);
      const overlapping = bruteOverlaps(bodies, x, y, r);
      const visited = [];
      hash.forEachOverlap(x, y, r, (row) => visited.push(row));
      expect(visited.sort((a, b) => a - b)).toEqual(overlapping);
      expect(hash.firstOverlap(x, y, r)).toBe(overlapping[0] ?? -1);
      expect(hash.nearest(x, y, r)).toBe(bruteNearest(bodies, x, y, r));
    }),
    { numRuns: 400 },
  );
});
