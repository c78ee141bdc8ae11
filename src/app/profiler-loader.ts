/** Fetches the profiler the first time that a player or a script asks for it. Until then it costs nothing. */

import type { Layers } from '../engine/render/layer.ts';
import type { World } from '../engine/sim/rules.ts';
import type { ProfilerApi } from './page-api.ts';
import type { Stage } from './stage.ts';
import type { ReplayFile } from './ui/file-transfer.ts';

/** What the profiler may use of a game's page. */
export interface ProfiledPage {
  readonly root: HTMLElement;
  readonly stage: Stage<World, unknown, Layers>;
  /** The run or the replay that is on the stage. */
  replayFile(): ReplayFile;
  /** Stops the game while a timedemo has the machine. */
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
