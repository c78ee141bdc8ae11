// Finds a Chromium to run, and installs one if the machine has none.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import {
  findOnPath,
  installedBrowsers,
  isFirefox,
  RENDERER_FLAGS,
} from '../../src/cli/profile/installed-browser.js';

export { findOnPath };

const HEADLESS_SHELL = 'chromium-headless-shell';

/** Software rendering, which gives the same pixels on every machine. */
export const SWIFTSHADER_FLAGS = RENDERER_FLAGS.swiftshader;

export function findBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROMIUM_PATH is "${chosen}", and there is no such file.`);
  return chosen || findInstalled() || install();
}

/** Prefers the headless shell, which is quicker because it builds no window for each test. */
export function findLightBrowser() {
  const whole = findBrowser();
  return (!process.env.CHROMIUM_PATH && findOnPath(HEADLESS_SHELL)) || whole;
}

function findInstalled() {
  return installedBrowsers().find((path) => !isFirefox(path)) ?? [chromium.executablePath()].find(existsSync);
}

function install() {
  const canUseApt = process.getuid?.() === 0 && findOnPath('apt-get');
  const whose = canUseApt ? "Debian's" : "Playwright's";
  console.error(`No Chromium was found, and CHROMIUM_PATH names none. Installing ${whose}…`);
  if (canUseApt) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium', HEADLESS_SHELL);
  } else {
    run(
      process.execPath,
      createRequire(import.meta.url).resolve('@playwright/test/cli'),
      'install',
      'chromium',
    );
  }
  const installed = findInstalled();
  if (!installed)
    throw new Error('Chromium could not be installed. Install one and name it in CHROMIUM_PATH.');
  return installed;
}

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { env, stdio: ['ignore', process.stderr, process.stderr] });
}
