import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, ROOT, scratchFolder } from '../support/processes.ts';

/** Paths of fixtures are given from the project's root. */
function stress(flags, ...more) {
  const words = [CLI, 'stress', ...flags.split(' '), ...more];
  return spawnSync(process.execPath, words, { encoding: 'utf8', cwd: ROOT, maxBuffer: 2 ** 28 });
}

function reportOf(flags, ...more) {
  const { stdout, stderr, status } = stress(flags, ...more, '--format', 'json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const RUSH = '--intervals 0.01 --minutes 0.5';
const hashesOf = ({ runs }) => runs.map(({ hash }) => hash);

test('a comparison plays the same runs on any number of threads, and its command plays them again', () => {
  const report = reportOf(`${RUSH} --vs crawler.speed=68 --jobs 1`);
  expect(report.comparison).toMatchObject({ verdict: 'harder', pairs: 16 });
  const again = reportOf(
    report.command.replace('crypt-shuffle stress ', '').replaceAll("'", ''),
    '--jobs',
    '3',
  );
  expect([again.comparison, hashesOf(again)]).toEqual([report.comparison, hashesOf(report)]);
});

test('a bare comparison is played by a bot that dies, and leads with its answer', () => {
  const { stdout, status } = stress('--vs crawler.speed=200 --max-change 10');
  expect(status).toBe(2);
  expect(stdout).toMatch(/^The game is harder with crawler.speed 200\..*\nNo scene was given/);
  expect(stdout).toMatch(
    /\nPlayed by build \d[\w.]+\+[\da-f]{8}, under the rules crypt \d+, scenes \d+\.\n$/,
  );
  expect(stdout).not.toContain('tick p50');
});

test('the released report is unchanged in this build', () => {
  const { comparison, savedBuild, settings } = reportOf(
    '--against tests/fixtures/stress-v1.json --max-change 0',
  );
  expect([comparison.verdict, comparison.changes.length, savedBuild]).toEqual(['unchanged', 2, null]);
  expect(settings).toMatchObject({
    intervals: ['ramp', 0.02],
    seeds: 2,
    minutes: 1,
    enemies: 30,
    layout: 'spread',
  });
});

test('a gate on a saved report exits with 2 for a change, and with 1 without an interval', () => {
  const path = join(scratchFolder(), 'baseline.json');
  const baseline = reportOf(`${RUSH} --seeds 4`);
  const statusAgainst = (runs) => {
    const longer = runs.map((run) => ({ ...run, survivalSeconds: 2 * run.survivalSeconds }));
    writeFileSync(path, JSON.stringify({ ...baseline, runs: longer }));
    return stress('--max-change 10 --against', path).status;
  };
  expect([statusAgainst(baseline.runs), statusAgainst(baseline.runs.slice(0, 2))]).toEqual([2, 1]);
});

// The novice bot played this released replay, so that bot must repeat the run on the run's own seed.
test.each([
  ['from its start', '', 28.5, expect.stringContaining('seed=stress-15')],
  ['from a takeover', ' --from 0:20', 8.5, null],
])("the bots play a Horde replay's own scene %s", (_, from, seconds, link) => {
  const path = join(scratchFolder(), 'replay.html');
  const flags = `--replay tests/fixtures/horde-replay-v1.json --skill novice --seeds 2 --minutes 0.5${from}`;
  const { player, runs, answer } = reportOf(flags, '--html', path);
  expect(player).toMatchObject({ outcome: 'died', survivalSeconds: seconds });
  expect(runs[0]).toMatchObject({ outcome: 'died', survivalSeconds: seconds, level: player.level, link });
  expect(runs[1].kills).not.toBe(runs[0].kills);
  const page = readFileSync(path, 'utf8');
  expect(page.replace(/<\/?small>/g, '')).toContain(`<h1>${answer}</h1>`);
  expect(page.match(/<\/svg>the player</g)).toHaveLength(5);
  expect(page).not.toMatch(/NaN|undefined|\?null/);
});

test.each([
  ['--max-change 10', 'needs a side B'],
  ['--from 2:00', '--from needs --replay'],
  ['waves.csv', '"waves.csv" belongs to no flag'],
  ['--vs edited.csv', '--vs waves=FILE'],
  ['--vs brutes.hp=90', 'Did you mean "brute.hp"?'],
  ['--vs brute.hp=90,crawler.speed=75', 'Join the knobs of --vs with "&"'],
  ['--vs brute.hp=60,90', 'To compare several values, use --set'],
  ['--fit novice=8:00 --fit novice=9:00', 'names novice twice'],
  ['--against a.json --against b.json', 'only once'],
  ['--against tests/fixtures/stress-v1.json --waves docs/waves/night-watch.csv', 'The report has 0 tables'],
  ['--replay tests/fixtures/horde-replay-v1.json --from 9:00', 'ends at 0:28.5'],
  ['--vs skin=1 --find', 'cannot be used with'],
  ['--against tests/fixtures/stress-v1.json --seeds 9 --skin 1', 'Leave out --seeds, --skin'],
  ['--against tests/fixtures/replay-v1.json', 'replay-v1.json: This is not a report'],
  ['--replay tests/fixtures/replay-v1.json --intervals 0.1', 'Leave out --intervals'],
  ['--replay tests/fixtures/replay-v1.json --minutes 1', "before the player's 3:12"],
])('%s is refused before any run', (flags, reason) => {
  const { status, stdout, stderr } = stress(flags);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(reason);
});

test('a stopped report is refused as a baseline', () => {
  const path = join(scratchFolder(), 'stopped.json');
  writeFileSync(path, JSON.stringify({ ...reportOf(`${RUSH} --seeds 1`), complete: false }));
  expect(stress('--against', path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('stopped early'),
  });
});

test('two wave files are compared, and a report says which file is which', () => {
  const [gentle, harsh] = [1, 300].map((rate) => {
    const path = join(scratchFolder(), `${rate}.csv`);
    writeFileSync(path, `time,rate\n0,${rate}`);
    return path;
  });
  const { comparison } = reportOf('--minutes 0.5 --waves', gentle, '--vs', `waves=${harsh}`);
  expect(comparison.verdict).toBe('harder');
  const { groups } = reportOf('--minutes 0.1 --seeds 1 --waves', gentle, '--waves', harsh);
  expect(groups.map(({ label }) => label)).toEqual([gentle, harsh]);
});

test('a saved report guards an edited wave table, and says when it plays its own copy', () => {
  const [table, baseline, html] = ['waves.csv', 'baseline.json', 'report.html'].map((name) =>
    join(scratchFolder(), name),
  );
  writeFileSync(table, 'time,rate\n0,100');
  writeFileSync(baseline, JSON.stringify(reportOf('--minutes 1 --seeds 6 --waves', table)));
  const gate = (...more) => stress('--max-change 10 --against', baseline, ...more);
  expect(gate('--waves', table)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('is unchanged'),
  });
  writeFileSync(table, 'time,rate,enemy,speed\n0,100,crawler,300');
  expect(gate('--waves', table, '--html', html)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('is harder'),
  });
  expect(readFileSync(html, 'utf8')).toMatch(/Gate failed:<\/b> at .*, and 10% is allowed/);
  expect(gate().stdout).toContain('To test an edited table, add --waves');
});

