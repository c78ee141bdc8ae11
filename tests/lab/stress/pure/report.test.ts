import { expect, test } from 'vitest';
import { createRandom, nextFraction } from '../../../../src/engine/math/random.ts';
import { reportOf } from '../../../../src/lab/stress/pure/report.ts';
import { SURVIVAL } from '../../../../src/lab/stress/questions/survival.ts';

const GRID = { skin: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] };

function shareToldApart(secondsPerSkin) {
  const random = createRandom('contrast', 'lives');
  const runOf = ({ skin }) => ({
    outcome: 'died',
    survivalSeconds: 100 * nextFraction(random) + secondsPerSkin * skin,
    series: { tickMs: [] },
  });
  const verdicts = Array.from({ length: 400 }, () => {
    const request = { question: 'survival', grid: GRID, seed: 's' };
    const plan = SURVIVAL.plan(request);
    for (const { knobs, runs } of plan.settings)
      for (let seed = 0; seed < 12; seed++) runs.set(seed, runOf(knobs));
    return reportOf(request, plan, true).contrast.verdict;
  });
  return verdicts.filter((verdict) => verdict === 'helps').length / verdicts.length;
}

test('of twelve settings, the extremes are said to differ seldom where none do, and nearly always where they do', () => {
  expect(shareToldApart(0)).toBeLessThan(0.07);
  expect(shareToldApart(10)).toBeGreaterThan(0.95);
});
