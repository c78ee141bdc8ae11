import { expect, test } from 'vitest';
import { estimateOverRounds, percentChange } from '../../../src/lab/statistics/intervals.ts';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';
import { correlatedRound, seededNormal } from '../../support/timings.ts';

const TRIALS = 1000;

function coverage(truth, estimateOnce) {
  const intervals = Array.from({ length: TRIALS }, estimateOnce);
  return intervals.filter(({ low, high }) => low <= truth && truth <= high).length / TRIALS;
}

test('with one sample a round, the result is the textbook interval for Student’s sleep data', () => {
  const gains = [1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4];
  const { estimate, low, high } = estimateOverRounds(gains.map((gain) => [gain]));
  expect([estimate, low, high].map((value) => value.toFixed(3))).toEqual(['1.580', '0.700', '2.460']);
});

test('the interval of a mean covers the truth 95 times in 100, though neighbouring frames are alike', () => {
  const normal = seededNormal(1);
  const rounds = () => Array.from({ length: 4 }, () => correlatedRound(normal, 10, 60));
  const share = coverage(10, () => estimateOverRounds(rounds()));
  expect(share).toBeGreaterThan(0.93);
  expect(share).toBeLessThan(0.97);
  // The same frames taken as independent, to show that these samples can tell the difference.
  expect(
    coverage(10, () => estimateOverRounds(rounds().flatMap((round) => round.map((ms) => [ms])))),
  ).toBeLessThan(0.5);
});

test.each([
  ['p50', 0],
  ['p95', 1.645],
])('the interval of the %s covers the truth', (name, deviations) => {
  const normal = seededNormal(2);
  const truth = 10 * (1 + deviations * Math.hypot(0.03, 0.05));
  const rounds = () => Array.from({ length: 4 }, () => correlatedRound(normal, 10, 120));
  expect(
    coverage(truth, () => estimateOverRounds(rounds(), (samples) => summarise(samples)[name])),
  ).toBeGreaterThan(0.9);
});

test.each([0, 10, 300])(
  'the interval of a change of %i% covers it, on a machine whose speed wanders',
  (percent) => {
    const normal = seededNormal(3);
    const share = coverage(percent, () => {
      const speeds = Array.from({ length: 6 }, () => 1 + 0.15 * normal());
      const side = (meanMs) => speeds.map((speed) => meanMs * speed * (1 + 0.02 * normal()));
      return percentChange(side(10), side(10 + percent / 10));
    });
    expect(share).toBeGreaterThan(0.93);
    expect(share).toBeLessThan(0.97);
  },
);

test('one round gives no interval, a time of zero gives no percentage, and no time falls by over 100%', () => {
  expect(estimateOverRounds([[1, 2, 3], []])).toEqual({ estimate: 2, low: null, high: null });
  expect(percentChange([0, 0], [1, 1])).toBeNull();
  expect(percentChange([1, 9], [5, 1])).toEqual({ estimate: -40, low: null, high: null });
  expect(percentChange([10, 10], [5, 1]).low).toBe(-100);
});
