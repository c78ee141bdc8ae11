import { expect, test } from 'vitest';
import { createRandom, nextFraction } from '../../../../src/engine/math/random.ts';
import { shareOf } from '../../../../src/lab/statistics/intervals.ts';
import { medianSurvival, survivalCurve } from '../../../../src/lab/stress/pure/survival.ts';

/** A plus marks a censored time. */
const lifetimesOf = (text) =>
  text.split(' ').map((word) => ({ seconds: Number.parseInt(word, 10), died: !word.endsWith('+') }));

// Weeks in remission, from Freireich and others, Blood 21 (1963). The expected values are those of Kleinbaum and Klein's Survival Analysis.
const SIX_MP = lifetimesOf('6 6 6 6+ 7 9+ 10 10+ 11+ 13 16 17+ 19+ 20+ 22 23 25+ 32+ 32+ 34+ 35+');
const PLACEBO = lifetimesOf('1 1 2 2 3 4 4 5 5 8 8 8 8 11 11 12 12 15 17 22 23');

test('the curve of the 6-MP group is the published one', () => {
  const rows = survivalCurve(SIX_MP).map(({ seconds, atRisk, died, survival }) => [
    seconds,
    atRisk,
    died,
    survival.toFixed(4),
  ]);
  expect(rows).toEqual([
    [0, 21, 0, '1.0000'],
    [6, 21, 3, '0.8571'],
    [7, 17, 1, '0.8067'],
    [10, 15, 1, '0.7529'],
    [13, 12, 1, '0.6902'],
    [16, 11, 1, '0.6275'],
    [22, 7, 1, '0.5378'],
    [23, 6, 1, '0.4482'],
  ]);
});

test('both groups have the published medians, and the 6-MP one has no upper end', () => {
  expect(medianSurvival(survivalCurve(SIX_MP))).toEqual({ estimate: 23, low: 13, high: null });
  expect(medianSurvival(survivalCurve(PLACEBO))).toEqual({ estimate: 8, low: 4, high: 12 });
});

test('the interval of a share is the exact one', () => {
  const rounded = ({ low, high }) => [low.toFixed(4), high.toFixed(4)];
  expect([shareOf(0, 10), shareOf(3, 10), shareOf(10, 10)].map(rounded)).toEqual([
    ['0.0000', '0.3085'],
    ['0.0667', '0.6525'],
    ['0.6915', '1.0000'],
  ]);
});

test('a run that reaches the limit is not a death, and too few runs give no interval', () => {
  expect(survivalCurve(lifetimesOf('60+ 60+ 60+'))).toMatchObject([{ seconds: 0, survival: 1 }]);
  expect(medianSurvival(survivalCurve(lifetimesOf('10 60+ 60+')))).toEqual({
    estimate: null,
    low: null,
    high: null,
  });
  expect(medianSurvival(survivalCurve(lifetimesOf('10 20 30')))).toEqual({
    estimate: 20,
    low: null,
    high: null,
  });
});

test.each([
  [10, 'one limit', () => 150],
  [50, 'one limit', () => 150],
  [50, 'random limits', (random) => 300 * nextFraction(random)],
])(
  'intervals from %i exponential lifetimes under %s hold the truth 95 to 99 times in 100',
  (runs, name, limitOf) => {
    const random = createRandom(name, 'lifetimes');
    const [medianSeconds, trials] = [60, 3000];
    const covered = { median: 0, share: 0 };
    for (let trial = 0; trial < trials; trial++) {
      const curve = survivalCurve(
        Array.from({ length: runs }, () => {
          const [seconds, limit] = [-medianSeconds * Math.log2(1 - nextFraction(random)), limitOf(random)];
          return { seconds: Math.min(seconds, limit), died: seconds <= limit };
        }),
      );
      const { low, high } = medianSurvival(curve);
      covered.median += (low ?? 0) <= medianSeconds && medianSeconds <= (high ?? Number.POSITIVE_INFINITY);
      const atQuarter = curve.findLast(({ seconds }) => seconds <= medianSeconds / 2);
      covered.share += atQuarter.low <= Math.SQRT1_2 && Math.SQRT1_2 <= atQuarter.high;
    }
    for (const times of Object.values(covered)) {
      expect(times / trials).toBeGreaterThan(0.94);
      expect(times / trials).toBeLessThan(0.995);
    }
  },
);
