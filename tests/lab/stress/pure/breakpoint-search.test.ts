import { expect, test } from 'vitest';
import { createRandom, nextFraction } from '../../../../src/engine/math/random.ts';
import { BreakpointSearch } from '../../../../src/lab/stress/pure/breakpoint-search.ts';

function search(dies, maxRuns = 400) {
  const searching = new BreakpointSearch();
  for (let runs = 0; runs < Math.min(maxRuns, searching.runsNeeded); runs += 16)
    for (const interval of searching.nextIntervals(16)) searching.add(interval, dies(interval));
  return searching.result;
}

test('the interval is within a tenth, and holds the truth about 95 times in 100, for a curve that is not logistic', () => {
  const random = createRandom('coverage', 'thresholds');
  const trials = 50;
  let covered = 0;
  for (let trial = 0; trial < trials; trial++) {
    const truth = 10 ** (-3 * nextFraction(random));
    // Each run has its own threshold, from a skewed distribution whose median is the truth.
    const threshold = () => truth * (-Math.log2(1 - nextFraction(random))) ** 0.15;
    const { estimate, low, high } = search((interval) => interval < threshold());
    expect(high / low).toBeLessThan(1.22);
    expect(Math.abs(Math.log(estimate / truth))).toBeLessThan(0.2);
    covered += low <= truth && truth <= high;
  }
  expect(covered / trials).toBeGreaterThanOrEqual(0.9);
});

test.each([
  ['none', false, { estimate: null, low: null }],
  ['all', true, { estimate: null, high: null }],
])('where %s die at any interval, the search ends soon and claims no breakpoint', (_, died, expected) => {
  const result = search(() => died);
  expect(result).toMatchObject(expected);
  expect(result.runs).toBeLessThan(150);
});
