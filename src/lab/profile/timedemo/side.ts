/** One side of one round of a timedemo. It has its own page, and draws one tick in each frame on request. */

import { Stage } from '../../../app/stage.ts';
import { DEFAULT_BINDINGS } from '../../../engine/input/bindings.ts';
import { nextTask, runInSlices } from '../../../engine/loop/slices.ts';
import type { FrameRecord, PassPictures, PassProbe } from '../../../engine/profile/frame-record.ts';
import { GpuTimer } from '../../../engine/profile/gpu-timer.ts';
import { picturesOf } from '../../../engine/profile/pass-pictures.ts';
import { probePasses } from '../../../engine/profile/probe.ts';
import { Profiler } from '../../../engine/profile/profiler.ts';
import { checkTimer, type TimerState } from '../../../engine/profile/timer-check.ts';
import type { Layers } from '../../../engine/render/layer.ts';
import type { World } from '../../../engine/sim/rules.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { applyDrawingSettings } from '../../scene/lab-game.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { Method } from '../pure/frame-figures.ts';
import type { RunInfo } from '../pure/report.ts';
import { runInfoOf } from '../run-info.ts';
import type { Bookmarks } from './bookmarks.ts';
import { LEAD_IN_TICKS, Seeker, superviseLoop } from './seeker.ts';
import type { Workload, WorkloadRun } from './workload.ts';

export interface Seeking {
  readonly onProgress: (progress: number) => void;
  readonly signal: AbortSignal;
  readonly bookmarks: Bookmarks;
}

/**
 * What a timedemo asks of a side. With `--against`, the side comes from another build, which may be older. So
 * a method may gain parameters but may not change its meaning, and each addition raises `PROTOCOL` in
 * side-iframe.ts. Ticks count from the scene's start.
 */
export interface SideApi {
  warmUp(): Promise<void>;
  /** Plays to `ticks` without measuring, and draws that tick. Resolves to false if it was aborted. */
  seek(ticks: number, ...seeking: [Seeking['onProgress'], AbortSignal, Bookmarks]): Promise<boolean>;
  checkTimer(): Promise<TimerState>;
  setMethod(method: Method): void;
  /** Each frame is the last of `every` ticks. Returns fewer frames if the run ends. */
  play(frames: number, every: number): Promise<FrameRecord[]>;
  /** Without timer queries, the last frame's passes are timed by ablation. Leaves that frame on the canvas. */
  probe(countsPixels: boolean): PassProbe[];
  pictures(): PassPictures[];
  runInfo(): Omit<RunInfo, 'scene'>;
  close(): void;
}

/** Side A always comes from the page's own build, so more can be asked of it. */
export interface OwnSideApi extends SideApi {
  /** The tick on the game's clock at which the run starts. */
  readonly firstTick: number;
  /** As `Seeker.findEnd`. Resolves to null if it was aborted. */
  findEnd(from: number, maxTicks: number, seeking: Seeking): Promise<number | null>;
}

/** Each warm-up ends at whichever limit comes first, and has at least one frame. */
const WARM_UP = { frames: 30, ms: 500 };
const WARM_UP_IN_PLACE = { frames: 10, ms: 200 };
/** Full HD, which covers every pixel of most canvases. */
const MAX_COUNTED_PIXELS = 1920 * 1080;

export class TimedemoSide implements OwnSideApi {
  readonly firstTick: number;

  readonly #workload: Workload;
  readonly #stage: Stage<World, unknown, Layers>;
  readonly #profiler = new Profiler();
  #run: WorkloadRun | null = null;
  #frames: FrameRecord[] = [];

