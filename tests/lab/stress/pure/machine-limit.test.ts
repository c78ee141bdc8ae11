import { expect, test } from 'vitest';
import { machineLimitOf } from '../../../../src/lab/stress/pure/machine-limit.ts';
import { machineSentence } from '../../../../src/lab/stress/pure/words.ts';

/** A swarm that grows by 1,000 a sample, where each thousand takes so many milliseconds. */
function growing(msPerThousand, samples = 40) {
  const enemies = Array.from({ length: samples }, (_, index) => 1000 * index);
  const tickMs = enemies.map((_, index) => (index === 0 ? null : (index - 0.5) * msPerThousand));
  return { series: { enemies, tickMs }, tickWorstMs: tickMs.at(-1) };
}

test('the limit is the median population at which the runs passed the budget', () => {
  const { runsOverBudget, enemiesAtBudget, points } = machineLimitOf(
    [growing(1), growing(0.8), growing(0.1)],
    16,
  );
  expect([runsOverBudget, enemiesAtBudget.estimate]).toEqual([2, 20_000]);
  expect(points[0]).toEqual({ enemies: 500, tickMs: 0.4, samples: 3 });
});

test('runs that ended before they passed the budget do not pull the limit down', () => {
  // The limits are spread evenly from 10,000 to 50,000, and each run ends at 20,000 or at 40,000 enemies.
  const runs = Array.from({ length: 201 }, (_, index) => growing(16 / (10 + index / 5), index % 2 ? 21 : 41));
  const { estimate, low, high } = machineLimitOf(runs, 16).enemiesAtBudget;
  expect(Math.abs(estimate - 30_000)).toBeLessThan(500);
  expect([low < 30_000, high > 30_000]).toEqual([true, true]);
});

test('if most runs stayed within the budget, no limit is given', () => {
  const machine = machineLimitOf([growing(1), growing(0.1), growing(0.1)], 16);
  expect(machine).toMatchObject({ runsOverBudget: 1, enemiesAtBudget: { estimate: null, high: null } });
  expect(machineSentence(machine)).toContain('most runs with as many enemies stayed within');
});

test('runs that ended far below the limit do not narrow its interval', () => {
  const short = Array.from({ length: 20 }, () => growing(1, 3));
  expect(machineLimitOf([growing(1), ...short], 16).enemiesAtBudget).toEqual({
    estimate: 16_000,
    low: null,
    high: null,
  });
});

test('no limit is guessed from lone slow samples, and the sentence names the slowest tick', () => {
  const hiccup = { ...growing(0.1), tickWorstMs: 62 };
  Object.assign(hiccup.series.tickMs, { 5: 50, 39: 50 });
  const machine = machineLimitOf([hiccup], 16);
  expect(machine).toMatchObject({ runsOverBudget: 0, enemiesAtBudget: { estimate: null } });
  expect(machineSentence(machine)).toMatch(
    /^Some ticks exceeded the budget of 16 ms, and the slowest took 62.0 ms/,
  );
});

test('a last sample is over the budget if the size of the swarm explains its time', () => {
  expect(machineLimitOf([growing(1, 18)], 16).enemiesAtBudget.estimate).toBe(16_000);
  expect(machineLimitOf([growing(124, 2)], 16.7).runsOverBudget).toBe(1);
});

test('a run that is over the budget from its start gives only an upper end', () => {
  expect(machineLimitOf([growing(100)], 16).enemiesAtBudget).toEqual({
    estimate: null,
    low: null,
    high: 500,
  });
});