test('a repeated --vs changes every knob that it names', () => {
  const { vs } = reportOf(`${RUSH} --vs brute.hp=90 --vs skin=1 --max-change 1000% --seeds 3`);
  expect(vs).toBe('brute.hp=90&skin=1');
});

test('a bare --set plays whole games, and a table that starts too late gets a note', () => {
  const { groups } = reportOf('--set crawler.speed=150,200 --seeds 1');
  expect(groups.map(({ knobs }) => [knobs.spawnInterval, knobs.skill])).toEqual(
    Array(2).fill(['ramp', 'regular']),
  );
  const late = join(scratchFolder(), 'late.csv');
  writeFileSync(late, 'time,rate\n9:00,1');
  expect(reportOf('--minutes 0.1 --seeds 1 --waves', late).notes).toEqual([
    expect.stringContaining('no enemy spawned'),
  ]);
});

test('a lazy pilot is played once beside the skills, and is compared with them', () => {
  const { groups, effects } = reportOf(`${RUSH} --seeds 2 --skill novice,master --pilot bot,straight`);
  expect(groups.map(({ label }) => label)).toEqual(['skill novice', 'skill master', 'pilot straight']);
  expect(effects.map(({ factor }) => factor)).toEqual(['the player']);
});

test.each(['--pilot straight --skill novice', '--pilot straight --vs skill=master'])(
  '%s is refused, because the skill would have no effect',
  (flags) => expect(stress(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining('no effect') }),
);

test("a replay's command names the bot that was asked for", () => {
  const flags = '--skill expert --seeds 1 --replay tests/fixtures/horde-replay-v1.json';
  expect(reportOf(flags).command).toBe(`crypt-shuffle stress ${flags}`);
});

test('an oversized report is refused by its size alone', () => {
  const path = join(scratchFolder(), 'huge.json');
  writeFileSync(path, '');
  truncateSync(path, 301e6);
  expect(stress('--against', path)).toMatchObject({ status: 1, stderr: expect.stringContaining('300 MB') });
});
