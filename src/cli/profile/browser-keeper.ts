/**
 * A small process that runs a browser for the command. When the command ends, even by SIGKILL, its channel to
 * this process closes. This process then kills the browser and deletes the browser's temporary folder.
 * Its arguments are the folder, the browser and the browser's own arguments.
 */

import { spawn, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const IS_WINDOWS = process.platform === 'win32';

const [folder, program, ...args] = process.argv.slice(2);
// The browser leads a process group of its own, so that one signal reaches all its processes.
const browser = spawn(program, args, {
  detached: !IS_WINDOWS,
  stdio: ['ignore', 'ignore', 'inherit'],
  env: { ...process.env, TMPDIR: folder },
});

browser.once('error', ({ message }) => {
  console.error(message);
  end();
});
browser.once('exit', end);
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, killBrowser);
if (!process.connected) killBrowser();

function killBrowser(): void {
  if (browser.pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(browser.pid), '/T', '/F']);
    else process.kill(-browser.pid, 'SIGKILL');
  } catch {
    // The group has already gone.
  }
}

function end(): never {
  killBrowser();
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  process.exit();
}
