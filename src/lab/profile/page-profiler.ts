/** The profiler of the lab or of a game's page. It owns the live figures and runs the timedemos. */

import { createNanoEvents } from 'nanoevents';
import { readQuery } from '../../app/parameters.ts';
import type { Stage } from '../../app/stage.ts';
import { clamp } from '../../engine/math/clamp.ts';
import { picturesOf } from '../../engine/profile/pass-pictures.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { explainFailure } from './failure.ts';
import { LiveProfile } from './live-profile.ts';
import { type MeasuredProfile, profileOf } from './outputs.ts';
import { commandFor } from './pure/command.ts';
import { DEFAULT_FRAMES, DEFAULT_REQUEST, OPTIONS, type TimedemoRequest } from './pure/request.ts';
import { runInfoOf } from './run-info.ts';
import type { Progress } from './timedemo/progress.ts';
import { RoundPlayer } from './timedemo/round-player.ts';
import { Timedemo } from './timedemo/timedemo.ts';

/** Some ticks of the run on the stage: the ticks up to now, or the ticks from now on. */
export interface Stretch {
  readonly ticks: number;
  readonly isPast: boolean;
}

export interface ProfilerHost {
  /**
   * The request that makes a timedemo draw a stretch of the stage's run, or the run from its start. A host that
   * cannot know the run's future gives its past.
   */
  scene(stretch: Stretch | null): Partial<TimedemoRequest>;
  /** Stops the stage while a timedemo runs, so that the two do not compete for the machine. */
  setSuspended(isSuspended: boolean): void;
}

/** A profile with the request that draws its frames again. */
export interface PageProfile extends MeasuredProfile {
  readonly request: TimedemoRequest;
}

const CANCELLED = 'cancelled';
/** In the page a round should last about this long, so a slow scene gets fewer frames than in the command. */
const SHORT_ROUND = { ms: 1000, minFrames: 10 };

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
  readonly #scenePlayer = new RoundPlayer();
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
  requestFor(changes: Partial<TimedemoRequest>, isPast = false): TimedemoRequest {
    const { width, height } = this.stage.display.surface;
    const { frames = DEFAULT_FRAMES, every = 1, from } = changes;
    const ticks = (frames === 'all' ? DEFAULT_FRAMES : frames) * every;
    const scene = this.#host.scene(from === undefined ? { ticks, isPast } : null);
    return { ...DEFAULT_REQUEST, size: { width, height }, ...scene, ...changes };
  }

  /** The live frames, or null if there are none. */
  liveProfile(): PageProfile | null {
    const { frames } = this.live;
    const { world } = this.stage.loop;
    if (frames.length === 0 || !world) return null;
    this.live.probeIfNeverProbed();
    const request = this.requestFor(
      { frames: Math.max(1, world.tick - frames[0].tick + frames[0].ticks) },
      true,
    );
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

  /**
   * Cancels any running timedemo first. The last result stays until there is a new result. A failure sets
   * `problem` and resolves to null.
   */
  measure(request: TimedemoRequest): Promise<PageProfile | null> {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    const measuring = this.#lastTimedemo.then(() => this.#run(request, controller.signal));
    this.#lastTimedemo = measuring;
    return measuring;
  }

  /** Measures what is on the stage. `typed` holds options as text, and an empty text lets the page choose. */
  measureStage(
    typed: Readonly<Record<string, string>>,
    changes: Partial<TimedemoRequest>,
  ): Promise<PageProfile | null> {
    const frameMs = this.live.history.at(-1)?.frameMs ?? SHORT_ROUND.ms;
    const frames = clamp(Math.round(SHORT_ROUND.ms / frameMs), SHORT_ROUND.minFrames, DEFAULT_FRAMES);
    try {
      const options = readQuery(
        OPTIONS,
        Object.entries(typed).filter(([, text]) => text !== ''),
      );
      return this.measure(this.requestFor({ frames, ...options, ...changes }));
    } catch (error) {
      this.problem = explainFailure(error);
      this.events.emit('change');
      return Promise.resolve(null);
    }
  }

  /** Stops the timedemo. Whatever it has measured becomes the result. */
  stop(): void {
    this.#controller.abort();
  }

  /** Stops the timedemo, and drops what it has measured. */
  cancel(): void {
    this.#controller.abort(CANCELLED);
  }

  async #run(request: TimedemoRequest, signal: AbortSignal): Promise<PageProfile | null> {
    let profile = null;
    const showProgress = (progress: Progress | null) => {
      this.progress = progress;
      this.events.emit('change');
    };
    this.problem = null;
    this.#host.setSuspended(true);
    try {
      // Bookmarks outlast a timedemo of a scene, so the next timedemo need not play up to its moment again.
      const player = request.replay ? new RoundPlayer() : this.#scenePlayer;
      const measurement = await new Timedemo(request).run(player.play, showProgress, signal);
      if (measurement && signal.reason !== CANCELLED) profile = { ...profileOf(measurement), request };
      this.result = profile ?? this.result;
    } catch (error) {
      this.problem = explainFailure(error);
    }
    this.#host.setSuspended(false);
    showProgress(null);
    return profile;
  }
}
