import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deepestOverlaps, overlapOf } from '../support/overlap.ts';

function columnsOf(bodies) {
  const column = (name) => Float32Array.from(bodies, (body) => body[name]);
  return { count: bodies.length, x: column('x'), y: column('y'), radius: column('radius') };
}

function bruteForce({ x, y, radius }) {
  return Float64Array.from(x, (_, body) => {
    const shareWith = (other) =>
      1 - Math.sqrt((x[other] - x[body]) ** 2 + (y[other] - y[body]) ** 2) / (radius[body] + radius[other]);
    return Math.max(...Array.from(x, (_, other) => (other === body ? 0 : shareWith(other))));
  });
}

test("each body's deepest overlap matches brute force, for radii from 2 to 100", () => {
  const near = fc.integer({ min: -2400, max: 2400 }).map((eighths) => eighths / 8);
  const body = fc.record({
    x: fc.oneof(
      near,
      near.map((x) => x + 1e6),
    ),
    y: near,
    radius: fc.oneof(fc.constantFrom(2, 11, 18), fc.integer({ min: 2, max: 100 })),
  });
  fc.assert(
    fc.property(fc.array(body, { minLength: 1, maxLength: 200, size: 'max' }), (bodies) => {
      expect(deepestOverlaps(columnsOf(bodies))).toEqual(bruteForce(columnsOf(bodies)));
    }),
  );
});

test('the percentiles count a body that touches nothing as 0', () => {
  const inARow = (...places) => columnsOf(places.map((x) => ({ x, y: 0, radius: 10 })));
  expect(overlapOf(inARow(0, 15, 100, 200))).toEqual({ p50: 0, p99: 0.25 });
  expect(overlapOf(inARow(0, 15, 100, 100, 200))).toEqual({ p50: 0.25, p99: 1 });
});

test('a body whose position is not a number is refused', () => {
  expect(() => overlapOf(columnsOf([{ x: Number.NaN, y: 0, radius: 10 }]))).toThrow('Body 0 is at NaN');
});
