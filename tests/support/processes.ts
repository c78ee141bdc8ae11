/** Runs the project's commands as a user would, on POSIX and on Windows. */

import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist-cli/crypt-shuffle.js');
export const IS_WINDOWS = process.platform === 'win32';

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'crypt-shuffle-'));
}

/**
 * The arguments for `spawn` or `execFile`. On Windows, npm and the commands that it installs are .cmd files,
 * which only a shell can run, and Node quotes nothing for a shell.
 */
export function commandLine(command, args, options = {}, isWindows = IS_WINDOWS) {
  if (!isWindows || command.endsWith('.exe')) return [command, args, options];
  const quote = (word) => (/^[\w.:=\\/@+-]+$/.test(word) ? word : `"${word}"`);
  return [[command, ...args].map(quote).join(' '), [], { ...options, shell: true }];
}

/** The variables that put the user's data folder under `home`, and where that folder then is. */
export function dataHome(home, platform = process.platform) {
  if (platform === 'win32') return { env: { LOCALAPPDATA: home }, folder: join(home, 'crypt-shuffle/Data') };
  if (platform === 'darwin')
    return { env: { HOME: home }, folder: join(home, 'Library/Application Support/crypt-shuffle') };
  return { env: { XDG_DATA_HOME: home }, folder: join(home, 'crypt-shuffle') };
}

/** Ends a child and whatever it started, such as the server under npm. */
function stopTree(child, signal) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  else process.kill(-child.pid, signal);
}

/**
 * Starts a server and resolves once it has printed its address. `output()` is all that it has printed, and
 * `ended` resolves to its signal or exit code.
 */
export function startServer(command, args, options = {}) {
  // On POSIX, `detached` makes a process group that can be signalled whole. On Windows it would open a
  // console.
  const child = spawn(
    ...commandLine(command, args, { ...options, detached: !IS_WINDOWS, stdio: ['ignore', 'pipe', 'pipe'] }),
  );
  let isStopped = false;
  const stop = (signal = 'SIGTERM') => {
    if (!isStopped) stopTree(child, signal);
    isStopped = true;
  };
  const ended = new Promise((resolve) => child.on('exit', (code, signal) => resolve(signal ?? code)));
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`The server ended before it printed an address:\n${output}`)));
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const [url] = /http:\/\/\S+:\d+\//.exec(output) ?? [];
      if (url) resolve({ url, stop, ended, output: () => output });
    });
  });
}
