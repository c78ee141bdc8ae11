/** The profiler of the lab or of a game's page. It owns the live figures and runs the timedemos. */

import { createNanoEvents } from 'nanoevents';
import type { Stage } from '../../app/stage.ts';
import { picturesOf } from '../../engine/profile/pass-pictures.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { explainFailure } from './failure.ts';
import { LiveProfile } from './live-profile.ts';
import { type Profile, profileOf } from './outputs.ts';
import { commandFor } from './pure/command.ts';
import { DEFAULT_FRAMES, DEFAULT_REQUEST, type TimedemoRequest } from './pure/request.ts';
import { runInfoOf } from './run-info.ts';
import type { Progress } from './timedemo/progress.ts';
import { RoundPlayer } from './timedemo/round-player.ts';
import { Timedemo } from './timedemo/timedemo.ts';

export interface ProfilerHost {
  /** The request that makes a timedemo draw the last `ticks` ticks of what is on the stage. */
  scene(ticks: number): Partial<TimedemoRequest>;
  /** Stops the stage while a timedemo runs, so that the two do not compete for the machine. */
  setSuspended(isSuspended: boolean): void;
}

/** A profile with the request that draws its frames again. */
export interface PageProfile extends Required<Profile> {
  readonly request: TimedemoRequest;
}

export class PageProfiler<W extends World = World, Action = unknown, L extends Layers = Layers> {
  /** `change` follows a change to `progress`, `result` or `problem`. */
  readonly events = createNanoEvents<{ change(): void }>();
  readonly live: LiveProfile<W, Action, L>;
  readonly stage: Stage<W, Action, L>;
  /** `progress` belongs to the running timedemo. `result` and `problem` belong to the last timedemo. */
  progress: Progress | null = null;
  result: PageProfile | null = null;
  problem: string | null = null;

  readonly #host: ProfilerHost;
  #controller = new AbortController();
  #lastTimedemo: Promise<unknown> = Promise.resolve();
  /** The number of callers that need frames recorded, such as a visible panel or a call of `profile`. */
  #users = 0;

  constructor(stage: Stage<W, Action, L>, host: ProfilerHost) {
    this.stage = stage;
    this.#host = host;
    this.live = new LiveProfile(stage);
  }

  /** Frames are recorded until every caller has called the function that this returns. */
  record(): () => void {
    this.live.setRunning(++this.#users > 0);
    return () => this.live.setRunning(--this.#users > 0);
  }

  /** A request for what is on the stage. */
  requestFor(changes: Partial<TimedemoRequest>): TimedemoRequest {
    const { width, height } = this.stage.display.surface;
    const { frames = DEFAULT_FRAMES, every = 1 } = changes;
    const scene = this.#host.scene((frames === 'all' ? DEFAULT_FRAMES : frames) * every);
    return { ...DEFAULT_REQUEST, size: { width, height }, ...scene, ...changes };
  }

  /** The live frames, or null if there are none. */
  liveProfile(): PageProfile | null {
    const { frames } = this.live;
    const { world } = this.stage.loop;
    if (frames.length === 0 || !world) return null;
    this.live.probeIfNeverProbed();
    const request = this.requestFor({ frames: Math.max(1, world.tick - frames[0].tick + frames[0].ticks) });
    const { renderer, frame } = this.stage.display;
    const runInfo = { scene: request.replay?.name ?? request.scene, ...runInfoOf(this.stage) };
    const profile = profileOf({
      mode: 'live',
      sides: [{ label: '', runInfo, rounds: this.live.rounds }],
      command: commandFor(request),
      request: null,
      notes: [],
      complete: true,
      // A getter, because the pictures are slow to take and only the HTML report needs them.
      get pictures() {
        return { passes: renderer.drawnPasses.map((name) => picturesOf(renderer, frame, name)) };
      },
    });
    return { ...profile, request };
  }

  /** Stops any running timedemo first. A failure sets `problem` and resolves to null. */
  measure(request: TimedemoRequest): Promise<PageProfile | null> {
    this.stop();
    const controller = new AbortController();
    this.#controller = controller;
    const measuring = this.#lastTimedemo.then(() => this.#run(request, controller.signal));
    this.#lastTimedemo = measuring;
    return measuring;
  }

  /** Stops the timedemo. Whatever it has measured becomes the result. */
  stop(): void {
    this.#controller.abort();
  }

  /** Stops the timedemo and discards its result. */
  clear(): void {
    this.stop();
    this.#lastTimedemo = this.#lastTimedemo.then(() => {
      this.result = null;
      this.problem = null;
      this.events.emit('change');
    });
  }

  async #run(request: TimedemoRequest, signal: AbortSignal): Promise<PageProfile | null> {
    const showProgress = (progress: Progress | null) => {
      this.progress = progress;
      this.events.emit('change');
    };
    this.result = null;
    this.problem = null;
    this.#host.setSuspended(true);
    try {
      const measurement = await new Timedemo(request).run(new RoundPlayer().play, showProgress, signal);
      this.result = measurement && { ...profileOf(measurement), request };
    } catch (error) {
      this.problem = explainFailure(error);
    }
    this.#host.setSuspended(false);
    showProgress(null);
    return this.result;
  }
}
