/** The ways in which people get the game, each from a copy of the project with nothing installed. */

import { execFile } from 'node:child_process';
import { cpSync, existsSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../e2e/find-browser.js';
import { commandLine, IS_WINDOWS, ROOT, scratchFolder, startServer } from '../support/processes.ts';
import { expectLibraryWorks } from './library-user.ts';

const scratch = scratchFolder();
const origin = join(scratch, 'origin');
/** The environment, without the variables in which the outer npm describes its own project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix|NODE_ENV)/.test(name),
  ),
);
env.npm_config_prefer_offline = 'true';

async function sh(cwd, command, ...args) {
  return (await promisify(execFile)(...commandLine(command, args, { cwd, env }))).stdout;
}

async function clone(name) {
  await sh(scratch, 'git', 'clone', origin, name);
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
  await sh(scratch, 'npm', 'install', '--global', '--prefix', prefix, ...source);
  const command = join(prefix, IS_WINDOWS ? 'crypt-shuffle.cmd' : 'bin/crypt-shuffle');
  await expectServesGame(scratch, command);
  return command;
}

beforeAll(async () => {
  const files = (await sh(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard'))
    .trim()
    .split('\n');
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(origin, file));
  }
  await sh(origin, 'git', 'init');
  await sh(origin, 'git', 'add', '.');
  await sh(
    origin,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'Copy',
  );
});
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }), 60_000);

test('a clone with core.autocrlf, as is usual on Windows, has the same bytes as any other', async () => {
  await sh(scratch, 'git', 'clone', '--config', 'core.autocrlf=true', origin, 'autocrlf');
  const files = (await sh(join(scratch, 'autocrlf'), 'git', 'ls-files', '--eol')).split('\n');
  expect(files).toContainEqual(expect.stringMatching(/w\/lf.*package\.json/));
  expect(files.filter((line) => /w\/(crlf|mixed)/.test(line))).toEqual([]);
});

test.concurrent('npm start in a fresh clone serves the game', async () => {
  await expectServesGame(await clone('started'), 'npm', 'start', '--');
});

test.concurrent('the tarball of a fresh clone is sound, and installs the library and the command', async () => {
  const folder = await clone('packed');
  const [{ filename }] = JSON.parse(await sh(folder, 'npm', 'pack', '--json'));
  const tarball = join(folder, filename);
  await sh(ROOT, 'npx', 'publint', 'run', tarball, '--strict');
  await sh(ROOT, 'npx', 'attw', tarball);
  await expectLibraryWorks(sh, join(scratch, 'game-from-tarball'), tarball);
  const command = await expectInstalls('from-tarball', tarball);
  const installed = readdirSync(join(scratch, 'from-tarball'), { recursive: true });
  const sizes = installed.map((path) => lstatSync(join(scratch, 'from-tarball', path)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(40e6);
  const flags = [
    '--frames',
    '2',
    '--rounds',
    '1',
    '--size',
    '160x90',
    '--format',
    'json',
    '--browser',
    findBrowser(),
  ];
  expect(JSON.parse(await sh(scratch, command, 'profile', ...flags))).toMatchObject({
    frames: 2,
    drawCalls: 6,
  });
});

test.concurrent('a git URL installs the command', async () => {
  await expectInstalls('from-git', '--install-links', `git+${pathToFileURL(origin)}`);
});

test.concurrent('a git URL installs the library', async () => {
  await expectLibraryWorks(sh, join(scratch, 'game-from-git'), `git+${pathToFileURL(origin)}`);
});
