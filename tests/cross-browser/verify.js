// Plays a browser's replay again in Node, through the built command.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist-cli/crypt-shuffle.js', import.meta.url));

export function hashInNode(replay) {
  const folder = mkdtempSync(join(tmpdir(), 'crypt-shuffle-'));
  try {
    const file = join(folder, 'replay.json');
    writeFileSync(file, replay);
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, 'verify', file], {
      encoding: 'utf8',
    });
    assert.equal(status, 0, `Node does not verify the replay:\n${stdout}${stderr}`);
    return /^hash: (\w+)$/m.exec(stdout)[1];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
