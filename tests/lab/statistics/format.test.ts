import { expect, test } from 'vitest';
import { signedPercent } from '../../../src/lab/statistics/format.ts';

test('a percentage that rounds to zero keeps its sign, so that an interval agrees with its verdict', () => {
  expect([-0.04, -0.06, 0, 123.4].map(signedPercent)).toEqual(['−0.0%', '−0.1%', '0.0%', '+123%']);
});
