/** `window.cryptShuffle`, the public interface for scripts. See docs/scripting.md. */

import type { Layers } from '../engine/render/layer.ts';
import type { World } from '../engine/sim/rules.ts';
import type { Inspection, Stage } from './stage.ts';

/** With the option `format`, each method resolves to the report's text. See docs/profiling.md. */
export interface ProfilerApi {
  profile(options?: object): Promise<unknown>;
  timedemo(options?: object): Promise<unknown>;
}

interface PageApi extends ProfilerApi {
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

export function publishPageApi<W extends World, Action, L extends Layers>(
  stage: Stage<W, Action, L>,
  setPaused: (isPaused: boolean) => void,
  profiler: ProfilerApi,
): void {
  window.cryptShuffle = {
    inspect: () => stage.inspect(),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    advance(ticks) {
      if (!Number.isSafeInteger(ticks) || ticks < 0) {
        throw new RangeError(`advance() takes a whole number of ticks, 0 or more, not ${String(ticks)}.`);
      }
      stage.loop.advance(ticks);
    },
    draw: () => stage.loop.draw(),
    profile: (options) => profiler.profile(options),
    timedemo: (options) => profiler.timedemo(options),
  };
}
