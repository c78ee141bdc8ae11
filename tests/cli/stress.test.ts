import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';
import { hashOf } from '../../src/engine/sim/rules.ts';
import { CRYPT_RULES } from '../../src/games/crypt/rules/index.ts';
import { pilotScene } from '../../src/games/crypt/scenes/pilots/pilot.ts';
import { stepScene } from '../../src/games/crypt/scenes/step.ts';
import { createScene } from '../../src/games/crypt/scenes/world.ts';
import { DEFAULT_KNOBS, knobsIn } from '../../src/lab/scene/settings.ts';
import { CLI, IS_WINDOWS, scratchFolder } from '../support/processes.ts';

function stress(...args) {
  return spawnSync(process.execPath, [CLI, 'stress', ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
}

function reportOf(flags, ...more) {
  const { stdout, stderr, status } = stress(...flags.split(' '), ...more, '--format', 'json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const SWEEP = ['--intervals', 'ramp, 0.002', '--seeds', '2', '--minutes', '0.5'];
const withoutTimes = (value) =>
  JSON.parse(JSON.stringify(value, (key, item) => (/Ms$|^machine$/.test(key) ? undefined : item)));

test('the released flags still give the released runs, fields and columns', () => {
  const released = JSON.parse(readFileSync(new URL('../fixtures/stress-v1.json', import.meta.url), 'utf8'));
  const flags = '--intervals ramp,0.02 --seeds 2 --minutes 1 --enemies 30 --layout spread';
  const report = reportOf(flags);
  expect(report).toMatchObject({ ...withoutTimes(released), node: process.version });
  expect(report.settings).toEqual(released.settings);
  expect(stress(...flags.split(' '), '--format', 'csv').stdout).toMatch(
    new RegExp(`^${Object.keys(released.runs[0])},link,.*,build.split,gameBuild,rules\r\n`),
  );
});

test('a sweep reports each interval on each seed, the same as JSON, CSV and a table', () => {
  const { stdout, stderr, status } = stress(...SWEEP, '--format', 'json');
  const { version, runs } = JSON.parse(stdout);
  expect([status, version]).toEqual([0, 1]);
  expect(stderr).toMatch(/^\d of 4 runs/);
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
  expect(csv.data).toMatchObject(
    withoutTimes(runs).map(({ series, build, hash, ...run }) => ({ ...run, 'build.strike': build.strike })),
  );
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

const GRID =
  '--minute 1 --minutes 0.5 --seeds 2 --intervals 0.01 --schedule 1:00=0.1,1:20=0.005 --skill novice,expert --cards random,skin,boots --crowding';

test('a grid has a group for each setting, whatever the number of threads, and its command runs it again', () => {
  const report = reportOf(`${GRID} --jobs 1`);
  expect(report.groups.map(({ label }) => label)).toEqual(
    ['interval 0.01', 'schedule 1'].flatMap((rate) =>
      ['novice', 'expert'].flatMap((skill) =>
        ['random', 'skin,boots'].map((cards) => `${rate}, skill ${skill}, cards ${cards}`),
      ),
    ),
  );
  const again = reportOf(
    report.command.replace('crypt-shuffle stress ', '').replaceAll("'", ''),
    '--jobs',
    '3',
  );
  expect(withoutTimes(again)).toEqual(withoutTimes(report));

  for (const { link, tick, hash, series, survivalSeconds, level, outcome } of report.runs) {
    const query = new URLSearchParams(link);
    const world = createScene(query.get('seed'), { ...DEFAULT_KNOBS, ...knobsIn(query) });
    while (world.tick < tick || world.phase === 'levelUp') stepScene(world, pilotScene(world));
    expect(hashOf(CRYPT_RULES, world), link).toBe(hash);
    expect(survivalSeconds).toBeCloseTo(tick / 60 - 60, 1);
    const last = Object.fromEntries(Object.entries(series).map(([name, column]) => [name, column.at(-1)]));
    expect(last).toMatchObject({
      seconds: survivalSeconds,
      level,
      hp: world.player.hp,
      enemies: world.enemies.count,
    });
    expect(last.hp === 0).toBe(outcome === 'died');
    expect(last.enemiesInView).toBeLessThan(last.enemies);
  }
  expect(report.runs[0].series.spawnsPerSecond[2]).toBe(100);

  const [run] = report.runs.slice(-1);
  const fromLink = reportOf('--minutes 0.5 --seeds 2', '--scene', `http://127.0.0.1:1/?${run.link}&zoom=2`);
  expect(fromLink.runs).toMatchObject([{ link: run.link, hash: run.hash }, { seed: 'stress-2-2' }]);
});

test('at a breakpoint that was found, about half of a fresh set of seeds die', () => {
  const { breakpoint, answer } = reportOf('--minutes 0.5 --find');
  expect(breakpoint.high / breakpoint.low).toBeLessThan(1.22);
  expect(answer).toContain(`every ${breakpoint.estimate} s`);
  const [fresh] = reportOf(
    `--minutes 0.5 --intervals ${breakpoint.estimate} --seed fresh --seeds 200`,
  ).groups;
  expect(Math.abs(fresh.died / fresh.runs - 0.5)).toBeLessThan(0.13);
});

test('in a late rush skin is worth most, and the report cannot tell for split and circle', () => {
  const file = join(scratchFolder(), 'cards.html');
  const { cardValues, answer } = reportOf(
    '--minute 10 --intervals 0.02 --card-values --seeds 14',
    '--html',
    file,
  );
  const verdicts = Object.fromEntries(cardValues.map(({ card, verdict }) => [card, verdict]));
  expect(verdicts).toMatchObject({ skin: 'helps', split: 'unsure', circle: 'unsure' });
  expect(cardValues[0]).toMatchObject({ card: 'skin', pairs: 14, oneFewer: { verdict: 'helps' } });
  expect(cardValues.find(({ card }) => card === 'split').oneFewer.pairs).toBeLessThan(14);
  expect(readFileSync(file, 'utf8')).toContain(`<h1>${answer}</h1>`);
});

test('the report says when ticks exceed the budget', () => {
  const { machine } = reportOf('--intervals 0.0001 --invulnerable --minutes 0.1 --seeds 1 --budget 0.001');
  expect(machine).toMatchObject({
    budgetMs: 0.001,
    runsOverBudget: 1,
    enemiesAtBudget: { high: expect.closeTo(5000, -3) },
  });
});

test('the report says when runs died in the crowd that was there at the start', () => {
  const { notes } = reportOf('--minute 10 --intervals 60 --skill novice --minutes 0.2 --seeds 2');
  expect(notes).toEqual([expect.stringContaining('say nothing about the spawn rate')]);
});

// Windows cannot send a process a signal that it can handle.
test.skipIf(IS_WINDOWS).each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s keeps the runs that have finished, even if npm passes the signal on too', async (signal, status) => {
  const file = join(scratchFolder(), 'stopped.html');
  const flags = '--intervals 0.002 --seeds 1000 --skin 0,1,2,3,4,5,6,7,8,9 --format json'.split(' ');
  const child = spawn(process.execPath, [CLI, 'stress', ...flags, '--html', file]);
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  // Two signals that are sent at the same moment would arrive as one.
  child.stderr.on(
    'data',
    (chunk) => /^[1-9]/.test(chunk) && child.kill(signal) && setTimeout(() => child.kill(signal), 2),
  );
  expect((await once(child, 'close'))[0]).toBe(status);
  const { complete, runs, notes } = JSON.parse(stdout);
  expect([complete, runs.length > 0 && runs.length < 10_000]).toEqual([false, true]);
  expect(notes[0]).toContain('that had finished');
  expect(readFileSync(file, 'utf8')).toContain('that had finished');
});

test.skipIf(IS_WINDOWS)(
  'a second signal ends a command that is waiting for a reader of its FIFO',
  async () => {
    const fifo = join(scratchFolder(), 'fifo');
    spawnSync('mkfifo', [fifo]);
    const child = spawn(process.execPath, [CLI, 'stress', '--minutes', '0.01', '--html', fifo]);
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child.stdout, 'data');
    // The command ignores signals that come soon after the first, and gives no sign of when that ends.
    const timer = setInterval(() => child.kill('SIGTERM'), 100);
    expect(await once(child, 'exit').finally(() => clearInterval(timer))).toEqual([null, 'SIGTERM']);
  },
);

test.each([
  [['--intervals', '0.1,0'], 'from 0.000001 to 60'],
  [['--intervals', ''], 'needs a value'],
  [['--seeds', '0'], 'from 1 to 1000'],
  [['--minutes', 'long'], 'from 0.01 to 600'],
  [['--enemies', '3e7'], 'from 0 to 16777216'],
  [['--format', 'xml'], 'table, json, csv'],
  [['--enemies', '2,500'], 'no commas within a number'],
  [['--schedule', '1:00=1,0:30=1'], 'in order of time'],
  [['--cards', 'strike,sword'], 'an order of preference'],
  [['--pilot', 'human'], 'bot, still'],
  [['--scene', 'minuet=10'], 'no parameter "minuet"'],
  [['--scene', 'game=bit'], 'Allowed: lab'],
  [['--find', '--intervals', '0.1'], 'chooses the spawn rates itself'],
  [['--find', '--skill', 'novice,expert'], 'only one value to --skill'],
  [['--card-values', '--invulnerable'], 'no run would die'],
  [['--card-values', '--strike', '30'], 'no room for one more'],
  [['--seeds', '1000', '--skin', '0,1,2,3,4,5,6,7,8,9,10'], 'may have 50,000'],
  [['--html', 'no/such/folder.html'], 'no such folder'],
])('%j is refused before any run', (args, allowed) => {
  const { status, stdout, stderr } = stress(...args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(allowed);
  expect(stderr).not.toMatch(/ of \d+ runs/);
});
