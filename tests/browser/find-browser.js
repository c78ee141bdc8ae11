// Finds a Chromium to run, and installs one if the machine has none.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const HEADLESS_SHELL = 'chromium-headless-shell';
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** Software rendering, which gives the same pixels on every machine. */
export const SWIFTSHADER_FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

export function findBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROMIUM_PATH is "${chosen}", and there is no such file.`);
  return chosen || findInstalled() || install();
}

/** The headless shell, where there is one. It builds no window for each test, which saves a third of the suite's time. */
export function findLightBrowser() {
  const whole = findBrowser();
  return (!process.env.CHROMIUM_PATH && findOnPath(HEADLESS_SHELL)) || whole;
}

export function findOnPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function findInstalled() {
  return NAMES.map(findOnPath).find(Boolean) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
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
