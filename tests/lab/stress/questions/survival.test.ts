import { expect, test } from 'vitest';
import { answerOf } from '../../../../src/lab/stress/report/answer.ts';
import { draw, madeUpReport, shareOfTrials } from '../made-up-runs.ts';

const GRID = { skin: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] };

function shareToldApart(secondsPerSkin) {
  return shareOfTrials(400, async (seed) => {
    const { contrast } = await madeUpReport(
      { question: 'survival', grid: GRID, seeds: 12, seed },
      ({ skin }, name) => 100 * draw(name, skin) + secondsPerSkin * skin,
    );
    return contrast.verdict === 'helps';
  });
}

test('of twelve settings, the extremes are said to differ seldom where none do, and nearly always where they do', async () => {
  expect(await shareToldApart(0)).toBeLessThan(0.07);
  expect(await shareToldApart(10)).toBeGreaterThan(0.95);
});

test('the answer for a grid compares two settings that differ in one factor', async () => {
  const report = await madeUpReport(
    { question: 'survival', grid: { spawnInterval: [0.1, 0.2], skin: [0, 1] }, seeds: 12 },
    ({ skin, spawnInterval }, seed) =>
      10 + draw(seed, skin, spawnInterval) + (100 + 200 * skin) * spawnInterval,
  );
  const labelsOf = ({ hardest, easiest }) => [hardest, easiest].map((index) => report.groups[index].label);
  expect(labelsOf(report.contrast)).toEqual(['interval 0.1, skin 0', 'interval 0.2, skin 1']);
  expect(report.effects).toMatchObject([
    { factor: 'skin', estimate: expect.closeTo(40, 0), verdict: 'helps' },
    { factor: 'the spawn rate', estimate: expect.closeTo(30, 0), verdict: 'helps' },
  ]);
  expect(answerOf(report)).toMatch(/came from skin\. At interval 0.2, skin 0, .* At interval 0.2, skin 1, /);
});
