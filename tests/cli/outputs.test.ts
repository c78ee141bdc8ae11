/** Every command writes its outputs whole or fails, and checks their paths before the work. */

import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { CLI, IS_WINDOWS, ROOT, scratchFolder } from '../support/processes.ts';

const REPLAY = join(ROOT, 'tests/fixtures/replay-v1.json');
const STRESS = 'cli stress --intervals 1 --minutes 0.01 --seeds 40 --jobs 1 --format csv';
const WHOLE_PAGE = /^<!doctype html>.*<\/html>\s*$/is;

let folder = '';
const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), 'utf8');
const rowsIn = (csv) => csv.trim().split('\n').length - 1;

beforeEach(() => {
  folder = scratchFolder();
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Runs a line of shell in the test's folder. In that line, `cli` is the command. */
function shell(line, nodeFlags = '') {
  const env = { ...process.env, NODE: process.execPath, CLI, CHROMIUM_PATH: 'no-browser' };
  const script = `cli() { "$NODE" ${nodeFlags} "$CLI" "$@"; }; ${line}`;
  return spawnSync('sh', ['-c', script], { cwd: folder, env, encoding: 'utf8' });
}

describe.skipIf(IS_WINDOWS)('in a POSIX shell (Windows has no ulimit, FIFO or unprivileged link)', () => {
  // Under `ulimit -f`, as on a disk that is nearly full, a write takes the bytes that fit and the next write fails.
  test.each([STRESS, 'cli verify run.json', 'cli --help', 'cli stress --help', 'cli --version'])(
    '`%s` fails when only a part of its stdout fits',
    (command) => {
      copyFileSync(REPLAY, at('run.json'));
      // Shells differ in the size of a block, so the file is filled to the limit and then loses three bytes.
      shell('ulimit -f 1; trap "" XFSZ; cat run.json > out');
      writeFileSync(at('out'), read('out').slice(3));
      const { status, stderr } = shell(`ulimit -f 1; ${command} >> out`);
      expect([status, stderr]).toEqual([
        1,
        expect.stringMatching(/error: the output to stdout is incomplete: .*\n$/),
      ]);
    },
  );

  test('a report that does not fit leaves the earlier report, no other file, and all of stdout', () => {
    writeFileSync(at('report.html'), 'earlier');
    const { status, stdout, stderr } = shell(`ulimit -f 1; ${STRESS} --html report.html`);
    expect(stderr).toContain('error: "report.html" could not be written: the file would be larger');
    expect([status, rowsIn(stdout), read('report.html')]).toEqual([1, 40, 'earlier']);
    expect(readdirSync(folder)).toEqual(['report.html']);
  });

  test('a stdout that fails does not lose the report, and two failures are both named', () => {
    expect(shell(`${STRESS} --html report.html 1< /dev/null`).status).toBe(1);
    expect(read('report.html')).toMatch(WHOLE_PAGE);
    expect(shell(`ulimit -f 1; ${STRESS} --html report.html > out`).stderr).toMatch(
      /error: the output to stdout is incomplete.*\nerror: "report.html" could not be written/,
    );
  });

  test('a stderr that fails loses nothing', () => {
    const { status, stdout } = shell(`${STRESS} --html report.html 2< /dev/null`);
    expect([status, rowsIn(stdout), read('report.html')]).toEqual([0, 40, expect.stringMatching(WHOLE_PAGE)]);
  });

  test('a reader that closes the pipe is not an error', () => {
    const { stderr } = shell(`{ ${STRESS} --html report.html; echo $? > status; } | true`);
    expect([read('status'), stderr.includes('error')]).toEqual(['0\n', false]);
    expect(read('report.html')).toMatch(WHOLE_PAGE);
  });

  test('a report is written through a link, even a dangling link, and keeps its mode', () => {
    mkdirSync(at('reports'));
    symlinkSync('reports/new.html', at('latest.html'));
    expect(shell(`${STRESS} --html latest.html`).status).toBe(0);
    writeFileSync(at('reports/new.html'), 'earlier');
    chmodSync(at('reports/new.html'), 0o660);
    expect(shell(`umask 077; ${STRESS} --html latest.html`).status).toBe(0);
    expect(read('reports/new.html')).toMatch(WHOLE_PAGE);
    expect(statSync(at('reports/new.html')).mode & 0o777).toBe(0o660);
    expect([lstatSync(at('latest.html')).isSymbolicLink(), readdirSync(at('reports'))]).toEqual([
      true,
      ['new.html'],
    ]);
  });

  test('a FIFO, an open descriptor and stdout itself are written to, and not replaced', () => {
    execFileSync('mkfifo', [at('fifo')]);
    shell(`cat fifo > copy.html & ${STRESS} --html fifo; wait`);
    expect([read('copy.html'), statSync(at('fifo')).isFIFO()]).toEqual([
      expect.stringMatching(WHOLE_PAGE),
      true,
    ]);

    writeFileSync(at('open.html'), '');
    const { ino } = statSync(at('open.html'));
    shell(`${STRESS} --html /dev/fd/3 3> open.html`);
    expect([read('open.html'), statSync(at('open.html')).ino]).toEqual([
      expect.stringMatching(WHOLE_PAGE),
      ino,
    ]);

    const [csv, page] = shell(`${STRESS} --html /dev/stdout | cat`).stdout.split(/(?=<!doctype)/i);
    expect([rowsIn(csv), page]).toEqual([40, expect.stringMatching(WHOLE_PAGE)]);
  });

  test.each([
    ['profile link.json --trace run.json', 'already uses that file'],
    ['profile run.json --trace link.json', 'already uses that file'],
    ['profile run.json --trace hard.json', 'already uses that file'],
    ['profile run.json --trace here/run.json', 'already uses that file'],
    ['profile run.json --trace assets/../../run.json', 'already uses that file'],
    ['profile --html new.html --trace here/new.html', 'already uses that file'],
    ['profile --html new.html --trace dangling.html', 'already uses that file'],
    ['profile --against site --html site/index.html', 'it is inside site, which this command reads'],
    ['profile --against site --html assets/new.html', 'it is inside site, which this command reads'],
    ['profile --against site --html run.json', 'already uses that file'],
    ['profile run.json >> link.json', 'stdout is redirected to a file that this command reads'],
    ['verify run.json >> hard.json', 'stdout is redirected to a file that this command reads'],
    ['stress --html out > out', 'stdout is redirected to that file'],
    ['stress --html /dev/stdout > out', 'stdout is redirected to that file'],
    ['stress --html lost.html', 'there is no such folder'],
    ['stress --html run.json/new.html', 'there is no such folder'],
    ['stress --html loop.html', 'its symbolic links form a loop'],
    ['stress --html here', 'it is a folder'],
    ['stress --html new/', 'it is a folder'],
    [`stress --html ${'n'.repeat(300)}`, 'the name is too long'],
  ])('`%s` is refused before the work', (command, cause) => {
    copyFileSync(REPLAY, at('run.json'));
    linkSync(at('run.json'), at('hard.json'));
    mkdirSync(at('site/assets'), { recursive: true });
    for (const name of ['site/index.html', 'site/assets/timedemo-page-1.js', 'out'])
      writeFileSync(at(name), '');
    const links = {
      'link.json': 'run.json',
      here: '.',
      assets: 'site/assets',
      'site/linked.json': '../run.json',
      'dangling.html': 'new.html',
      'lost.html': 'nowhere/new.html',
      'loop.html': 'loop.html',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, at(name));
    const names = readdirSync(folder);

    const { status, stderr } = shell(`cli ${command}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^error: .*${cause}\\.\n$`))]);
    expect([read('run.json'), readdirSync(folder)]).toEqual([readFileSync(REPLAY, 'utf8'), names]);
  });

  test('a disk with no room at all is found before the work', () => {
    const { status, stderr } = shell(`ulimit -f 0; ${STRESS} --html report.html`);
    expect([status, readdirSync(folder)]).toEqual([1, []]);
    expect(stderr).toMatch(/^error: --html cannot write "report.html"/);
  });

  test.each([
    ['folder', 0o555, 0o666],
    ['file', 0o777, 0o444],
  ])('a read-only %s is found before the work', (_, folderMode, fileMode) => {
    // Permissions do not stop root, so root becomes the user "nobody" once the command has been loaded.
    const dropRoot = `const { stdout } = process;
      Object.defineProperty(process, 'stdout', { get: () => (process.getuid() || process.setuid('nobody'), stdout) });`;
    writeFileSync(at('drop-root.cjs'), dropRoot);
    writeFileSync(at('report.html'), 'earlier');
    chmodSync(at('report.html'), fileMode);
    chmodSync(folder, folderMode);
    const { status, stderr } = shell(`${STRESS} --html report.html`, '--require ./drop-root.cjs');
    chmodSync(folder, 0o700);
    expect([status, stderr]).toEqual([
      1,
      'error: --html cannot write "report.html": you may not write there.\n',
    ]);
  });

  test('the leaderboard may not be kept inside the site that is served', () => {
    symlinkSync(join(ROOT, 'dist'), at('site'));
    const { status, stderr } = shell('cli --port 0 --data site/scores');
    expect([status, stderr]).toEqual([1, expect.stringContaining('it is inside the built site')]);
  });
});
