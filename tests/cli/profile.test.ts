/** What `profile` refuses before it starts a browser. tests/e2e/profile-command.spec.ts has what it measures. */

import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLI, ROOT, scratchFolder } from '../support/processes.ts';

const REPLAY = join(ROOT, 'tests/fixtures/replay-v1.json');
const scratch = scratchFolder();
mkdirSync(join(scratch, 'old/assets'), { recursive: true });
writeFileSync(join(scratch, 'old/index.html'), '');
writeFileSync(join(scratch, 'notes.json'), '{}');
afterAll(() => rmSync(scratch, { recursive: true }));

test.each([
  [['enemis=5'], 'The lab has no parameter "enemis". Allowed: game, seed, enemies,'],
  [['enemies=many'], '"enemies" cannot be "many". Allowed: a whole number from 0 to'],
  [['game=pong'], '"game" cannot be "pong". Allowed: lab, crypt,'],
  [
    ['game=bit', '--vs', 'cull=0'],
    'game=bit has no parameter "cull". Allowed: game, seed, hide, pixelRatio.',
  ],
  [[REPLAY, '--vs', 'seed=a'], 'A replay has no parameter "seed". Allowed: hide, pixelRatio.'],
  [[REPLAY, '--from', '9:00'], '--from is 9:00, and .* ends at 3:12.'],
  [['run.json'], 'run.json: There is no such file.'],
  [['notes.json'], 'notes.json: .*not a crypt-shuffle-replay file'],
  [['--frames', '0'], "'--frames <count>' .* Allowed: a whole number from 1 to 10000."],
  [['--from', '1:75'], "'--from <time>' .* Allowed: seconds, or minutes and seconds"],
  [['--size', '1280'], "'--size <WxH>' .* Allowed: a width and a height"],
  [['--max-slowdown', '5'], '--max-slowdown needs a side B'],
  [['--budget', '16', '--frames', '2'], '--budget judges the p95, which needs 20 frames'],
  [['--html', 'no/report.html'], '--html cannot write "no/report.html": there is no such folder.'],
  [[REPLAY, '--trace', REPLAY], '--trace cannot write .*: this command already uses that file.'],
  [['--against', 'nowhere'], 'there is no built site in nowhere'],
  [['--against', 'old'], 'the build in old is from before "crypt-shuffle profile"'],
  [[], 'there is no browser at "no-browser". Install Chrome, Chromium, Edge or Firefox'],
])('%j is refused by name', (args, cause) => {
  const options = { cwd: scratch, encoding: 'utf8', env: { ...process.env, CHROMIUM_PATH: 'no-browser' } };
  expect(spawnSync(process.execPath, [CLI, 'profile', ...args], options)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^error: .*${cause}`)),
  });
});
