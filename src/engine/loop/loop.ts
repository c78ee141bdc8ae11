/**
 * The fixed-step loop. It takes commands from one source, steps a world with them, and has the world drawn.
 * The loop never knows whether the source is a player, a replay or a bot.
 */

import { createNanoEvents } from 'nanoevents';
import type { FrameTime } from '../render/frame.ts';
import type { Command, CommandSource } from '../sim/command.ts';
import type { Lap, Rules, World } from '../sim/rules.ts';
import { ticksIn } from '../sim/time.ts';
import { FixedStepClock } from './clock.ts';

/** Shows a run's world. A presenter never writes to the world. */
export interface Presenter {
  /** Called after every step, while the step's events can still be read. */
  react(): void;
  draw(time: FrameTime, lap?: Lap): void;
  updateUi(): void;
  /** Time stops while this returns false, because the player cannot see the game. */
  canDraw(): boolean;
  animatesWhileWaiting(): boolean;
}

/** Observes the frames in which time runs. `lap` is called at the end of each part of a frame. */
export interface FrameObserver {
  readonly lap: Lap;
  beginFrame(): void;
  endFrame(ticks: number): void;
  /** Called when time has stopped or jumped, so the last frame's length says nothing about performance. */
  dropFrame(): void;
}

export interface LoopRun<W extends World, Action> {
  readonly world: W;
  readonly source: CommandSource<W, Action>;
  readonly presenter: Presenter;
}

export interface LoopEvents<Action> {
  /** A new run, or a different moment of a replay, has been put in the loop. */
  start(): void;
  /** The world has been stepped with this command. The presenter has not reacted yet. */
  step(command: Command<Action>): void;
  /** A display frame has ended. This is emitted even while the game is paused. */
  frame(nowMs: number): void;
  speed(): void;
  /** The page froze during play. This is emitted before the frame's ticks, so that a listener can pause. */
  stall(): void;
  /** Starting, stepping or drawing threw, and the loop has dropped its run. */
  error(error: unknown): void;
}

/** A frame skips its remaining ticks after this long, so an overloaded game slows but stays responsive. */
const STEPPING_BUDGET_MS = 24;
/** No stall is reported in a run's first steps, which wait for shaders to compile and data to be built. */
const STEPS_BEFORE_STALLS = ticksIn(0.5);
/** The minimum time between frames while the world is waiting, which saves battery on a title screen. */
const IDLE_FRAME_MS = 45;

export class Loop<W extends World, Action> {
  readonly events = createNanoEvents<LoopEvents<Action>>();

  readonly #rules: Rules<W, Action>;
  readonly #clock = new FixedStepClock();
  #run: LoopRun<W, Action> | null = null;
  #observer: FrameObserver | null = null;
  #isPaused = false;
  /**
   * The lag at which the picture was last drawn, or null if a step has happened since. It prevents the same
   * picture from being drawn twice while time stands still.
   */
  #drawnLagTicks: number | null = null;
  #stepsSinceStart = 0;
  #idleTicks = 0;
  #idleFrameAtMs = 0;

  constructor(rules: Rules<W, Action>) {
    this.#rules = rules;
  }

  /** Null before the first run, and after `stop` or an error. */
  get world(): W | null {
    return this.#run?.world ?? null;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  start(run: LoopRun<W, Action>): void {
    this.#run = run;
    this.#stepsSinceStart = 0;
    this.#resetClock();
    this.events.emit('start');
    this.draw();
  }

  /** Drops the run, so that its memory can be freed. */
  stop(): void {
    this.#run = null;
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
  }

