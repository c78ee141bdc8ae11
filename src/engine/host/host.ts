/** Runs one game in a page: devices to commands, commands to steps, the world to pixels and HTML. */

import { render } from 'lit-html';
import { Frame } from '../render/frame.ts';
import type { Layers } from '../render/layer.ts';
import { Renderer } from '../render/renderer.ts';
import { type Command, quantiseAxis } from '../sim/command.ts';
import { hashOf, type World } from '../sim/rules.ts';
import { ticksIn } from '../sim/time.ts';
import { watchPresses } from '../ui/presses.ts';
import { prefersReducedMotion } from '../ui/settings.ts';
import { FixedStepClock } from './clock.ts';
import type { Census, Game, KeyPress, Shell, View } from './game.ts';
import { Gamepads } from './gamepads.ts';
import { Joystick } from './joystick.ts';
import { Keyboard } from './keyboard.ts';
import type { Profiler } from './profiler.ts';
import { Surface } from './surface.ts';

export interface Inspection extends Census {
  game: string;
  tick: number;
  phase: string;
  paused: boolean;
  hash: string;
  frame: { drawCalls: number; instances: number };
}

/** What a host tells whoever owns it. */
export interface HostOwner<Action> {
  /** Stepping or drawing threw. The host does neither until the next `begin`. */
  fail(error: unknown): void;
  pausePressed(isEscape: boolean): void;
  backPressed?(): void;
  /** While it holds, keys are not offered to the view. */
  hasTheKeys?(): boolean;
  /** Browsers send no event for it. */
  gamepadPressed?(): void;
  stepped?(command: Command<Action>): void;
  framed?(nowMs: number): void;
  /** The page froze in mid-play. */
  stalled?(): void;
}

interface Run<W extends World, Action, L extends Layers> {
  readonly world: W;
  readonly view: View<W, Action, L>;
  /** Waiting for the next command. */
  readonly actions: Action[];
}

/** Past this, a frame gives up its remaining ticks: an overloaded game slows down and stays responsive. */
const STEPPING_BUDGET_MS = 24;
const STIR_INTERVAL_MS = 45;

export class Host<W extends World, Action, L extends Layers> {
  paused = false;
  /** When set, it replaces the command that the person's devices gave. Null from it means no step. */
  autopilot: ((world: W, manual: Command<Action>) => Command<Action> | null) | null = null;
  profiler: Profiler | null = null;

  readonly clock = new FixedStepClock();
  readonly keyboard: Keyboard;
  readonly surface: Surface;
  readonly renderer: Renderer;
  readonly frame: Frame<L>;

