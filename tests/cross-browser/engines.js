// The three engines: where each is found, and the one interface that the checks drive them through.

import { existsSync } from 'node:fs';
import { findBrowser, findOnPath } from '../e2e/find-browser.js';
import { launchChromium, launchFirefox } from './drivers/puppeteer.js';
import { launchWebKit } from './drivers/webkit.js';

/**
 * Keys and clicks are the browser's own trusted events. A key is a character, or a name such as `Enter` or `Space`.
 *
 * @typedef {object} Driver
 * @property {string} version
 * @property {() => Promise<void>} replaceTab Closes the tab, and goes on in a blank one with the same storage.
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(work: Function, ...args: unknown[]) => Promise<unknown>} evaluate Arguments and result are JSON.
 * @property {(key: string) => Promise<void>} keyDown
 * @property {(key: string) => Promise<void>} keyUp
 * @property {(x: number, y: number) => Promise<void>} click
 * @property {() => Promise<Buffer>} screenshot A PNG of the page.
 * @property {() => Promise<void>} close
 */

/**
 * The window's size is the same in every engine, because the shape of the screen decides where Crypt
 * Shuffle's enemies spawn.
 */
const VIEWPORT = { width: 960, height: 540 };

export const ENGINES = {
  chromium: {
    name: 'Chromium',
    needsDisplay: false,
    launch: () => launchChromium(findBrowser(), VIEWPORT),
  },
  firefox: {
    name: 'Firefox',
    needsDisplay: true,
    launch: () =>
      launchFirefox(findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox'], 'firefox-esr'), VIEWPORT),
  },
  webkit: {
    name: 'WebKit',
    needsDisplay: true,
    launch: () =>
      launchWebKit(findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], 'webkit2gtk-driver'), VIEWPORT),
  },
};

function findProgram(variable, names, debianPackage) {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen))
    throw new Error(`${variable} is "${chosen}", and there is no such file.`);
  const found = chosen || names.map(findOnPath).find(Boolean);
  if (found) return found;
  throw new Error(
    `No ${names.join(' or ')} is on the path. Install it (on Debian: apt-get install ${debianPackage}), or name it in ${variable}.`,
  );
}
