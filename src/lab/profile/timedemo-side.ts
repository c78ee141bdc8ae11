/** One side of one round of a timedemo. It has its own page, and draws one tick in each frame on request. */

import { Stage } from '../../app/stage.ts';
import { DEFAULT_BINDINGS } from '../../engine/input/bindings.ts';
import { nextTask, runInSlices } from '../../engine/loop/slices.ts';
import { isTimerSound } from '../../engine/profile/ablation.ts';
import type { FrameRecord, PassProbe } from '../../engine/profile/frame-record.ts';
import { type PassPictures, picturesOf } from '../../engine/profile/pass-pictures.ts';
import { probePasses } from '../../engine/profile/probe.ts';
import { Profiler } from '../../engine/profile/profiler.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { clockTime } from '../../engine/sim/time.ts';
import { applyDrawingSettings } from '../scene/lab-game.ts';
import { RequestError } from '../statistics/request-error.ts';
import type { Method } from './pure/frame-figures.ts';
import type { RunInfo } from './pure/report.ts';

import { runInfoOf } from './run-info.ts';
import type { Workload, WorkloadRun } from './workload.ts';

export type TimerState = 'sound' | 'wrong' | 'missing';

/**
 * What a timedemo asks of a side. With `--against`, the side comes from another build. Any change to this
 * interface or to its records must therefore raise `PROTOCOL` in side-iframe.ts.
 */
export interface SideApi {
  warmUp(): Promise<void>;
  /** Begins the run and plays `ticks` ticks without measuring them. Resolves to false if it was aborted. */
  seek(ticks: number, onProgress: (share: number) => void, signal: AbortSignal): Promise<boolean>;
  /** Checks the timer queries on the frame that `seek` left. A `wrong` timer disagrees with ablation. */
  checkTimer(): Promise<TimerState>;
  setMethod(method: Method): void;
  /** Returns fewer frames if the run ends. */
  play(frames: number): Promise<FrameRecord[]>;
  /** Without timer queries, the last frame's passes are timed by ablation. */
  probe(countsPixels: boolean): PassProbe[];
  pictures(): PassPictures[];
  runInfo(): Omit<RunInfo, 'scene'>;
  close(): void;
}

/** The warm-up ends at whichever limit comes first, and has at least one frame. */
const WARM_UP = { frames: 30, ms: 500 };
const TIMER_CHECK_FRAMES = 3;
const TICKS_PER_SEEK = 10;
const TIMER_ANSWER_TIMEOUT_MS = 200;
/** Full HD, which covers every pixel of most canvases. */
const MAX_COUNTED_PIXELS = 1920 * 1080;

export class TimedemoSide implements SideApi {
  readonly #workload: Workload;
  readonly #stage: Stage<World, unknown, Layers>;
  readonly #profiler: Profiler;
  #run: WorkloadRun | null = null;
  #frames: FrameRecord[] = [];

