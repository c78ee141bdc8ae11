/** The profiler of an open page, in the lab or over a game: its live figures, its timedemos, and what scripts call. */

import { createNanoEvents } from 'nanoevents';
import type { ProfilerApi } from '../../app/page-api.ts';
import { oneOf, type Parameter, readQuery, textUpTo, whole } from '../../app/parameters.ts';
import type { Stage } from '../../app/stage.ts';
import { nextFrame } from '../../engine/loop/slices.ts';
import { picturesOf } from '../../engine/profile/pass-pictures.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { reportOf } from '../experiments/profile-report.ts';
import { circumstancesOf } from './circumstances.ts';
import { explainFailure } from './failure.ts';
import { KEPT_FRAMES, LiveProfile } from './live-profile.ts';
import { OUTPUT_NAMES, OUTPUTS, type OutputName } from './outputs.ts';
import { commandFor, DEFAULT_REQUEST, OPTIONS, RequestError, type TimedemoRequest } from './request.ts';
import { type PicturedMeasurement, type Progress, Timedemo } from './timedemo.ts';

export interface ProfilerHost {
  /** What is on the stage, as a timedemo of so many frames would ask for it. */
  scene(frames: number): Partial<TimedemoRequest>;
  /** Stops the stage while a timedemo has the machine. */
  hold(isHeld: boolean): void;
}

/** `profile()` answers with the frames that it has once time has stood still for this long. */
const STILL_MS = 1000;
const FORMAT = oneOf(OUTPUT_NAMES);
const QUERY = textUpTo(10_000);

export class PageProfiler<W extends World = World, Action = unknown, L extends Layers = Layers>
  implements ProfilerApi
{
  /** `change` follows a change to `progress`, `result` or `problem`. */
  readonly events = createNanoEvents<{ change(): void }>();
  readonly live: LiveProfile<W, Action, L>;
  readonly stage: Stage<W, Action, L>;
  /** Of the timedemo under way, and of the last one. */
  progress: Progress | null = null;
  result: PicturedMeasurement | null = null;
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
  liveMeasurement(): PicturedMeasurement | null {
    if (this.live.frames.length === 0 || !this.stage.loop.world) return null;
    this.live.probeIfNeverProbed();
    const request = this.requestFor({});
    const { renderer, frame } = this.stage.display;
    const circumstances = { scene: request.replay?.name ?? request.scene, ...circumstancesOf(this.stage) };
    return {
      mode: 'live',
      a: { circumstances, rounds: this.live.rounds },
      command: commandFor(request),
      notes: [],
      // Only the HTML report needs them.
      get pictures() {
        return renderer.drawnPasses.map((name) => picturesOf(renderer, frame, name));
      },
    };
  }

  /** In place of any timedemo under way. A failure becomes `problem`, and the result is then null. */
  measure(request: TimedemoRequest): Promise<PicturedMeasurement | null> {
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

  async profile(options: object = {}): Promise<unknown> {
    const { frames = DEFAULT_REQUEST.frames, format } = readOptions(
      { frames: whole(1, KEPT_FRAMES), format: FORMAT },
      options,
    );
    const stopRecording = this.record();
    try {
      await this.#waitForFrames(frames);
      const measurement = this.liveMeasurement();
      if (!measurement)
        throw new RequestError('No frame was drawn, because the game is paused or waits for a choice.');
      return outputOf(measurement, format);
    } finally {
      stopRecording();
    }
  }

  async timedemo(options: object = {}): Promise<unknown> {
    const { replay, ...rest } = options as { replay?: string };
    const parameters = { ...OPTIONS, scene: QUERY, vs: QUERY, against: QUERY, format: FORMAT };
    const { against, format, ...changes } = readOptions(parameters, rest);
    const isOtherScene = replay !== undefined || changes.scene !== undefined;
    const measurement = await this.measure({
      ...(isOtherScene ? { ...DEFAULT_REQUEST, ...changes } : this.requestFor(changes)),
      ...(replay !== undefined && { replay: { name: 'replay.json', text: replay } }),
      ...(against !== undefined && { against: { name: against, url: new URL(against, location.href).href } }),
    });
    if (!measurement) throw new RequestError(this.problem ?? 'The timedemo was stopped.');
    return outputOf(measurement, format);
  }

  async #run(request: TimedemoRequest, signal: AbortSignal): Promise<PicturedMeasurement | null> {
    const showProgress = (progress: Progress | null) => {
      this.progress = progress;
      this.events.emit('change');
    };
    this.result = null;
    this.problem = null;
    this.#host.hold(true);
    try {
      this.result = await new Timedemo(request, signal, showProgress).run();
    } catch (error) {
      this.problem = explainFailure(error);
    }
    this.#host.hold(false);
    showProgress(null);
    return this.result;
  }

  async #waitForFrames(count: number): Promise<void> {
    let lastTick = this.stage.loop.world?.tick;
    let stillSinceMs = performance.now();
    while (this.live.frames.length < count && performance.now() - stillSinceMs < STILL_MS) {
      await nextFrame();
      const tick = this.stage.loop.world?.tick;
      if (tick !== lastTick) stillSinceMs = performance.now();
      lastTick = tick;
    }
  }
}

/** Each option is read as the command reads its flag of that name. */
function readOptions<Table extends Record<string, Parameter<unknown>>>(table: Table, options: object) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const unknown = given.find(([name]) => !Object.hasOwn(table, name));
  if (unknown)
    throw new RequestError(`There is no option "${unknown[0]}". Allowed: ${Object.keys(table).join(', ')}.`);
  return readQuery(
    table,
    given.map(([name, value]) => [name, String(value)] as [string, string]),
  );
}

function outputOf(measurement: PicturedMeasurement, format: OutputName = 'json'): unknown {
  return format === 'json' ? reportOf(measurement) : OUTPUTS[format].write(measurement);
}
