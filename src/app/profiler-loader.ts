/** Loads the profiler's code the first time that a player or a script asks for it. */

import type { Layers } from '../engine/render/layer.ts';
import type { World } from '../engine/sim/rules.ts';
import type { ProfilerApi } from './page-api.ts';
import type { Stage } from './stage.ts';
import type { ReplayFile } from './ui/file-transfer.ts';

export interface ProfiledPage {
  readonly root: HTMLElement;
  readonly stage: Stage<World, unknown, Layers>;
  /** The run or the replay that is on the stage. */
  replayFile(): ReplayFile;
  /** Pauses the game while a timedemo runs, so that the two do not compete for the machine. */
  setSuspended(isSuspended: boolean): void;
  close(): void;
}

export interface GameProfiler extends ProfilerApi {
  setVisible(isVisible: boolean): void;
}

export type LoadProfiler = (page: ProfiledPage) => Promise<GameProfiler>;

export function profilerOnDemand(
  page: ProfiledPage,
  load: LoadProfiler,
  onFailure: () => void,
): GameProfiler {
  let loading: Promise<GameProfiler> | null = null;
  const loaded = () => {
    loading ??= load(page);
    return loading;
  };
  return {
    setVisible(isVisible) {
      if (isVisible || loading)
        loaded().then(
          (profiler) => profiler.setVisible(isVisible),
          () => isVisible && onFailure(),
        );
    },
    profile: async (options) => (await loaded()).profile(options),
    timedemo: async (options) => (await loaded()).timedemo(options),
  };
}