  /** `speed` is the number of game seconds in each real second. */
  setSpeed(speed: number): void {
    if (speed === this.#clock.timeScale) return;
    this.#clock.timeScale = speed;
    this.events.emit('speed');
  }

  setObserver(observer: FrameObserver | null): void {
    this.#observer = observer;
  }

  /** Called once for each frame of the display, with its timestamp. */
  frame(nowMs: number): void {
    const isUnderWay = this.#run !== null && this.#stepsSinceStart >= STEPS_BEFORE_STALLS;
    if (isUnderWay && this.#clock.hasStalled(nowMs)) this.events.emit('stall');
    this.#withRun((run) => {
      const isStopped = this.#isPaused || !run.presenter.canDraw();
      const firstTick = run.world.tick;
      if (!isStopped) {
        this.#observer?.beginFrame();
        this.#runTicks(run, this.#clock.ticksDue(nowMs), performance.now() + STEPPING_BUDGET_MS);
      }
      const isWaiting = this.#rules.isWaiting(run.world);
      if (isStopped || isWaiting) this.#resetClock();
      if (this.#drawnLagTicks !== this.#clock.lagTicks) this.#draw(run);
      else if (isWaiting && !isStopped) this.#animateIdle(run, nowMs);
      this.events.emit('frame', nowMs);
      this.#observer?.lap('page');
      this.#observer?.endFrame(run.world.tick - firstTick);
    });
  }

  /**
   * Runs `ticks` ticks at once, even while paused. Stops early if the source has no command, or if the world
   * waits for a choice that the source does not make.
   */
  advance(ticks: number): void {
    this.#withRun((run) => {
      this.#runTicks(run, ticks, Number.POSITIVE_INFINITY);
      this.#resetClock();
      run.presenter.updateUi();
    });
  }

  /** Runs `ticks` ticks and draws them as one frame, even while paused. Stops early as `advance` does. */
  stepAndDraw(ticks: number): void {
    this.#withRun((run) => {
      const firstTick = run.world.tick;
      this.#resetClock();
      this.#observer?.beginFrame();
      this.#runTicks(run, ticks, Number.POSITIVE_INFINITY);
      this.#draw(run);
      this.#observer?.endFrame(run.world.tick - firstTick);
    });
  }

  /** Answering a choice uses no game time, so it can happen between frames and while paused. */
  answerChoice(): void {
    this.#withRun((run) => {
      if (this.#rules.isWaiting(run.world)) this.#step(run);
      run.presenter.updateUi();
    });
  }

  draw(): void {
    this.#observer?.dropFrame();
    this.#withRun((run) => this.#draw(run));
  }

  /** Renders the HTML again. Call it when the HTML must change although the world has not. */
  updateUi(): void {
    this.#withRun(({ presenter }) => presenter.updateUi());
  }

  /** Does work that a run depends on. If the work throws, the loop drops its run and emits `error`. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.stop();
      this.events.emit('error', error);
    }
  }

  #withRun(work: (run: LoopRun<W, Action>) => void): void {
    this.guard(() => this.#run && work(this.#run));
  }

  #resetClock(): void {
    this.#clock.reset();
    this.#observer?.dropFrame();
  }

  #runTicks(run: LoopRun<W, Action>, ticks: number, deadlineMs: number): void {
    const { world } = run;
    const firstTick = world.tick;
    while (world.tick < firstTick + ticks) {
      if (!this.#step(run) || performance.now() >= deadlineMs) break;
    }
    // Apply a bot's or a replay's choice in the same frame, so that no dialog flashes up.
    while (this.#rules.isWaiting(world)) {
      if (!this.#step(run)) break;
    }
  }

  /** Returns false without stepping if there is no command, or no action for a world that is waiting. */
  #step({ world, source, presenter }: LoopRun<W, Action>): boolean {
    const lap = this.#observer?.lap;
    const command = source(world);
    if (!command || (this.#rules.isWaiting(world) && command.actions.length === 0)) return false;
    lap?.('pilot');
    this.#rules.step(world, command, lap);
    this.#stepsSinceStart++;
    this.events.emit('step', command);
    lap?.('rules');
    presenter.react();
    lap?.('effects');
    this.#drawnLagTicks = null;
    return true;
  }

  #draw({ presenter }: LoopRun<W, Action>): void {
    const lap = this.#observer?.lap;
    const { lagTicks } = this.#clock;
    presenter.draw({ lagTicks, idleTicks: this.#idleTicks }, lap);
    presenter.updateUi();
    lap?.('hud');
    this.#drawnLagTicks = lagTicks;
  }

  #animateIdle({ presenter }: LoopRun<W, Action>, nowMs: number): void {
    const elapsedMs = nowMs - this.#idleFrameAtMs;
    if (elapsedMs < IDLE_FRAME_MS || !presenter.animatesWhileWaiting()) return;
    this.#idleFrameAtMs = nowMs;
    this.#idleTicks += ticksIn(Math.min(elapsedMs, 2 * IDLE_FRAME_MS) / 1000);
    presenter.draw({ lagTicks: 0, idleTicks: this.#idleTicks });
  }
}
