import { expect, test } from 'vitest';
import { machineLimitOf } from '../../../../src/lab/stress/pure/machine-limit.ts';

/** A swarm that grows by 1,000 a sample, where each thousand takes so many milliseconds. */
function growing(msPerThousand, samples = 40) {
  const enemies = Array.from({ length: samples }, (_, index) => 1000 * index);
  return { enemies, tickMs: enemies.map((_, index) => (index === 0 ? null : (index - 0.5) * msPerThousand)) };
}

test('the limit is the population at which each run passed the budget', () => {
  const { runsOverBudget, enemiesAtBudget, points } = machineLimitOf(
    [growing(1), growing(0.8), growing(0.1)],
    16,
  );
  expect([runsOverBudget, enemiesAtBudget.estimate]).toEqual([2, 18_000]);
  expect(enemiesAtBudget.low).toBeLessThan(16_000);
  expect(points[0]).toEqual({ enemies: 500, tickMs: 0.4, samples: 3 });
});

test('no limit is guessed from runs under the budget, or from one slow sample', () => {
  const hiccup = growing(0.1);
  Object.assign(hiccup.tickMs, { 5: 50, 39: 50 });
  expect(machineLimitOf([hiccup], 16)).toMatchObject({
    runsOverBudget: 0,
    enemiesAtBudget: { estimate: null },
  });
});

test('a run that is over the budget from its start gives only an upper end', () => {
  expect(machineLimitOf([growing(100)], 16).enemiesAtBudget).toEqual({
    estimate: null,
    low: null,
    high: 500,
  });
});
