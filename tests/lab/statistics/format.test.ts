import { expect, test } from 'vitest';
import { lifetimeIn, range, signedPercent } from '../../../src/lab/statistics/format.ts';

test('a percentage that rounds to zero keeps its sign, so that an interval agrees with its verdict', () => {
  expect([-0.04, -0.06, 0, 123.4].map(signedPercent)).toEqual(['−0.0%', '−0.1%', '0.0%', '+123%']);
});

test('both ends of an interval of lifetimes are written in one unit', () => {
  const written = (low, high) => range({ low, high }, lifetimeIn({ estimate: low, low, high }));
  expect([written(76.9, 107), written(20, 41.5)]).toEqual(['76.9 s to 107.0 s', '20.0 s to 41.5 s']);
});
