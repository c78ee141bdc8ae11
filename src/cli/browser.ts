/** Starts a browser that is installed on the machine, and opens a page that has WebGL2. */

import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Browser, LaunchOptions, Page } from 'puppeteer-core';
import { findChromium, findFirefox, findOnPath, RENDERER_FLAGS } from './installed-browser.js';
import { UserError } from './user-error.ts';

export type RendererName = keyof typeof RENDERER_FLAGS;
export const RENDERER_NAMES = Object.keys(RENDERER_FLAGS) as RendererName[];

export interface BrowserChoice {
  readonly path: string;
  readonly headed: boolean;
  /** If this is left out, the system's renderer is tried first and then SwiftShader. */
  readonly renderer?: RendererName;
}

const INSTALL_ADVICE =
  'Install Chrome, Chromium, Edge or Firefox (on Debian or Ubuntu: apt install chromium), or name one with --browser.';

/** `named` is a path, or the name of a program on the PATH. */
export function findBrowser(named = process.env.CHROMIUM_PATH): string {
  if (!named) {
    const found = findChromium() ?? findFirefox();
    if (!found) throw new UserError(`no browser was found. ${INSTALL_ADVICE}`);
    return found;
  }
  const path = [named, findOnPath(named)].find(
    (place) => place && statSync(place, { throwIfNoEntry: false })?.isFile(),
  );
  if (!path) throw new UserError(`there is no browser at "${named}". ${INSTALL_ADVICE}`);
  return path;
}

export function isFirefox(path: string): boolean {
  return /firefox/i.test(basename(path));
}

export async function openPage(choice: BrowserChoice): Promise<Page> {
  const isChosen = choice.renderer !== undefined || isFirefox(choice.path);
  for (const renderer of isChosen ? [choice.renderer ?? 'system'] : RENDERER_NAMES) {
    const browser = await launch(choice, renderer);
    const page = await browser.newPage();
    if (await page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null))
      return page;
    await browser.close();
  }
  const advice = choice.headed ? 'Try another browser.' : 'Try --headed, which needs a display.';
  throw new UserError(`${choice.path} has no WebGL2 here. ${advice}`);
}

async function launch({ path, headed }: BrowserChoice, renderer: RendererName): Promise<Browser> {
  const { default: puppeteer } = await import('puppeteer-core');
  const chromium: LaunchOptions = {
    args: [
      ...RENDERER_FLAGS[renderer],
      // One frame of a large swarm can take longer than the watchdog allows.
      '--disable-gpu-watchdog',
      '--disable-component-update',
      // Chromium does not start as root with its sandbox, and root is usual in CI.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  };
  const firefox: LaunchOptions = { browser: 'firefox', extraPrefsFirefox: { 'webgl.force-enabled': true } };
  try {
    return await puppeteer.launch({
      ...(isFirefox(path) ? firefox : chromium),
      executablePath: path,
      headless: !headed,
      // A timedemo is one call, and may take hours.
      protocolTimeout: 0,
      // Puppeteer's signal handlers would close the browser before the timedemo reported what it has.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    // The rest of the message is Puppeteer's advice to its own users.
    const [reason] = (error as Error).message.split('TROUBLESHOOTING');
    throw new UserError(`${path} did not start as a browser. ${reason.replace(/stderr:\s*$/, '').trim()}`);
  }
}