  constructor(root: HTMLElement, workload: Workload) {
    this.#workload = workload;
    this.#stage = new Stage(root, workload.game, () => DEFAULT_BINDINGS);
    const { loop, display } = this.#stage;
    // The requested size is in canvas pixels, whatever the display's pixel ratio is.
    const { pixelRatio } = workload.drawing;
    applyDrawingSettings(display, {
      ...workload.drawing,
      pixelRatio: pixelRatio === 'auto' ? 1 : pixelRatio,
    });
    this.#profiler = new Profiler(display.renderer);
    this.#profiler.events.on('frame', (frame) => this.#frames.push(frame));
    this.#stage.setProfiler(this.#profiler);
    loop.setPaused(true);
    loop.events.on('step', () => this.#run?.stepped?.());
    // Only this class's methods step the paused loop, so the error reaches their caller.
    loop.events.on('error', (error) => {
      throw error;
    });
  }

  async warmUp(): Promise<void> {
    const { renderer, frame } = this.#stage.display;
    this.#show(this.#workload.createWarmUp());
    // A driver may compile a pass's shaders only when it first has something to draw.
    for (const name of renderer.drawnPasses) frame.sprites[name].add();
    renderer.submit(frame);
    renderer.finish();

    const endMs = performance.now() + WARM_UP.ms;
    for (let count = 0; count < WARM_UP.frames && performance.now() < endMs; count++) await this.play(1);
  }

  async seek(ticks: number, onProgress: (share: number) => void, signal: AbortSignal): Promise<boolean> {
    this.#stage.loop.stop();
    if (!(await runInSlices(this.#playTo(ticks), onProgress, signal))) return false;
    // Draw one unmeasured frame, because a large scene's textures and buffers grow in its first frame.
    this.#stage.loop.draw();
    this.#stage.display.renderer.finish();
    return true;
  }

  async checkTimer(): Promise<TimerState> {
    const frames = await this.#drawFrames(TIMER_CHECK_FRAMES, 0);
    if (!frames.some(({ passes }) => passes.every(({ gpuMs }) => gpuMs !== null))) return 'missing';
    const { renderer, frame } = this.#stage.display;
    return isTimerSound(renderer, frame, frames) ? 'sound' : 'wrong';
  }

  setMethod(method: Method): void {
    if (method === 'ablation') this.#profiler.timer = null;
  }

  async play(frames: number): Promise<FrameRecord[]> {
    return (await this.#drawFrames(frames, 1)).filter(({ ticks }) => ticks > 0);
  }

  probe(countsPixels: boolean): PassProbe[] {
    const { renderer, frame } = this.#stage.display;
    return probePasses(renderer, frame, renderer.drawnPasses, {
      ablates: !this.#profiler.timer,
      maxCountedPixels: countsPixels ? MAX_COUNTED_PIXELS : 0,
    });
  }

  pictures(): PassPictures[] {
    const { renderer, frame } = this.#stage.display;
    return renderer.drawnPasses.map((name) => picturesOf(renderer, frame, name));
  }

  runInfo(): Omit<RunInfo, 'scene'> {
    return runInfoOf(this.#stage);
  }

  /** A browser allows a page about sixteen WebGL contexts, and would then take away the game's context. */
  close(): void {
    this.#stage.loop.stop();
    this.#stage.display.renderer.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  async #drawFrames(frames: number, ticksPerFrame: number): Promise<FrameRecord[]> {
    const { loop, display } = this.#stage;
    const profiler = this.#profiler;
    for (let frame = 0; frame < frames; frame++) {
      loop.stepAndDraw(ticksPerFrame);
      display.renderer.finish();
      profiler.closeFrame();
    }
    if (display.renderer.gl.isContextLost())
      throw new RequestError('The GPU’s context was lost. Try a smaller scene or size.');
    const giveUpMs = performance.now() + TIMER_ANSWER_TIMEOUT_MS;
    do {
      await nextTask();
      profiler.timer?.poll();
    } while (profiler.timer?.isWaitingForAnswers && performance.now() < giveUpMs);
    return this.#frames.splice(0);
  }

  #show(run: WorkloadRun): void {
    this.#run = run;
    this.#stage.show(
      run.world,
      run.source,
      this.#workload.game.createView(run.world, () => 'Profile'),
    );
  }

  /** Plays through the loop and the view, so that the particles are the same as after real play. */
  *#playTo(from: number): Generator<number, true> {
    const run = yield* this.#workload.createRun();
    this.#show(run);
    const firstTick = run.world.tick;
    const ticks = (run.originTick ?? firstTick) + from - firstTick;
    for (let played = 0; played < ticks; played = run.world.tick - firstTick) {
      this.#stage.loop.advance(Math.min(TICKS_PER_SEEK, ticks - played));
      if (run.world.tick - firstTick === played)
        throw new RequestError(
          `The run ends at ${clockTime(from - ticks + played)}, before ${clockTime(from)}.`,
        );
      yield played / ticks;
    }
    return true;
  }
}
