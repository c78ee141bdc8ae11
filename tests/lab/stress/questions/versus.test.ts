import { expect, test } from 'vitest';
import { checkRequest } from '../../../../src/lab/stress/questions/check-request.ts';
import { VERSUS } from '../../../../src/lab/stress/questions/versus.ts';
import { answerOf, notesOf } from '../../../../src/lab/stress/report/answer.ts';
import { draw, madeUpPlan, madeUpReport, shareOfTrials } from '../made-up-runs.ts';

const ASKED = { question: 'vs', argument: 'skin=1', seeds: 128 };

/**
 * Skewed lives with a mean of 40 s. Half of a life comes from its seed, and the other half is the side's own.
 */
function livesWith(factorOfB) {
  const part = (...names) => -20 * Math.log(1 - draw(...names));
  return ({ skin, boots }, seed) => (part(seed) + part(seed, skin, boots)) * (skin ? factorOfB : 1);
}

async function comparisonOf(given, lifeOf) {
  const { plan } = await madeUpPlan({ ...ASKED, ...given }, lifeOf);
  return plan.fields().comparison;
}

test('where nothing differs, about one comparison in twenty or fewer gives a verdict, however often it looks', async () => {
  const hasVerdict = async (seed) =>
    (await comparisonOf({ seed, seeds: 64 }, livesWith(1))).verdict !== 'unsure';
  expect(await shareOfTrials(300, hasVerdict)).toBeLessThan(0.06);
});

test('the intervals at which a comparison stops hold the true change', async () => {
  const holds = ({ low, high }, truth) => low <= truth && truth <= high;
  const verdicts = [];
  const coverage = await shareOfTrials(200, async (seed) => {
    const { verdict, seconds, percent } = await comparisonOf({ seed }, livesWith(0.75));
    verdicts.push(verdict);
    return holds(seconds, -10) && holds(percent, -25);
  });
  expect(coverage).toBeGreaterThanOrEqual(0.94);
  expect(verdicts).not.toContain('easier');
  expect(verdicts.filter((verdict) => verdict === 'harder').length).toBeGreaterThan(180);
});

test('the verdicts for several settings are corrected for their number', async () => {
  const given = { grid: { boots: [0, 1, 2, 3, 4, 5] }, seeds: 10 };
  const hasVerdict = async (seed) =>
    (await comparisonOf({ ...given, seed }, livesWith(1))).verdict !== 'unsure';
  expect(await shareOfTrials(150, hasVerdict)).toBeLessThan(0.08);
});

test('a large change stops at the first look, and no change uses every seed', async () => {
  expect(await comparisonOf({}, livesWith(4))).toMatchObject({ verdict: 'easier', pairs: 16 });
  expect(await comparisonOf({ seeds: 100 }, livesWith(1))).toMatchObject({ verdict: 'unsure', pairs: 100 });
});

test('a scene against itself is unchanged at the first look', async () => {
  expect(await comparisonOf({ argument: 'skin=0' }, (_, seed) => draw(seed))).toMatchObject({
    verdict: 'unchanged',
    pairs: 16,
    percent: { estimate: 0, low: 0, high: 0 },
  });
});

test('two scenes that play alike are compared on every seed, and the answer bounds what was missed', async () => {
  const report = await madeUpReport({ ...ASKED, seeds: 100 }, (_, seed) => draw(seed));
  expect(report.comparison).toMatchObject({ verdict: 'unchanged', pairs: 100 });
  expect(notesOf(report)).toContainEqual(expect.stringContaining('at most 4% of all seeds'));
});

test('a change that is felt on few seeds is not taken for no change', async () => {
  const lifeOf = (_, seed, label) => (label.startsWith('B') && /[3-9]0$/.test(seed) ? 300 : 50);
  const report = await madeUpReport({ ...ASKED, seeds: 100, maxChange: 1 }, lifeOf);
  expect(report.comparison).toMatchObject({ verdict: 'easier', pairs: 100 });
});

test.each(['schedule=', 'waves='])('%s leaves the interval of side A in force', async (argument) => {
  const report = await madeUpReport({ ...ASKED, argument, grid: { spawnInterval: [0.02] } }, () => 1);
  expect(report.groups.map(({ knobs }) => knobs.spawnInterval)).toEqual([0.02, 0.02]);
});

test('if every run reaches the time limit, only a scene against itself is unchanged', async () => {
  const report = await madeUpReport({ ...ASKED, minutes: 1 }, () => 100);
  expect(report.comparison).toMatchObject({ verdict: 'unsure', pairs: 16, percent: { low: null } });
  expect(answerOf(report)).toMatch(/reached the limit of 1 minute on both sides\. Give more minutes/);
  expect(VERSUS.gate(report, 10)).toMatchObject([{ kind: 'error' }]);

  const itself = await madeUpReport({ ...ASKED, argument: 'skin=0', minutes: 1 }, () => 100);
  expect(itself.comparison.verdict).toBe('unchanged');
  expect(notesOf(itself)).toEqual([expect.stringContaining('covers only that time')]);
});

test.each([
  [0.5, 20, ['failed']],
  [2, 20, ['failed']],
  [0.9, 40, []],
  [0.8, 20, ['warning']],
])('a factor of %d against a gate of %d%% has the findings %j', async (factor, maxChange, kinds) => {
  const findings = VERSUS.gate(await madeUpReport({ ...ASKED, maxChange }, livesWith(factor)), maxChange);
  expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});

test("side B's way of spawning replaces side A's", async () => {
  const grid = { schedule: [[{ tick: 0, intervalSeconds: 1 }]] };
  const { groups } = await madeUpReport({ ...ASKED, grid, argument: 'spawnInterval=0.1', seeds: 1 }, () => 1);
  expect(groups.map(({ knobs }) => [knobs.schedule, knobs.spawnInterval])).toEqual([
    ['0:00=1', 'ramp'],
    ['', 0.1],
  ]);
});

test.each([
  ['&', 'Name the knobs'],
  ['brute.health=90', 'no knob "brute.health"'],
  ['zoom=2', 'no knob "zoom"'],
  ['brute.hp=0', '"brute.hp" cannot be "0"'],
  ['seed=x', 'the same seeds'],
  ['skin=1&skin=2', '"skin" twice'],
  ['spawnInterval=1&schedule=0:00=1', 'spawns in one way'],
  ['invulnerable=1', 'no run would die'],
  ['pilot=human', 'nobody is at the keys'],
  ['boots=3', 'only one value'],
])('the change %s is refused', (argument, reason) => {
  expect(() => checkRequest({ ...ASKED, grid: { boots: [0, 1] }, argument })).toThrow(reason);
});
