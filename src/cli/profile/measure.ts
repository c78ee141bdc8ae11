/** Runs a timedemo whose rounds are played by a local browser or by another device. */

import { renderUnicodeCompact } from 'uqr';
import { explainFailure } from '../../lab/profile/failure.ts';
import { type Profile, profileOf } from '../../lab/profile/outputs.ts';
import type { TimedemoRequest } from '../../lab/profile/pure/request.ts';
import { answerOf } from '../../lab/profile/pure/words.ts';
import type { Progress } from '../../lab/profile/timedemo/progress.ts';
import { Timedemo } from '../../lab/profile/timedemo/timedemo.ts';
import { DeviceLink } from '../../server/device-link.ts';
import type { Address } from '../../server/listen.ts';
import { OTHER_SITE, serveTimedemo } from '../../server/timedemo-server.ts';
import { watchInterrupt } from '../interrupt.ts';
import { ProgressLine } from '../progress.ts';
import { SITE_FOLDER } from '../site-folder.ts';
import { type BrowserChoice, launchesFor, openInBrowser } from './browser.ts';

export interface Place extends BrowserChoice, Partial<Address> {
  readonly device?: boolean;
}

/** A phone that was locked or reloaded has this long to come back. */
const DEVICE_RETURN_SECONDS = 60;
/** A signal to a whole service reaches the browser too. The wait lets the command hear the signal first. */
const BLAME_DELAY_MS = 250;
/** The QR code's blocks are its light modules, so they must be white whatever colours the terminal has. */
const WHITE_ON_BLACK = { on: '\x1b[97;40m', off: '\x1b[0m' };

/**
 * `againstFolder` is side B's site. After a stop signal, the profile holds what had been measured, and is null
 * if that was nothing.
 */
export async function measure(
  request: TimedemoRequest,
  againstFolder: string | undefined,
  place: Place,
): Promise<{ profile: Profile | null; wasStopped: boolean }> {
  const against = againstFolder ? { name: againstFolder, url: OTHER_SITE } : undefined;
  const timedemo = new Timedemo({ ...request, against });
  const launches = place.device ? null : launchesFor(place);
  const signal = watchInterrupt();
  const link = new DeviceLink();
  const { host = '127.0.0.1', port = 0 } = place;
  const server = await serveTimedemo([SITE_FOLDER, ...(againstFolder ? [againstFolder] : [])], link, {
    host,
    port,
  });
  let browser = null;
  try {
    if (launches) {
      browser = await openInBrowser(launches, server.urls[0], link, signal);
      const blame = () =>
        setTimeout(() => link.fail('The browser was closed, or crashed.'), BLAME_DELAY_MS).unref();
      link.events.on('leave', blame);
      browser?.ending.then(blame);
    } else await waitForDevice(server.urls, link, signal);
    return { profile: await conduct(timedemo, link, signal), wasStopped: signal.aborted };
  } finally {
    await browser?.close();
    server.close();
  }
}

async function conduct(timedemo: Timedemo, link: DeviceLink, signal: AbortSignal): Promise<Profile | null> {
  const line = new ProgressLine();
  const onProgress = (progress: Progress) => {
    link.send({ kind: 'progress', progress });
    if (link.isConnected) line.show(progress.text);
  };
  link.events.on('leave', () => line.clear());
  try {
    const measurement = await timedemo.run(link.play, onProgress, signal);
    const profile = measurement && profileOf(measurement);
    await link.finish(profile !== null, profile ? answerOf(profile.report) : 'The command was stopped.');
    return profile;
  } catch (error) {
    await link.finish(false, explainFailure(error));
    throw error;
  } finally {
    line.clear();
  }
}

/** Resolves when a page has arrived or `signal` has aborted. A page that leaves later is given time to return. */
async function waitForDevice(urls: readonly string[], link: DeviceLink, signal: AbortSignal): Promise<void> {
  console.error(invitationTo(urls));
  link.events.on('noWebGl2', () =>
    console.error('A browser without WebGL2 opened the link. Try another browser.'),
  );
  await new Promise<unknown>((resolve) => {
    link.events.on('arrive', () => resolve(null));
    signal.addEventListener('abort', resolve);
  });
  let timer: NodeJS.Timeout | undefined;
  link.events.on('arrive', () => clearTimeout(timer));
  link.events.on('leave', () => {
    if (link.isFinished) return;
    console.error(
      `The device has left. Reload its page within ${DEVICE_RETURN_SECONDS} s to go on. To report the finished rounds now, press Ctrl+C.`,
    );
    timer = setTimeout(
      () => link.fail('The device left, and did not come back.'),
      1000 * DEVICE_RETURN_SECONDS,
    ).unref();
  });
}

function invitationTo([url, ...others]: readonly string[]): string {
  const { on, off } = process.stderr.isTTY ? WHITE_ON_BLACK : { on: '', off: '' };
  const code = renderUnicodeCompact(url, { border: 2 }).replace(/^.+$/gm, (row) => on + row + off);
  const isLoopback = /^(127\.|localhost$|\[::1\]$)/.test(new URL(url).hostname);
  return [
    `Open this link on the device to be measured. It works once.\n\n${code}\n\n  ${url}\n`,
    ...(others.length > 0
      ? [`On this machine’s other networks, the link is:\n${others.map((other) => `  ${other}\n`).join('')}`]
      : []),
    ...(isLoopback
      ? ['Only this machine can open the link. Add --host 0.0.0.0 for another device on your network.']
      : []),
  ].join('\n');
}
