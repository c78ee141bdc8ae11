/** Starts one browser on one address, with a new profile. No driver is involved: the page reports by itself. */

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Launcher } from 'chrome-launcher';
import { BROWSER_KEEPER } from '../site-folder.ts';
import { FIREFOX_PREFERENCES, isFirefox, RENDERER_FLAGS } from './installed-browser.js';

export interface Launch {
  readonly path: string;
  readonly renderer: keyof typeof RENDERER_FLAGS;
  readonly headed: boolean;
}

export interface BrowserProcess {
  /** Resolves to the end of the browser's stderr, once the browser has gone. */
  readonly ending: Promise<string>;
  close(): Promise<unknown>;
}

const KEPT_STDERR_CHARACTERS = 600;

export function startBrowser(launch: Launch, url: string): BrowserProcess {
  const folder = mkdtempSync(join(tmpdir(), 'crypt-shuffle-'));
  const args = isFirefox(launch.path) ? setUpFirefox(launch, folder) : chromiumArguments(launch, folder);
  // The keeper is detached, so that Ctrl+C leaves the browser time to send what it has measured.
  const keeper = fork(BROWSER_KEEPER, [folder, launch.path, ...args, url], {
    detached: true,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  keeper.stderr?.setEncoding('utf8').on('data', (text) => {
    stderr = (stderr + text).slice(-KEPT_STDERR_CHARACTERS);
  });
  // A crash reporter may outlive the browser and hold the pipe open, so the pipe's end is not waited for.
  const ending = once(keeper, 'exit').then(() => {
    keeper.stderr?.destroy();
    return stderr.trim();
  });
  return {
    ending,
    close() {
      if (keeper.connected) keeper.disconnect();
      return ending;
    },
  };
}

function chromiumArguments({ renderer, headed }: Launch, folder: string): string[] {
  return [
    ...Launcher.defaultFlags(),
    ...RENDERER_FLAGS[renderer],
    `--user-data-dir=${folder}`,
    // The frames are drawn in iframes of their own size. A small window leaves the compositor little to do.
    ...(headed ? [] : ['--headless', '--window-size=480,360']),
    // One slow frame of a huge scene must not be taken for a hung GPU.
    '--disable-gpu-watchdog',
    // A container's /dev/shm is too small for a large canvas.
    '--disable-dev-shm-usage',
    // Edge would otherwise start a second copy of itself and exit.
    '--edge-skip-compat-layer-relaunch',
    // Chromium does not start as root with its sandbox, and root is usual in CI.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

/** Writes the profile's preferences, and returns Firefox's arguments. */
function setUpFirefox({ headed }: Launch, folder: string): string[] {
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(folder, 'user.js'), lines.join(''));
  return [
    ...['--profile', folder, '--no-remote'],
    ...(headed ? [] : ['--headless']),
    // On Windows, the program is a launcher that would otherwise exit at once.
    ...(process.platform === 'win32' ? ['--wait-for-browser'] : []),
  ];
}
