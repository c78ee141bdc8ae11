import { expect, test } from 'vitest';
import {
  CONFIDENCE_AT_A_LOOK,
  compare,
  isSettled,
  LOOKS,
} from '../../../../src/lab/profile/pure/comparison.ts';
import { correlatedRound, roundOf, seededNormal } from '../../../support/timings.ts';

/** As a timedemo does: more rounds at each look, until it is settled. */
function verdictsOf(seed, trials, factor) {
  const normal = seededNormal(seed);
  const tally = { faster: 0, slower: 0, unsure: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const rounds = (meanMs) =>
      Array.from({ length: LOOKS.at(-1) }, () => roundOf(correlatedRound(normal, meanMs, 10)));
    const [a, b] = [rounds(10), rounds(10 * factor)];
    let comparison = null;
    for (const count of LOOKS) {
      comparison = compare(a.slice(0, count), b.slice(0, count), CONFIDENCE_AT_A_LOOK);
      if (isSettled(comparison)) break;
    }
    tally[comparison.verdict]++;
  }
  return tally;
}

test('a scene against itself is unsure at least 95 times in 100, for all the looks that are taken', () => {
  expect(verdictsOf(1, 600, 1).unsure).toBeGreaterThanOrEqual(570);
});

test.each([
  [1.15, 'slower', 'faster'],
  [0.85, 'faster', 'slower'],
])('%d times the time is found to be %s, and never %s', (factor, right, wrong) => {
  const tally = verdictsOf(2, 100, factor);
  expect(tally[right]).toBeGreaterThanOrEqual(95);
  expect(tally[wrong]).toBe(0);
});

test('each part has its own verdict, the largest change first, and a pass may be on one side only', () => {
  const side = (frameMs, passes) =>
    [0, 0.1, -0.1].map((noise) => roundOf([frameMs + noise], { passes: passes(noise) }));
  const { parts, groups, verdict } = compare(
    side(10, (noise) => ({ floor: 2 + noise, swarm: 4 + noise, gone: 1 })),
    side(14, (noise) => ({ floor: 2 - noise, swarm: 8 + noise, added: 0.5 })),
    0.95,
  );
  expect(parts.slice(0, 3)).toMatchObject([
    { name: 'swarm', verdict: 'slower', percent: { estimate: expect.closeTo(100) } },
    { name: 'gone', verdict: 'faster', percent: { estimate: -100 } },
    { name: 'added', verdict: 'slower', percent: null },
  ]);
  expect(parts.find(({ name }) => name === 'floor').verdict).toBe('unsure');
  expect([verdict, groups.gpu.verdict, groups.simulation.verdict]).toEqual(['slower', 'slower', 'unsure']);
});

test('a comparison is settled once its interval excludes the limit', () => {
  const change = { percent: { estimate: 9, low: 4, high: 14 } };
  expect([3, 5, 20].map((limit) => isSettled(change, limit))).toEqual([true, false, true]);
  expect(isSettled({ percent: { estimate: 900, low: 400, high: null } }, 5)).toBe(false);
});

test('among twenty unchanged parts, a false verdict turns up in at most one comparison of twenty', () => {
  const normal = seededNormal(3);
  const partsOf = () =>
    Object.fromEntries(Array.from({ length: 20 }, (_, part) => [`part${part}`, 1 + 0.1 * normal()]));
  const side = () => Array.from({ length: 4 }, () => roundOf([30], { parts: partsOf(), passes: {} }));
  const trials = Array.from({ length: 400 }, () => compare(side(), side(), 0.95));
  // Without the correction, about 250 of the 400 have one.
  expect(trials.filter(({ parts }) => parts.some(({ verdict }) => verdict !== 'unsure')).length).toBeLessThan(
    30,
  );
});
