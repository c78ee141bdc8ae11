import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directionAt, fanOf, turnedToward } from '../../../src/engine/math/angles.ts';

const angleOf = ({ x, y }) => Math.atan2(y, x);

test('our sine and cosine match Math.sin and Math.cos to nine decimal places', () => {
  fc.assert(
    fc.property(fc.double({ min: -1e4, max: 1e4, noNaN: true }), (angle) => {
      expect(directionAt(angle).x).toBeCloseTo(Math.cos(angle), 9);
      expect(directionAt(angle).y).toBeCloseTo(Math.sin(angle), 9);
    }),
  );
});

test('a turn goes the short way, keeps within its limit, and does not overshoot', () => {
  const turn = (from, to) => angleOf(turnedToward(directionAt(from), directionAt(to), 0.5)).toFixed(3);
  expect([turn(0, 2), turn(0, -2), turn(0, 0.3), turn(-2.5, 2.5)]).toEqual([
    '0.500',
    '-0.500',
    '0.300',
    '-3.000',
  ]);
});

test('a fan of directions is centred on the given direction', () => {
  expect(fanOf(directionAt(1), 3, 0.2).map((direction) => angleOf(direction).toFixed(3))).toEqual([
    '0.800',
    '1.000',
    '1.200',
  ]);
});
