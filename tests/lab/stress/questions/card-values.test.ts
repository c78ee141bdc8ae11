import { expect, test } from 'vitest';
import { draw, madeUpPlan, shareOfTrials } from '../made-up-runs.ts';

async function verdictsOf(seed, secondsPerSkin) {
  const { plan } = await madeUpPlan(
    { question: 'cardValues', seeds: 12, seed },
    ({ skin }, name, label) => 100 * draw(name, label) + secondsPerSkin * skin,
  );
  return plan.fields().cardValues.flatMap(({ verdict, oneFewer }) => [verdict, oneFewer.verdict]);
}

test('if no card does anything, few sweeps give any card a verdict', async () => {
  const hasVerdict = async (seed) => (await verdictsOf(seed, 0)).some((verdict) => verdict !== 'unsure');
  expect(await shareOfTrials(300, hasVerdict)).toBeLessThan(0.07);
});

test('a card with a large effect still gets its verdict', async () => {
  expect(
    await shareOfTrials(50, async (seed) => (await verdictsOf(seed, 80))[0] === 'helps'),
  ).toBeGreaterThan(0.95);
});
