import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AGAINST } from '../../../../src/lab/stress/questions/against.ts';
import { readSavedReport } from '../../../../src/lab/stress/questions/saved-report.ts';
import { answerOf } from '../../../../src/lab/stress/report/answer.ts';
import { stressAsJson } from '../../../../src/lab/stress/report/tables.ts';
import { draw, madeUpReport, shareOfTrials } from '../made-up-runs.ts';

const RELEASED = readFileSync(new URL('../../../fixtures/stress-v1.json', import.meta.url), 'utf8');
const read = (text) => readSavedReport(new TextEncoder().encode(text));
const edited = (changes) => JSON.stringify({ ...JSON.parse(RELEASED), ...changes });
const withRun = (changes) => edited({ runs: [{ ...JSON.parse(RELEASED).runs[0], ...changes }] });

async function savedFrom(given, lifeOf) {
  return read(stressAsJson(await madeUpReport({ question: 'survival', ...given }, lifeOf), {}));
}

function against(saved, lifeOf) {
  return madeUpReport({ question: 'against', saved, seedNames: saved.seeds, minutes: saved.minutes }, lifeOf);
}

test('the setting that has changed leads the answer, and the gate names it', async () => {
  const before = ({ skin }, seed) => 20 + 10 * draw(seed, skin);
  const saved = await savedFrom({ grid: { skin: [0, 1, 2] }, seeds: 8, seed: 'old' }, before);
  const report = await against(saved, (knobs, seed) => before(knobs, seed) * (knobs.skin === 1 ? 0.7 : 1));
  expect(report.comparison).toMatchObject({
    verdict: 'harder',
    percent: { estimate: expect.closeTo(-30) },
    changes: [{ verdict: 'unchanged' }, { verdict: 'harder', label: 'skin 1' }, { verdict: 'unchanged' }],
  });
  expect(answerOf(report)).toContain('Of 3 settings, 1 is harder and 2 are unchanged.');
  expect(AGAINST.gate(report, 20)).toEqual([{ kind: 'failed', text: expect.stringContaining('at skin 1') }]);
  expect(AGAINST.gate(report, 40)).toEqual([]);
});

test('a build that only reshuffles the luck of eight settings seldom gets a verdict', async () => {
  const lives =
    (build) =>
    ({ skin }, seed) =>
      20 + 10 * draw(build, seed, skin);
  const saved = await savedFrom({ grid: { skin: [0, 1, 2, 3, 4, 5, 6, 7] }, seeds: 6 }, () => 25);
  const hasVerdict = async (build) => (await against(saved, lives(build))).comparison.verdict !== 'unsure';
  expect(await shareOfTrials(100, hasVerdict)).toBeLessThan(0.12);
});

test('equal lives with other hashes are not unchanged, and two seeds give no interval', async () => {
  const saved = await savedFrom({ seeds: 2 }, () => 10);
  saved.settings[0].runs.get(0).hash = 'other';
  const report = await against(saved, () => 10);
  expect(report.comparison).toMatchObject({ verdict: 'unsure', changes: [{ equalRuns: 1 }] });
  expect(AGAINST.gate(report, 10)).toMatchObject([{ kind: 'error' }]);
});

test("a search's report is played again with each seed at its own interval", async () => {
  const lifeOf = ({ spawnInterval }) => 1000 * spawnInterval;
  const search = await madeUpReport({ question: 'breakpoint', seeds: 16, minutes: 1 }, lifeOf);
  const again = await against(read(stressAsJson(search, {})), lifeOf);
  expect(again.runs.map(({ link }) => link)).toEqual(search.runs.map(({ link }) => link));
  expect(again.comparison.verdict).toBe('unchanged');
});

test.each([
  ['empty', '', 'empty'],
  ['cut short', RELEASED.slice(0, 400), 'not JSON, or is cut short'],
  ['of another tool', '{"version":1,"mode":"timedemo"}', 'not a report of "crypt-shuffle stress'],
  ['of a newer format', edited({ version: 2 }), 'newer: report 2'],
  ['with an unknown knob', withRun({ link: 'game=lab&ghosts=1' }), 'newer: the knob "ghosts"'],
  ['with a bad knob', withRun({ link: 'enemies=-1' }), '"enemies" cannot be "-1"'],
  ['with a bad run', withRun({ survivalSeconds: 'long' }), 'damaged: runs.0.survivalSeconds'],
  ['with no runs', edited({ runs: [] }), 'damaged: runs'],
  ['of a takeover', withRun({ link: null }), "took over a player's replay"],
])('a report that is %s is refused', (_, text, reason) => {
  expect(() => read(text)).toThrow(reason);
});

test.each([
  [900, 'failed', 'or more, and 10% is allowed'],
  [30, 'error', 'no upper end on 4 seeds'],
])('when lives that varied widely become %i s, the gate’s finding is "%s"', async (life, kind, words) => {
  const lives = [5, 5, 5, 90];
  const saved = await savedFrom({ seeds: 4, minutes: 20 }, () => lives.pop());
  let seeds = 0;
  const report = await against(saved, () => life - (seeds++ % 2));
  expect(report.comparison.percent).toMatchObject({ low: expect.any(Number), high: null });
  expect(AGAINST.gate(report, 10)).toEqual([{ kind, text: expect.stringContaining(words) }]);
});
