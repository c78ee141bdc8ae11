import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  difference,
  endsOf,
  estimateOverRounds,
  percentChange,
} from '../../../src/lab/statistics/intervals.ts';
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

test('one stall on side A leaves a large slowdown its lower end', () => {
  const { low, high } = percentChange([2, 2, 2, 2, 2, 2, 2, 2, 2, 200], Array(10).fill(60_000));
  // A's mean is 21.8 with a standard error of 19.8, and Student's quantile is 2.262.
  expect([low / (100 * (60_000 / (21.8 + 2.262 * 19.8) - 1)), high]).toEqual([expect.closeTo(1, 3), null]);
});

test('an interval holds exactly the changes that Student’s test accepts, even with no upper end', () => {
  const ms = fc.oneof(fc.integer({ min: 5, max: 20 }), fc.integer({ min: 1, max: 2000 }));
  const accepts = (a, b, percent) => {
    const { low, high } = difference(
      a.map((value) => value * (1 + percent / 100)),
      b,
    );
    return low <= 0 && high >= 0;
  };
  let openAbove = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(ms, ms), { minLength: 4, maxLength: 10 }), (rounds) => {
      const [a, b] = [0, 1].map((side) => rounds.map((round) => round[side]));
      const change = percentChange(a, b);
      const { low, high } = endsOf(change);
      fc.pre(change.low !== null);
      if (change.high === null) openAbove++;
      for (let percent = -99.5; percent < 1e6; percent += (percent + 101) / 4)
        expect(low <= percent && percent <= high).toBe(accepts(a, b, percent));
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(openAbove).toBeGreaterThan(10);
});
