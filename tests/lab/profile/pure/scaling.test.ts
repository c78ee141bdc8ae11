import { expect, test } from 'vitest';
import { profileAsCsv } from '../../../../src/lab/profile/pure/csv.ts';
import { reportOf } from '../../../../src/lab/profile/pure/report.ts';
import { answerOf } from '../../../../src/lab/profile/pure/words.ts';
import { measurementOf, roundOf } from '../../../support/timings.ts';

/** A frame takes 2 ms and a microsecond for each enemy, and each enemy is one sprite of four pixels. */
function scaleOf(name, budgetMs, points) {
  const {
    sides: [side],
    ...measurement
  } = measurementOf([]);
  const sides = points.map(([value, enemies]) => ({
    ...side,
    label: String(value),
    rounds: [0.99, 1, 1.01].map((speed) => {
      const probes = [{ name: 'swarm', ablationMs: null, pixels: 4 * enemies }];
      const round = roundOf([speed * (2 + enemies / 1000)], {
        passes: { swarm: (speed * enemies) / 1000, floor: 1 },
        probes,
      });
      round.frames[0].passes[0].sprites = enemies;
      return round;
    }),
  }));
  const amounts = points.map(([value]) => (typeof value === 'number' ? value : null));
  return reportOf({ ...measurement, sides, scale: { name, amounts, budgetMs } });
}

const ENEMIES = [20_000, 1000, 10_000].map((enemies) => [enemies, enemies]);

test('a scale finds each pass’s cost for a sprite, and the value at which the frame passes the budget', () => {
  const report = scaleOf('enemies', 16, ENEMIES);
  const { points, passes, atBudget } = report.scaling;
  expect(points.map(({ value }) => value)).toEqual([20_000, 1000, 10_000]);
  expect(passes).toMatchObject([
    {
      name: 'swarm',
      per: 'sprite',
      nanoseconds: { estimate: expect.closeTo(1000), low: expect.closeTo(975, 0) },
    },
    { name: 'floor', per: null, nanoseconds: null },
  ]);
  expect(atBudget).toEqual({
    estimate: expect.closeTo(14_000),
    low: expect.closeTo(13_612, -1),
    high: expect.closeTo(14_408, -1),
  });
  expect(answerOf(report)).toMatch(/^The mean frame passes the budget of 16 ms at about enemies=14,000,/);
  expect(profileAsCsv(report)).toMatch(/^enemies=1000,frame,mean,3/m);
});

test('a resolution is costed by the pixel, and a value that costs less as it grows is searched from its cheap end', () => {
  expect(scaleOf('pixelRatio', 16, ENEMIES).scaling.passes[0]).toMatchObject({
    per: 'pixel',
    nanoseconds: { estimate: expect.closeTo(250) },
  });
  const { estimate, low, high } = scaleOf('zoom', 12, [
    [1, 20_000],
    [3, 0],
  ]).scaling.atBudget;
  expect([estimate, low < estimate, estimate < high]).toEqual([expect.closeTo(2), true, true]);
});

test.each([
  [50, ENEMIES, 'within the budget of 50 ms at every value'],
  [
    11.1,
    [
      ['ring', 1000],
      ['pile', 9000],
    ],
    'not ruled out at layout=pile',
  ],
  [1, ENEMIES, 'over the budget of 1 ms at every value'],
  [
    5,
    [
      ['ring', 1000],
      ['pile', 9000],
    ],
    'over the budget of 5 ms at layout=pile',
  ],
])('nothing is extrapolated to a budget of %d ms', (budgetMs, points, words) => {
  const report = scaleOf('layout', budgetMs, points);
  expect([report.scaling.atBudget?.estimate ?? null, answerOf(report)]).toEqual([
    null,
    expect.stringContaining(words),
  ]);
});
