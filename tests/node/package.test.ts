/** The ways in which people get the game, each from a copy of the project with nothing installed. */

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, scratchFolder, startServer } from '../support/processes.ts';

const scratch = scratchFolder();
const origin = join(scratch, 'origin');
/** Without what the outer `npm test` says about its own project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix|NODE_ENV)/.test(name),
  ),
);
env.npm_config_prefer_offline = 'true';

function sh(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function clone(name) {
  sh(scratch, 'git', 'clone', origin, name);
  return join(scratch, name);
}

async function expectServesGame(cwd, command, ...args) {
  const server = await startServer(command, [...args, '--port', '0'], { cwd, env });
  try {
    const page = await (await fetch(server.url)).text();
    const [script] = /assets\/[\w-]+\.js/.exec(page);
    expect(page).toContain('<title>Crypt Shuffle</title>');
    expect((await fetch(server.url + script)).status).toBe(200);
  } finally {
    server.stop();
  }
}

async function expectInstalls(name, ...source) {
  const prefix = join(scratch, name);
  sh(scratch, 'npm', 'install', '--global', '--prefix', prefix, ...source);
  await expectServesGame(scratch, join(prefix, 'bin/crypt-shuffle'));
}

beforeAll(() => {
  const files = sh(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(origin, file));
  }
  sh(origin, 'git', 'init');
  sh(origin, 'git', 'add', '.');
  sh(origin, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy');
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }), 60_000);

test('npm start in a fresh clone serves the game', async () => {
  await expectServesGame(clone('started'), 'npm', 'start', '--');
});

test('the tarball of a fresh clone installs the command', async () => {
  const folder = clone('packed');
  const [{ filename }] = JSON.parse(sh(folder, 'npm', 'pack', '--json'));
  await expectInstalls('from-tarball', join(folder, filename));
});

test('a git URL installs the command', async () => {
  await expectInstalls('from-git', '--install-links', `git+${pathToFileURL(origin)}`);
});
