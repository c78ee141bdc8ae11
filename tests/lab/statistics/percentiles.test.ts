import { expect, test } from 'vitest';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';

test('percentiles go by nearest rank', () => {
  const samples = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect(summarise(samples)).toEqual({ p50: 100, p95: 190, p99: 198, worst: 200 });
  expect(summarise([7])).toEqual({ p50: 7, p95: 7, p99: 7, worst: 7 });
});
