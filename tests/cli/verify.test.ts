import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { PINNED } from '../support/pinned-run.ts';
import { CLI, ROOT, scratchFolder } from '../support/processes.ts';

const TEXT = readFileSync(join(ROOT, 'tests/fixtures/replay-v1.json'), 'utf8');
const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

function verify(contents) {
  const file = join(scratch, contents === null ? 'missing.json' : 'replay.json');
  if (contents !== null) writeFileSync(file, contents);
  return spawnSync(process.execPath, [CLI, 'verify', file], { encoding: 'utf8' });
}

test('a sound replay prints its result', () => {
  expect(verify(TEXT)).toMatchObject({
    status: 0,
    stdout: `verified: a finished run\nseed: "pinned"\nend: tick 11576 (3:12)\nlevel: 7\nkills: 287\nhash: ${PINNED.end.hash}\n`,
  });
});

test('an altered replay prints where it diverges', () => {
  const { status, stdout } = verify(TEXT.replace(JSON.parse(TEXT).tape.hashes[2], '0'.repeat(16)));
  expect(status).toBe(2);
  expect(stdout).toContain('diverged: after tick 600 (0:10), and by tick 900 (0:15)');
});

test.each([
  ['no such file', null],
  ['cut short', TEXT.slice(0, 900)],
  ['not a crypt-shuffle-replay file', '{}'],
  ['newer version', TEXT.replace('"version":1', '"version":9')],
  ['The limit is 16 MB', 'x'.repeat(16_000_001)],
])('a bad file is refused with "%s"', (cause, contents) => {
  expect(verify(contents)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^error: .*${cause}.*\\n$`)),
  });
});

test.each([
  ['typerogue', 'difficulty: hard\nfloor: 3\nwon: true'],
  ['bit', 'sector: 20\nwon: true'],
  ['grimoire', 'a finished run'],
])('a %s replay is played by the rules of its game', (game, lines) => {
  const text = readFileSync(join(ROOT, `tests/fixtures/${game}-replay-v1.json`));
  expect(verify(text)).toMatchObject({ status: 0, stdout: expect.stringContaining(lines) });
});
