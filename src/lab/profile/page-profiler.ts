/** The profiler of an open page, in the lab or over a game: its live figures and its timedemos. */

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
  /** What is on the stage, as a timedemo of so many frames would ask for it. */
  scene(frames: number): Partial<TimedemoRequest>;
  /** Stops the stage while a timedemo has the machine. */
  setSuspended(isSuspended: boolean): void;
}

export class PageProfiler<W extends World = World, Action = unknown, L extends Layers = Layers> {
  /** `change` follows a change to `progress`, `result` or `problem`. */
  readonly events = createNanoEvents<{ change(): void }>();
  readonly live: LiveProfile<W, Action, L>;
  readonly stage: Stage<W, Action, L>;
  /** Of the timedemo under way, and of the last one. */
  progress: Progress | null = null;
  result: MeasurementWithPictures | null = null;
  problem: string | null = null;

  readonly #host: ProfilerHost;
  #controller = new AbortController();
  #lastTimedemo: Promise<unknown> = Promise.resolve();
  /** A panel that is in sight, and each call of `profile` that waits. */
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
      // Only the HTML report needs them.
      get pictures() {
        return renderer.drawnPasses.map((name) => picturesOf(renderer, frame, name));
      },
    };
  }

  /** In place of any timedemo under way. A failure becomes `problem`, and the result is then null. */
  measure(request: TimedemoRequest): Promise<MeasurementWithPictures | null> {
    this.stop();
    const controller = new AbortController();
    this.#controller = controller;
    const measuring = this.#lastTimedemo.then(() => this.#run(request, controller.signal));
    this.#lastTimedemo = measuring;
    return measuring;
  }

  /** What has been measured becomes the result. */
  stop(): void {
    this.#controller.abort();
  }

  /** Stops, and keeps nothing. */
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
