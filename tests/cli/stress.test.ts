import { spawnSync } from 'node:child_process';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { CLI } from '../support/processes.ts';

function stress(...args) {
  return spawnSync(process.execPath, [CLI, 'stress', ...args], { encoding: 'utf8' });
}

const SWEEP = ['--intervals', 'ramp, 0.002', '--seeds', '2', '--minutes', '0.5'];
const outcomeOf = ({ tickP50Ms, tickP95Ms, tickP99Ms, tickWorstMs, ...outcome }) => outcome;

test('a sweep reports each interval on each seed, the same as JSON, CSV and a table', () => {
  const { stdout, stderr, status } = stress(...SWEEP, '--format', 'json');
  const { version, runs } = JSON.parse(stdout);
  expect([status, version]).toEqual([0, 1]);
  expect(stderr).toContain('[4/4] interval 0.002, seed stress-2');
  expect(runs).toMatchObject([
    { spawnInterval: 'ramp', seed: 'stress-1', outcome: 'survived', survivalSeconds: 30, level: 2 },
    { spawnInterval: 'ramp', seed: 'stress-2', outcome: 'survived', survivalSeconds: 30, level: 2 },
    { spawnInterval: 0.002, seed: 'stress-1', outcome: 'died' },
    { spawnInterval: 0.002, seed: 'stress-2', outcome: 'died' },
  ]);
  for (const run of runs.slice(2)) expect(run.peakEnemies / run.survivalSeconds).toBeCloseTo(500, -1);
  for (const { tickP50Ms, tickP95Ms, tickP99Ms, tickWorstMs } of runs) {
    expect(
      0 < tickP50Ms && tickP50Ms <= tickP95Ms && tickP95Ms <= tickP99Ms && tickP99Ms <= tickWorstMs,
    ).toBe(true);
  }

  const csv = Papa.parse(stress(...SWEEP, '--format', 'csv').stdout, {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  expect(csv.data.map(outcomeOf)).toEqual(runs.map(outcomeOf));
  expect(stress(...SWEEP).stdout).toMatch(
    new RegExp(`ramp +stress-1 +survived +30.0 +2 +${runs[0].kills} +${runs[0].peakEnemies} `),
  );
});

test('a run can start with a swarm that cannot hurt the bot', () => {
  const flags =
    '--intervals 60 --seeds 1 --minutes 0.02 --enemies 50000 --layout pile --invulnerable --format json';
  expect(JSON.parse(stress(...flags.split(' ')).stdout).runs).toMatchObject([
    { outcome: 'survived', peakEnemies: 50_001 },
  ]);
});

test.each([
  [['--intervals', '0.1,0'], 'from 0.000001 to 60'],
  [['--intervals', ''], 'needs a value'],
  [['--seeds', '0'], 'from 1 to 1000'],
  [['--minutes', 'long'], 'from 0.01 to 600'],
  [['--enemies', '3e7'], 'from 0 to 16777216'],
  [['--format', 'xml'], 'table, json, csv'],
])('%j is refused before any run', (args, allowed) => {
  const { status, stdout, stderr } = stress(...args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(allowed);
  expect(stderr).not.toContain('[1/');
});
