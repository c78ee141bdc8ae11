import { expect, test } from 'vitest';
import { markupInNode } from '../../../src/cli/markup.ts';
import { StressSweep } from '../../../src/lab/stress/stress-sweep.ts';
import { TASKS } from '../../../src/lab/stress/tasks.ts';
import { htmlReportOf } from '../../../src/lab/stress/view/html-report.ts';

const REQUEST = {
  question: 'survival',
  seeds: 3,
  seed: 's',
  startsOnSeed: false,
  minutes: 0.05,
  budgetMs: 16.7,
};

/** Runs tasks in this thread, and lets `before` see each first. */
function threadsWith(before) {
  return {
    count: 1,
    close() {},
    async run(name, task, onProgress) {
      await before(name, task);
      return TASKS[name](task, onProgress);
    },
  };
}

test('the settings of a seed share its jumps, and each jump continues from the earlier minute', async () => {
  const jumps = [];
  const threads = threadsWith(
    (name, { start, minute }) => name === 'jump' && jumps.push(`${start.seed ? 'on' : start} to ${minute}`),
  );
  const sweep = new StressSweep(
    { ...REQUEST, seeds: 2, grid: { minute: [2, 0, 1], spawnInterval: [0.1, 0.2] } },
    threads,
  );
  await sweep.run();
  expect(jumps.toSorted()).toEqual(['on to 2', 'on to 2', 's-1 to 1', 's-2 to 1']);
  expect(sweep.report().runs.map(({ tick }) => tick)).toEqual([
    7380, 7380, 180, 180, 3780, 3780, 7380, 7380, 180, 180, 3780, 3780,
  ]);
  expect([sweep.progress.share, sweep.progress.finishedRuns]).toEqual([expect.closeTo(1), 12]);
});

test('a run that fails ends the sweep, and the report keeps the others', async () => {
  const threads = threadsWith(async (_, { start }) => {
    if (start !== 's-3') return;
    await expect.poll(() => sweep.progress.finishedRuns).toBe(2);
    throw new RangeError('no memory');
  });
  const sweep = new StressSweep({ ...REQUEST, grid: {} }, threads);
  await expect(sweep.run()).rejects.toThrow('no memory');
  expect(sweep.report()).toMatchObject({ complete: false, runs: [{ seed: 's-1' }, { seed: 's-2' }] });
});

test('a seed stays text in the HTML report, which has no script', async () => {
  const sweep = new StressSweep(
    { ...REQUEST, seed: '"><script>alert(1)</script>', grid: {} },
    threadsWith(() => {}),
  );
  await sweep.run();
  const page = htmlReportOf(sweep.report(), 'http://127.0.0.1:1/', markupInNode);
  expect(page).toContain('&quot;&gt;&lt;script&gt;alert(1)&lt;/script&gt;-1');
  expect(page).not.toMatch(/<script|<!--|NaN|false|undefined|Infinity/);
});
