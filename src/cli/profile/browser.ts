/** Tries the machine's browsers and renderers in turn, until one of them opens the link with WebGL2. */

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { DeviceLink } from '../../server/device-link.ts';
import { UserError } from '../user-error.ts';
import { type BrowserProcess, type Launch, startBrowser } from './browser-process.ts';
import { findOnPath, installedBrowsers, isFirefox, programOf, RENDERER_FLAGS } from './installed-browser.js';

export interface BrowserChoice {
  /** A path, a macOS application, or the name of a program on the PATH. */
  readonly browser?: string;
  readonly headed?: boolean;
  readonly renderer?: Launch['renderer'];
}

type Start =
  | { readonly kind: 'arrived' | 'noWebGl2' | 'stopped' }
  | { readonly kind: 'failed'; readonly reason: string };

const INSTALL_ADVICE =
  'Install Chrome, Chromium, Edge or Firefox (on Debian or Ubuntu: apt install chromium), name one with --browser, or use --device.';
const START_SECONDS = 45;

/** The ways to start a browser, in the order to try them. Throws a UserError if there is none. */
export function launchesFor({
  browser = process.env.CHROMIUM_PATH,
  headed = false,
  renderer,
}: BrowserChoice): Launch[] {
  const paths = browser ? [namedBrowser(browser)] : installedBrowsers();
  if (paths.length === 0) throw new UserError(`no browser was found. ${INSTALL_ADVICE}`);
  const renderers = renderer ? [renderer] : (Object.keys(RENDERER_FLAGS) as Launch['renderer'][]);
  const launches = paths.flatMap((path) =>
    renderers
      .filter((name) => name === 'system' || !isFirefox(path))
      .map((name) => ({ path, renderer: name, headed })),
  );
  if (launches.length === 0)
    throw new UserError(`Firefox cannot be given the renderer ${renderer}. Leave out --renderer.`);
  return launches;
}

/** Resolves to the browser whose page has arrived, or to null if `signal` aborted first. */
export async function openInBrowser(
  launches: readonly Launch[],
  url: string,
  link: DeviceLink,
  signal: AbortSignal,
): Promise<BrowserProcess | null> {
  const failures = new Map<string, string>();
  const broken = new Set<string>();
  for (const launch of launches) {
    if (signal.aborted) return null;
    if (broken.has(launch.path)) continue;
    const browser = startBrowser(launch, url);
    const start = await startOf(browser, link, signal);
    if (start.kind === 'arrived') return browser;
    await browser.close();
    const advice = launch.headed ? 'Try another browser.' : 'Try --headed, which needs a display.';
    const asked = launches.every(({ renderer }) => renderer === launch.renderer)
      ? ` with the renderer ${launch.renderer}`
      : '';
    failures.set(
      launch.path,
      start.kind === 'failed' ? start.reason : `has no WebGL2 here${asked}. ${advice}`,
    );
    if (start.kind === 'failed') broken.add(launch.path);
  }
  if (signal.aborted) return null;
  throw new UserError([...failures].map((failure) => failure.join(' ')).join('\nerror: '));
}

function namedBrowser(name: string): string {
  const path = [programOf(name), findOnPath(name)].find(
    (place) => place && statSync(place, { throwIfNoEntry: false })?.isFile(),
  );
  if (!path) throw new UserError(`there is no browser at "${name}". ${INSTALL_ADVICE}`);
  return resolve(path);
}

function startOf(browser: BrowserProcess, link: DeviceLink, signal: AbortSignal): Promise<Start> {
  return new Promise<Start>((settle) => {
    link.events.on('arrive', () => settle({ kind: 'arrived' }));
    link.events.on('noWebGl2', () => settle({ kind: 'noWebGl2' }));
    signal.addEventListener('abort', () => settle({ kind: 'stopped' }));
    browser.ending.then((stderr) =>
      settle({ kind: 'failed', reason: `did not start as a browser. ${stderr}`.trim() }),
    );
    const reason = `did not open the page within ${START_SECONDS} s.`;
    setTimeout(() => settle({ kind: 'failed', reason }), 1000 * START_SECONDS).unref();
  });
}