  readonly #game: Game<W, Action, L>;
  readonly #owner: HostOwner<Action>;
  readonly #uiRoot = document.createElement('div');
  readonly #gamepads = new Gamepads({
    any: () => this.#owner.gamepadPressed?.(),
    start: () => this.#owner.pausePressed(false),
    back: () => this.#owner.backPressed?.(),
  });
  readonly #joystick = new Joystick();
  /** Null before the first run, and after a failure. */
  #run: Run<W, Action, L> | null = null;
  /** While time stands still, frames are drawn only when something changed. */
  #pictureIsStale = true;
  #stirredAtMs = 0;

  constructor(root: HTMLElement, game: Game<W, Action, L>, owner: HostOwner<Action>) {
    this.#game = game;
    this.#owner = owner;
    this.keyboard = new Keyboard(game, {
      pressed: (key) => this.#pressed(key),
      pause: (isEscape) => owner.pausePressed(isEscape),
    });
    this.surface = new Surface(root, game.look.pixels);
    this.renderer = new Renderer(this.surface.canvas, game.look.layers);
    this.frame = new Frame(game.look);
    if (game.controls.includes('up')) root.append(this.#joystick.element);
    root.append(this.#uiRoot);
    watchPresses();
    this.surface.keepFitted(() => this.draw());
    this.surface.canvas.addEventListener('webglcontextrestored', () => this.draw());
    requestAnimationFrame(this.#onFrame);
  }

  get world(): W | null {
    return this.#run?.world ?? null;
  }

  begin(world: W, shell: Omit<Shell<Action>, 'act' | 'bindings'>): void {
    // An answer that was waited for may come when its run has been replaced.
    const act = (action: Action) => this.#run?.view === view && this.#act(action);
    const view: View<W, Action, L> = this.#game.createView(world, {
      ...shell,
      act,
      bindings: () => this.keyboard.bindings,
    });
    this.#run = { world, view, actions: [] };
    this.#hold();
    this.draw();
  }

  /** Lets go of the run, and of its memory, until the next `begin`. */
  end(): void {
    this.#run = null;
  }

  /** Steps at once, paused or not, and stops early if the world waits for a choice. */
  advance(ticks: number): void {
    this.#guarded((run) => {
      this.#runTicks(run, ticks, Number.POSITIVE_INFINITY);
      this.#hold();
      this.#renderUi(run);
    });
  }

  draw(): void {
    this.#guarded((run) => this.#draw(run));
  }

  /** For when the view's words changed and its world did not. */
  renderUi(): void {
    this.#guarded((run) => this.#renderUi(run));
  }

  inspect(): Inspection {
    if (!this.#run) throw new Error('No run is under way.');
    const { world, view } = this.#run;
    const { drawCalls, instances } = this.renderer.stats;
    return {
      game: this.#game.rules.id,
      tick: world.tick,
      phase: world.phase,
      paused: this.paused,
      hash: hashOf(this.#game.rules, world),
      ...view.census(world),
      frame: { drawCalls, instances },
    };
  }

  readonly #onFrame = (nowMs: number): void => {
    requestAnimationFrame(this.#onFrame);
    this.#gamepads.poll();
    this.surface.followPixelRatio();
    if (this.#run && this.clock.hasStalled(nowMs)) this.#owner.stalled?.();
    this.#guarded((run) => {
      // Nobody can dodge what they cannot see.
      const isStopped = this.paused || this.renderer.gl.isContextLost();
      this.profiler?.beginFrame(nowMs);
      if (!isStopped) this.#runTicks(run, this.clock.ticksDue(nowMs), performance.now() + STEPPING_BUDGET_MS);
      const isWaiting = this.#game.rules.isWaiting(run.world);
      if (isStopped || isWaiting) this.#hold();
      if (this.#pictureIsStale || this.frame.lagTicks !== this.clock.lagTicks) this.#draw(run);
      else if (isWaiting && !isStopped && this.#game.look.stirsWhileWaiting) this.#stir(run, nowMs);
      this.profiler?.endFrame();
      this.#owner.framed?.(nowMs);
    });
  };

  #guarded(work: (run: Run<W, Action, L>) => void): void {
    try {
      if (this.#run) work(this.#run);
    } catch (error) {
      this.#run = null;
      this.#owner.fail(error);
    }
  }

  #hold(): void {
    this.clock.hold();
    this.profiler?.skipGap();
  }

  #act(action: Action): void {
    this.#guarded((run) => {
      run.actions.push(action);
      // Answering a choice takes no game time, so it need not wait for a frame or for a pause to end.
      // It does wait for a menu to close, or the next dialog would open over it.
      if (this.#game.rules.isWaiting(run.world) && !this.#owner.hasTheKeys?.()) this.#step(run);
      this.#renderUi(run);
    });
  }

  #pressed(key: KeyPress): boolean {
    let isTaken = false;
    this.#guarded(({ world, view }) => {
      isTaken = !this.#owner.hasTheKeys?.() && view.pressed?.(world, key) === true;
    });
    if (isTaken) this.renderUi();
    return isTaken;
  }

  #runTicks(run: Run<W, Action, L>, ticks: number, deadlineMs: number): void {
    const firstTick = run.world.tick;
    const lastTick = firstTick + ticks;
    while (run.world.tick < lastTick && this.#step(run) && performance.now() < deadlineMs);
    this.profiler?.countTicks(run.world.tick - firstTick);
    // An autopilot makes its choice at once, so that no dialog flashes up for a frame.
    while (this.#game.rules.isWaiting(run.world) && this.#step(run));
  }

  /** Returns false, and does nothing, if the world waits for a choice that nobody has made. */
  #step({ world, view, actions }: Run<W, Action, L>): boolean {
    const { rules } = this.#game;
    const lap = this.profiler?.lap;
    const manual = view.control(world, {
      moveX: quantiseAxis(this.keyboard.x + this.#joystick.x + this.#gamepads.x),
      moveY: quantiseAxis(this.keyboard.y + this.#joystick.y + this.#gamepads.y),
      actions: actions.splice(0),
      screenWidth: this.surface.width,
      screenHeight: this.surface.height,
    });
    const command = this.autopilot ? this.autopilot(world, manual) : manual;
    if (!command || (rules.isWaiting(world) && command.actions.length === 0)) return false;
    lap?.('pilot');
    rules.step(world, command, lap);
    this.#owner.stepped?.(command);
    view.react(world);
    lap?.('effects');
    this.#pictureIsStale = true;
    return true;
  }

  /** Keeps the picture behind a title or a choice alive, at a rate that spares a battery. */
  #stir(run: Run<W, Action, L>, nowMs: number): void {
    const elapsedMs = nowMs - this.#stirredAtMs;
    if (elapsedMs < STIR_INTERVAL_MS || prefersReducedMotion()) return;
    this.#stirredAtMs = nowMs;
    this.frame.waitedTicks += ticksIn(Math.min(elapsedMs, 2 * STIR_INTERVAL_MS) / 1000);
    this.#paint(run);
  }

  #draw(run: Run<W, Action, L>): void {
    this.#paint(run);
    this.#renderUi(run);
    this.profiler?.lap('hud');
    this.#pictureIsStale = false;
  }

  #paint(run: Run<W, Action, L>): void {
    const { frame } = this;
    const lap = this.profiler?.lap;
    frame.clear();
    frame.lagTicks = this.clock.lagTicks;
    frame.camera.pixelWidth = this.surface.canvas.width;
    frame.camera.pixelHeight = this.surface.canvas.height;
    run.view.draw(run.world, frame);
    lap?.('pack');
    this.renderer.submit(frame, lap);
  }

  #renderUi({ world, view }: Run<W, Action, L>): void {
    render(view.ui(world), this.#uiRoot);
  }
}
