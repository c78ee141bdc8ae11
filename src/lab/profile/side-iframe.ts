/**
 * Opens one side of a timedemo in a hidden iframe, which has its own modules and WebGL context. The sides
 * still share a heap and a thread.
 */

import pTimeout from 'p-timeout';
import type { Size } from '../../app/unit-parameters.ts';
import { RequestError } from '../statistics/request-error.ts';

import type { SideApi } from './timedemo-side.ts';

/** Raise this whenever `SideApi` or the records that it returns change. */
export const PROTOCOL = 1;

/** What a `?timedemo` page sends to its parent, as the `detail` of a `timedemo` event on the iframe. */
export interface SideOpener {
  readonly protocol: number;
  open(query: string, replayText: string | undefined): Promise<SideApi>;
}

export interface SideIframe {
  readonly side: SideApi;
  close(): void;
}

const LOAD_TIMEOUT_MS = 60_000;

export async function openSideIframe(
  siteUrl: string,
  size: Size,
  query: string,
  replayText?: string,
): Promise<SideIframe> {
  if (new URL(siteUrl).origin !== location.origin)
    throw new RequestError(`The other build must be on this origin, ${location.origin}.`);
  const frame = Object.assign(document.createElement('iframe'), {
    src: new URL('?timedemo', siteUrl).href,
    inert: true,
  });
  frame.style.cssText = `position: fixed; top: 0; left: 0; width: ${size.width}px; height: ${size.height}px; border: 0; visibility: hidden`;
  const loading = new Promise<SideOpener>((resolve) =>
    frame.addEventListener('timedemo', (event) => resolve((event as CustomEvent<SideOpener>).detail)),
  );
  document.body.append(frame);
  try {
    const opener = await pTimeout(loading, {
      milliseconds: LOAD_TIMEOUT_MS,
      message: new RequestError('The page to be measured did not load.'),
    });
    if (opener.protocol !== PROTOCOL)
      throw new RequestError(
        `The other build’s profiler has version ${opener.protocol}, and this build’s has version ${PROTOCOL}.`,
      );
    const side = await opener.open(query, replayText);
    return {
      side,
      close() {
        side.close();
        frame.remove();
      },
    };
  } catch (error) {
    frame.remove();
    throw error;
  }
}
