/** What `profile` refuses before it starts a browser. tests/e2e/profile-command.spec.ts has what it measures. */

import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLI, ROOT, scratchFolder } from '../support/processes.ts';

const REPLAY = join(ROOT, 'tests/fixtures/replay-v1.json');
const REPORT = join(ROOT, 'tests/fixtures/profile-report-v1.json');
const scratch = scratchFolder();
mkdirSync(join(scratch, 'old/assets'), { recursive: true });
writeFileSync(join(scratch, 'old/index.html'), '');
writeFileSync(join(scratch, 'notes.json'), '{}');
afterAll(() => rmSync(scratch, { recursive: true }));

test.each([
  [['enemis=5'], 'The lab has no parameter "enemis". Did you mean "enemies"?'],
  [['foes=5'], 'The lab has no parameter "foes". Allowed: game, seed, enemies,'],
  [['enemies=many'], '"enemies" cannot be "many". Allowed: a whole number from 0 to'],
  [['game=pong'], '"game" cannot be "pong". Allowed: lab, crypt,'],
  [
    ['game=bit', '--vs', 'cull=0'],
    'game=bit has no parameter "cull". Allowed: game, seed, hide, pixelRatio.',
  ],
  [[REPLAY, '--vs', 'seed=a'], 'A replay has no parameter "seed". Allowed: hide, pixelRatio, cull.'],
  [[REPLAY, '--from', '9:00'], '--from is 9:00, and .* ends at 3:12.'],
  [['run.json'], 'run.json: There is no such file.'],
  [['notes.json'], 'notes.json: .*not a crypt-shuffle-replay file'],
  [['--frames', '0'], "'--frames <count>' .* Allowed: all, or a whole number from 1 to 10000."],
  [['--from', '1:75'], "'--from <time>' .* Allowed: seconds, or minutes and seconds"],
  [['--size', '1280'], "'--size <WxH>' .* Allowed: a width and a height"],
  [['--max-slowdown', '5'], '--max-slowdown needs a side B'],
  [['--budget', '16', '--frames', '2'], '--budget judges the p95, which needs 20 frames'],
  [['--html', 'no/report.html'], '--html cannot write "no/report.html": there is no such folder.'],
  [[REPLAY, '--trace', REPLAY], '--trace cannot write .*: this command already uses that file.'],
  [['--against', 'nowhere'], 'there is no built site in nowhere'],
  [['--against', 'old'], 'the build in old is from before "crypt-shuffle profile"'],
  [['at=0:20', '--from', '1'], 'at=0:20 and --from both say where to begin'],
  [['minute=5&at=0:20'], 'at=0:20 is before the scene’s start at 5:00'],
  [['--vs', 'timeScale=2'], '"timeScale" does not change what a timedemo draws'],
  [['--vs', 'at=0:20'], '"at" does not change'],
  [
    [join(ROOT, 'tests/fixtures/horde-scene-replay-v1.json'), '--from', '1:01'],
    'counted from its start, which is 1:00',
  ],
  [['--scale', 'enemies=5'], 'Allowed: a name and from 2 to 12 different values'],
  [['--scale', 'enemis=5,6'], 'no parameter "enemis"'],
  [['--scale', 'size=20x20,big'], '"size" cannot be "big"'],
  [['--scale', 'enemies=5,6', '--vs', 'cull=0'], 'A scale cannot have a side B'],
  [['--max-picture-change', '1'], '--max-picture-change needs a side B'],
  [['--host', '127.0.0.1'], '--host needs --device'],
  [['--device', '--headed'], '--headed has no effect with --device'],
  [[REPORT, '--frames', '5'], '--frames has no effect on a saved report'],
  [[REPORT, '--against', join(ROOT, 'dist')], '--against must be a saved report too'],
  [[REPORT, '--against', REPORT, '--max-picture-change', '1'], 'a saved report holds none'],
  [['enemies=5', '--against', REPORT, '--max-slowdown', '5'], 'a slowdown of this build would pass'],
  [['--against', REPORT], 'Give the scene too. Its command was: crypt-shuffle profile'],
  [['--against', REPLAY], 'This is not a whole report of'],
  [[], 'there is no browser at "no-browser". Install Chrome, Chromium, Edge or Firefox'],
])('%j is refused by name', (args, cause) => {
  const options = { cwd: scratch, encoding: 'utf8', env: { ...process.env, CHROMIUM_PATH: 'no-browser' } };
  expect(spawnSync(process.execPath, [CLI, 'profile', ...args], options)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^error: .*${cause}`)),
  });
});

test('saved reports are shown and compared with no browser, and their text stays text', () => {
  const saved = JSON.parse(readFileSync(REPORT, 'utf8'));
  const slow = JSON.parse(JSON.stringify(saved), (key, value) =>
    /^(mean|low|high)$/.test(key) && value > 0 ? 3 * value : value,
  );
  // Windows PowerShell saves redirected output as UTF-16.
  writeFileSync(
    join(scratch, 'phone.json'),
    `\ufeff${JSON.stringify({ ...slow, renderer: '<img src=x>' })}`,
    'utf16le',
  );
  const run = (...args) =>
    spawnSync(process.execPath, [CLI, 'profile', ...args], {
      cwd: scratch,
      encoding: 'utf8',
      env: { ...process.env, CHROMIUM_PATH: 'no-browser' },
    });
  expect(JSON.parse(run(REPORT, '--format', 'json').stdout)).toMatchObject(saved);
  expect(run(REPORT, '--against', 'phone.json', '--max-slowdown', '50', '--html', 'both.html')).toMatchObject(
    {
      status: 2,
      stdout: expect.stringMatching(/^B is slower: it takes 200% more time.* They differ in renderer\./),
    },
  );
  const page = readFileSync(join(scratch, 'both.html'), 'utf8');
  expect([page.includes('&lt;img src=x&gt;'), page.includes('<img src=x')]).toEqual([true, false]);
});
