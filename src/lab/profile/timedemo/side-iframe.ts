/**
 * Opens one side of a timedemo in a hidden iframe, which has its own modules and WebGL context. The sides
 * still share a heap and a thread.
 */

import pTimeout from 'p-timeout';
import { finishDrawing } from '../../../engine/render/renderer.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { SideOrder } from '../pure/round.ts';
import type { SideApi } from './side.ts';

/**
 * Raise this whenever `SideApi` gains something. A side of version 1 cannot skip ticks, and it puts its timer
 * queries into the frames that it measures.
 */
export const PROTOCOL = 2;

/** What a `?timedemo` page sends to its parent, as the `detail` of a `timedemo` event on the iframe. */
export interface SideOpener {
  readonly protocol: number;
  open(query: string, replayText: string | undefined): Promise<SideApi>;
}

export interface SideIframe {
  readonly side: SideApi;
  readonly protocol: number;
  readonly canvas: HTMLCanvasElement;
  /** Waits until the GPU has drawn everything that the side has submitted. */
  finish(): void;
  close(): void;
}

const LOAD_TIMEOUT_MS = 60_000;

export async function openSideIframe(
  { site, size, query }: SideOrder,
  replayText?: string,
): Promise<SideIframe> {
  const siteUrl = new URL(site, location.href);
  if (siteUrl.origin !== location.origin)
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
    if (opener.protocol > PROTOCOL)
      throw new RequestError(
        `The other build’s profiler has version ${opener.protocol}, and this build’s has version ${PROTOCOL}. Run the newer build’s command instead.`,
      );
    const side = await opener.open(query, replayText);
    const canvas = frame.contentDocument?.querySelector('canvas') as HTMLCanvasElement;
    return {
      side,
      protocol: opener.protocol,
      canvas,
      finish: () => finishDrawing(canvas.getContext('webgl2') as WebGL2RenderingContext),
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
