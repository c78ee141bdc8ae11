/** Profiles a stage while it plays. It keeps the last frames, and now and then probes a frame's passes. */

import type { Stage } from '../../app/stage.ts';
import type { FrameRecord, PassProbe } from '../../engine/profile/frame-record.ts';
import { GpuTimer } from '../../engine/profile/gpu-timer.ts';
import { probePasses } from '../../engine/profile/probe.ts';
import { Profiler } from '../../engine/profile/profiler.ts';
import { checkTimer } from '../../engine/profile/timer-check.ts';
import { UserTiming } from '../../engine/profile/user-timing.ts';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { type Frame, type FrameFigures, figuresOf, methodOf, type Round } from './pure/frame-figures.ts';

export const KEPT_FRAMES = 300;
/**
 * The frames are cut into `count` sections, which take the place of rounds. That waits until each section has
 * `minFrames`, so that the sections are nearly independent.
 */
const SECTIONS = { count: 5, minFrames: 24 };
/**
 * A probe stalls the GPU, so the next probe waits until all three of these gaps have passed. With timer
 * queries, a probe only counts pixels.
 */
const PROBE_GAP = { ms: { timer: 2000, ablation: 400 }, frames: 4, timesItsOwnCost: 8 };
/** A probe empties the GPU's queue, which makes the frames after it look quicker than they are. */
const FRAMES_DROPPED_AFTER_PROBE = 2;
/**
 * `kept` probes are kept for each pass. The first `ofEveryPass` probes after a change measure every pass, so
 * that the figures settle soon.
 */
const PROBES = { kept: 15, ofEveryPass: 3 };
/** After this many frames, one frame is drawn with timer queries. That frame is left out of the figures. */
const FRAMES_BETWEEN_TIMED = 7;
const MAX_COUNTED_PIXELS = 320 * 180;

export class LiveProfile<W extends World = World, Action = unknown, L extends Layers = Layers> {
  /** The last frames, oldest first. Frames from before a change stay here for the charts. */
  readonly history: Frame[] = [];
  /** The time of the last change. The figures cover only the frames since then. */
  changedAtMs = 0;
  /** Whether frames also become User Timing measures. */
  marks = true;

  readonly #stage: Stage<W, Action, L>;
  readonly #profiler = new Profiler();
  readonly #userTiming = new UserTiming();
  readonly #probes = new Map<string, PassProbe[]>();
  #timerCheck: Promise<void> | null = null;
  #framesUntilTimed = 0;
  #probeCount = 0;
  #framesSinceProbe = 0;
  #framesToDrop = 0;
  #probeAtMs = 0;
  #stopListening: (() => void) | null = null;

  constructor(stage: Stage<W, Action, L>) {
    this.#stage = stage;
    this.#profiler.events.on('frame', (frame) => this.#add(frame));
    this.#profiler.events.on('timedFrame', (frame) => {
      if (!this.marks) return;
      this.#userTiming.addCpu(frame);
      this.#userTiming.addGpu(frame);
    });
    // A hidden tab gets no frames, so its last frame would seem to last until the tab is shown again.
    document.addEventListener('visibilitychange', () => this.#profiler.dropFrame());
  }

  /** The frames since the last change. */
  get frames(): Frame[] {
    return this.history.filter(({ startMs }) => startMs >= this.changedAtMs);
  }

  /** Empty until there is a frame. */
  get rounds(): Round[] {
    const { frames } = this;
    if (frames.length === 0) return [];
    const count = frames.length >= SECTIONS.count * SECTIONS.minFrames ? SECTIONS.count : 1;
    const boundary = (section: number) => Math.round((section * frames.length) / count);
    return Array.from({ length: count }, (_, section) => ({
      isLive: true,
      frames: frames.slice(boundary(section), boundary(section + 1)),
      probes: [...this.#probes.values()].flatMap((probes) =>
        probes.filter((_, index) => index % count === section),
      ),
    }));
  }

  get figures(): FrameFigures | null {
    const { rounds } = this;
    return rounds.length > 0 ? figuresOf(rounds) : null;
  }

  /** While the profile is not running, it costs the stage nothing. */
  setRunning(isRunning: boolean): void {
    if (isRunning === (this.#stopListening !== null)) return;
    const { loop, display } = this.#stage;
    this.#stopListening?.();
    this.#stage.setProfiler(isRunning ? this.#profiler : null);
    this.#stopListening = null;
    if (!isRunning) return;
    this.#timerCheck ??= this.#useTimerIfSound();
    this.markChange();
    const listeners = [
      loop.events.on('frame', () => this.#probeIfDue()),
      loop.events.on('start', () => this.markChange()),
      loop.events.on('speed', () => this.markChange()),
      display.surface.events.on('resize', () => this.markChange()),
    ];
    this.#stopListening = () => {
      for (const stop of listeners) stop();
    };
  }

  /** Starts the figures again, so that they never mix frames from two different settings. */
  markChange(): void {
    this.changedAtMs = performance.now();
    this.#profiler.dropFrame();
    this.#probes.clear();
    this.#probeCount = 0;
    this.#framesUntilTimed = 0;
    this.#framesSinceProbe = 0;
    this.#probeAtMs = 0;
  }

  /** Makes sure that a report has a figure for every pass, however few frames it covers. */
  probeIfNeverProbed(): void {
    if (this.#probeCount === 0) this.#probe();
  }

  #add(frame: FrameRecord): void {
    if (this.marks) this.#userTiming.addCpu(frame);
    if (this.#framesToDrop > 0) {
      this.#framesToDrop--;
      return;
    }
    // A frame is reported as the next frame begins, so the world has not been stepped again yet.
    const tick = this.#stage.loop.world?.tick ?? 0;
    if (this.history.push({ ...frame, tick }) > KEPT_FRAMES) this.history.shift();
    this.#framesSinceProbe++;
    if (--this.#framesUntilTimed > 0) return;
    this.#framesUntilTimed = FRAMES_BETWEEN_TIMED;
    this.#profiler.timeNextFrame();
  }

  #probeIfDue(): void {
    const isDue = this.#framesSinceProbe >= PROBE_GAP.frames && performance.now() >= this.#probeAtMs;
    if (isDue && !this.#stage.loop.isPaused) this.#probe();
  }

  #probe(): void {
    const { renderer, frame } = this.#stage.display;
    const all = renderer.drawnPasses;
    if (all.length === 0 || renderer.gl.isContextLost()) return;
    this.#profiler.dropFrame();
    const startMs = performance.now();
    const method = methodOf(this.rounds);
    // Later, ablation takes one pass at a time, which keeps each stall short.
    const takesAll = method === 'timer' || this.#probeCount < PROBES.ofEveryPass;
    const names = takesAll ? all : [all[this.#probeCount % all.length]];
    this.#probeCount++;
    const options = { ablates: method === 'ablation', maxCountedPixels: MAX_COUNTED_PIXELS };
    for (const probe of probePasses(renderer, frame, names, options))
      this.#probes.set(probe.name, [...(this.#probes.get(probe.name) ?? []), probe].slice(-PROBES.kept));

    const endMs = performance.now();
    const gapMs = PROBE_GAP.ms[method];
    this.#probeAtMs = endMs + Math.max(gapMs, (endMs - startMs) * PROBE_GAP.timesItsOwnCost);
    this.#framesSinceProbe = 0;
    this.#framesToDrop = FRAMES_DROPPED_AFTER_PROBE;
  }

  async #useTimerIfSound(): Promise<void> {
    const { renderer } = this.#stage.display;
    if ((await checkTimer(renderer)) === 'sound') this.#profiler.timer = new GpuTimer(renderer.gl);
  }
}
