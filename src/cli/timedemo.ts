/** Runs a timedemo on the built site in a browser. */

import type { Page } from 'puppeteer-core';
import type { OutputName } from '../lab/profile/outputs.ts';
import { describeProgress, type Progress } from '../lab/profile/progress.ts';
import type { TimedemoRequest } from '../lab/profile/pure/request.ts';
import type { TimedemoOutcome, TimedemoRunner } from '../lab/profile/timedemo-page.ts';
import { type BrowserChoice, openPage } from './browser.ts';
import { ProgressLine } from './progress.ts';
import { SITE_FOLDER } from './site-folder.ts';

type RunnerWindow = Window & { timedemoRunner: TimedemoRunner; showProgress(progress: Progress): void };

/** `againstFolder` is side B's site. Once `signal` aborts, the outcome is what had been measured. */
export async function runTimedemo(
  request: TimedemoRequest,
  outputs: readonly OutputName[],
  againstFolder: string | undefined,
  browser: BrowserChoice,
  signal: AbortSignal,
): Promise<TimedemoOutcome> {
  const { serveBuilds } = await import('../server/builds.ts');
  const server = await serveBuilds(againstFolder ? [SITE_FOLDER, againstFolder] : [SITE_FOLDER]);
  const [site, otherSite] = server.urls;
  const against = againstFolder ? { name: againstFolder, url: otherSite } : undefined;
  try {
    const page = await openPage(browser);
    return await runInPage(page, site, { ...request, against }, outputs, signal).finally(() =>
      page.browser().close(),
    );
  } finally {
    server.close();
  }
}

async function runInPage(
  page: Page,
  site: string,
  request: TimedemoRequest,
  outputs: readonly OutputName[],
  signal: AbortSignal,
): Promise<TimedemoOutcome> {
  const line = new ProgressLine();
  const crash = new Promise<never>((_, reject) => page.once('error', reject));
  // A crash before the `Promise.race` below is reported by whichever call it interrupts.
  crash.catch(() => {});
  try {
    await page.exposeFunction('showProgress', (progress: Progress) =>
      line.show(`${Math.floor(100 * progress.share)}% ${describeProgress(progress)}`),
    );
    await page.goto(`${site}?timedemo`);
    await page.waitForFunction(() => window.timedemoRunner);
    if (signal.aborted) return { kind: 'stopped' };
    signal.addEventListener('abort', () =>
      page.evaluate(() => window.timedemoRunner?.stop()).catch(() => {}),
    );
    const running = page.evaluate(
      (asked, wanted) => {
        const { timedemoRunner, showProgress } = window as unknown as RunnerWindow;
        return timedemoRunner.run(asked, wanted, showProgress);
      },
      request,
      outputs,
    );
    return await Promise.race([running, crash]);
  } catch (error) {
    return { kind: 'failed', reason: `The browser was closed, or crashed. ${(error as Error).message}` };
  } finally {
    line.clear();
  }
}