  constructor(root: HTMLElement, workload: Workload) {
    this.firstTick = workload.firstTick;
    this.#workload = workload;
    this.#stage = new Stage(root, workload.game, () => DEFAULT_BINDINGS);
    const { loop, display } = this.#stage;
    // The requested size is in canvas pixels, whatever the display's pixel ratio is.
    const { pixelRatio } = workload.drawing;
    applyDrawingSettings(display, {
      ...workload.drawing,
      pixelRatio: pixelRatio === 'auto' ? 1 : pixelRatio,
    });
    this.#profiler.events.on('frame', (frame) => this.#frames.push(frame));
    this.#stage.setProfiler(this.#profiler);
    loop.setPaused(true);
    superviseLoop(loop, () => this.#run);
  }

  async warmUp(): Promise<void> {
    const { renderer, frame } = this.#stage.display;
    this.#show(this.#workload.createWarmUp());
    // A driver may compile a pass's shaders only when it first has something to draw.
    for (const name of renderer.drawnPasses) frame.sprites[name].add();
    renderer.submit(frame);
    renderer.finish();
    for (const _ of timesWithin(WARM_UP)) await this.play(1, 1);
    this.#stage.loop.stop();
  }

  findEnd(
    from: number,
    maxTicks: number,
    { onProgress, signal, bookmarks }: Seeking,
  ): Promise<number | null> {
    return runInSlices(new Seeker(this.#workload, bookmarks).findEnd(from, maxTicks), onProgress, signal);
  }

  async seek(
    ticks: number,
    onProgress: Seeking['onProgress'],
    signal: AbortSignal,
    bookmarks: Bookmarks,
  ): Promise<boolean> {
    const { loop, display } = this.#stage;
    const seeking = new Seeker(this.#workload, bookmarks).runAt(Math.max(0, ticks - LEAD_IN_TICKS));
    const run = await runInSlices(seeking, onProgress, signal);
    if (!run) return false;
    this.#show(run);
    loop.advance(this.firstTick + ticks - run.world.tick);
    const reached = run.world.tick - this.firstTick;
    if (reached < ticks)
      throw new RequestError(`The run ends at ${clockTime(reached)}, before ${clockTime(ticks)}.`);
    // A large scene's textures and buffers grow in its first frame, and its packing code is not yet compiled.
    for (const _ of timesWithin(WARM_UP_IN_PLACE)) {
      loop.draw();
      display.renderer.finish();
    }
    return true;
  }

  checkTimer(): Promise<TimerState> {
    return checkTimer(this.#stage.display.renderer);
  }

  setMethod(method: Method): void {
    this.#profiler.timer = method === 'timer' ? new GpuTimer(this.#stage.display.renderer.gl) : null;
  }

  async play(frames: number, every: number): Promise<FrameRecord[]> {
    const { loop, display } = this.#stage;
    const profiler = this.#profiler;
    for (let frame = 0; frame < frames; frame++) {
      if (every > 1) loop.advance(every - 1);
      loop.stepAndDraw(1);
      display.renderer.finish();
      profiler.closeFrame();
      if (profiler.timer) this.#drawAgainWithQueries();
    }
    await nextTask();
    await profiler.timer?.waitForAnswers();
    this.#checkContext();
    return this.#frames.splice(0).filter(({ ticks }) => ticks > 0);
  }

  probe(countsPixels: boolean): PassProbe[] {
    const { renderer, frame } = this.#stage.display;
    const ablates = !this.#profiler.timer;
    if (!ablates) renderer.redraw(frame, renderer.drawnPasses);
    const maxCountedPixels = countsPixels ? MAX_COUNTED_PIXELS : 0;
    const probes = probePasses(renderer, frame, renderer.drawnPasses, { ablates, maxCountedPixels });
    this.#checkContext();
    return probes;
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

  #drawAgainWithQueries(): void {
    const { renderer, frame } = this.#stage.display;
    const profiler = this.#profiler;
    profiler.timeNextFrame();
    profiler.beginFrame();
    renderer.submit(frame, profiler.lap);
    profiler.endFrame(0);
    renderer.finish();
  }

  /** A lost context draws nothing, and does so very quickly. */
  #checkContext(): void {
    if (this.#stage.display.renderer.gl.isContextLost())
      throw new RequestError('The GPU’s context was lost. Try a smaller scene or size.');
  }

  #show(run: WorkloadRun): void {
    this.#run = run;
    this.#stage.show(
      run.world,
      run.source,
      this.#workload.game.createView(run.world, () => 'Profile'),
    );
  }
}

function* timesWithin({ frames, ms }: typeof WARM_UP): Generator<number> {
  const endMs = performance.now() + ms;
  for (let count = 0; count === 0 || (count < frames && performance.now() < endMs); count++) yield count;
}
