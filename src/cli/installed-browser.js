// Finds browsers where they are usually installed. This file is JavaScript so that the test runners can
// import it without a build.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const CHROMIUM_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
const FIREFOX_NAMES = ['firefox', 'firefox-esr'];
const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** `system` is the GPU, or Mesa's llvmpipe on a Linux machine that has no GPU. */
export const RENDERER_FLAGS = {
  system: [
    '--ignore-gpu-blocklist',
    '--enable-gpu',
    ...(process.platform === 'linux' ? ['--use-angle=gl-egl'] : []),
  ],
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};

/** @param {string} name */
export function findOnPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export function findChromium() {
  return CHROMIUM_NAMES.map(findOnPath).find(Boolean) ?? CHROMIUM_PLACES.find(existsSync);
}

export function findFirefox() {
  return FIREFOX_NAMES.map(findOnPath).find(Boolean) ?? FIREFOX_PLACES.find(existsSync);
}
