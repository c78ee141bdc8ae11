/** Running the project's commands as a user would. */

import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist-cli/crypt-shuffle.js');

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'crypt-shuffle-'));
}

/** Starts a server and resolves once it has printed its address. */
export function startServer(command, args, options = {}) {
  // In a process group of its own, so that stopping npm also stops the server under it.
  const child = spawn(command, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let isStopped = false;
  const stop = (signal = 'SIGTERM') => {
    if (!isStopped) process.kill(-child.pid, signal);
    isStopped = true;
  };
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`The server ended before it printed an address:\n${output}`)));
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const [url] = /http:\/\/\S+:\d+\//.exec(output) ?? [];
      if (url) resolve({ url, stop });
    });
  });
}
