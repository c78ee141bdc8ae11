/** The profiler of the lab or of a game's page. It owns the live figures and runs the timedemos. */

import { createNanoEvents } from 'nanoevents';
import type { Stage } from '../../app/stage.ts';
import { picturesOf } from '../../engine/profile/pass-pictures.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { explainFailure } from './failure.ts';
import { LiveProfile } from './live-profile.ts';
import type { Progress } from './progress.ts';
import { commandFor } from './pure/command.ts';
import { DEFAULT_REQUEST, type TimedemoRequest } from './pure/request.ts';
import { runInfoOf } from './run-info.ts';
import { type MeasurementWithPictures, Timedemo } from './timedemo.ts';

export interface ProfilerHost {
  /** The request that makes a timedemo draw this many frames of what is on the stage. */
  scene(frames: number): Partial<TimedemoRequest>;
  /** Stops the stage while a timedemo runs, so that the two do not compete for the machine. */
  setSuspended(isSuspended: boolean): void;
}

export class PageProfiler<W extends World = World, Action = unknown, L extends Layers = Layers> {
  /** `change` follows a change to `progress`, `result` or `problem`. */
  readonly events = createNanoEvents<{ change(): void }>();
  readonly live: LiveProfile<W, Action, L>;
  readonly stage: Stage<W, Action, L>;
  /** `progress` belongs to the running timedemo. `result` and `problem` belong to the last timedemo. */
  progress: Progress | null = null;
  result: MeasurementWithPictures | null = null;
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

  requestFor(changes: Partial<TimedemoRequest>): TimedemoRequest {
    const { width, height } = this.stage.display.surface;
    const scene = this.#host.scene(changes.frames ?? DEFAULT_REQUEST.frames);
    return { ...DEFAULT_REQUEST, size: { width, height }, ...scene, ...changes };
  }

  /** The live frames, or null if there are none. */
  liveMeasurement(): MeasurementWithPictures | null {
    if (this.live.frames.length === 0 || !this.stage.loop.world) return null;
    this.live.probeIfNeverProbed();
    const request = this.requestFor({});
    const { renderer, frame } = this.stage.display;
    const runInfo = { scene: request.replay?.name ?? request.scene, ...runInfoOf(this.stage) };
    return {
      mode: 'live',
      a: { runInfo, rounds: this.live.rounds },
      command: commandFor(request),
      notes: [],
      // A getter, because the pictures are slow to take and only the HTML report needs them.
      get pictures() {
        return renderer.drawnPasses.map((name) => picturesOf(renderer, frame, name));
      },
    };
  }

  /** Stops any running timedemo first. A failure sets `problem` and resolves to null. */
  measure(request: TimedemoRequest): Promise<MeasurementWithPictures | null> {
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

  async #run(request: TimedemoRequest, signal: AbortSignal): Promise<MeasurementWithPictures | null> {
    const showProgress = (progress: Progress | null) => {
      this.progress = progress;
      this.events.emit('change');
    };
    this.result = null;
    this.problem = null;
    this.#host.setSuspended(true);
    try {
      this.result = await new Timedemo(request, signal, showProgress).run();
    } catch (error) {
      this.problem = explainFailure(error);
    }
    this.#host.setSuspended(false);
    showProgress(null);
    return this.result;
  }
}
