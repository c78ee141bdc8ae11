/** `window.cryptShuffle`: the stable surface that scripts drive the page through. See docs/scripting.md. */

import type { Inspection } from './host.ts';

export interface PageApi {
  inspect(): Inspection;
  pause(): void;
  resume(): void;
  advance(ticks: number): void;
  draw(): void;
}

declare global {
  interface Window {
    cryptShuffle?: PageApi;
  }
}

/** `owner` is whoever decides that the host is paused. */
export function publishPageApi(host: Omit<PageApi, 'pause' | 'resume'>, owner: { paused: boolean }): void {
  window.cryptShuffle = {
    inspect: () => host.inspect(),
    pause() {
      owner.paused = true;
    },
    resume() {
      owner.paused = false;
    },
    advance(ticks) {
      if (!Number.isSafeInteger(ticks) || ticks < 0) {
        throw new RangeError(`advance() takes a whole number of ticks, 0 or more, not ${String(ticks)}.`);
      }
      host.advance(ticks);
    },
    draw: () => host.draw(),
  };
}
