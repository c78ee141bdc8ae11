/** Runs one game in a page: devices to commands, commands to steps, the world to pixels and HTML. */

import { render } from 'lit-html';
import { Frame } from '../render/frame.ts';
import type { Layers } from '../render/layer.ts';
import { type FrameStats, Renderer } from '../render/renderer.ts';
import { type Command, quantiseAxis } from '../sim/command.ts';
import type { World } from '../sim/rules.ts';
import { hashState } from '../sim/state-hash.ts';
import { FixedStepClock } from './clock.ts';
import type { Census, Game, View } from './game.ts';
import { Joystick } from './joystick.ts';
import { Keyboard } from './keyboard.ts';
import { newSeed } from './seed.ts';
import { Surface } from './surface.ts';

export interface Inspection extends Census {
  game: string;
  tick: number;
  phase: string;
  paused: boolean;
  hash: string;
  frame: FrameStats;
}

interface Run<W extends World, Action, L extends Layers> {
  readonly world: W;
  readonly view: View<W, Action, L>;
  /** Waiting for the next command. */
  readonly actions: Action[];
}

/** Past this, a frame gives up its remaining ticks: an overloaded game slows down and stays responsive. */
const STEPPING_BUDGET_MS = 24;

export class Host<W extends World, Setup, Action, L extends Layers> {
  paused = false;
  /** When set, it may replace the command that the person's devices gave. */
  autopilot: ((world: W, manual: Command<Action>) => Command<Action>) | null = null;

  readonly #game: Game<W, Setup, Action, L>;
  readonly #surface: Surface;
  readonly #renderer: Renderer;
  readonly #frame: Frame<L>;
  readonly #uiRoot = document.createElement('div');
  readonly #keyboard = new Keyboard();
  readonly #joystick = new Joystick();
  readonly #clock = new FixedStepClock();
  #run: Run<W, Action, L>;
  #runNumber = 0;
  /** While time stands still, frames are drawn only when something changed. */
  #pictureIsStale = true;

  constructor(root: HTMLElement, game: Game<W, Setup, Action, L>, seed: string = newSeed()) {
    this.#game = game;
    this.#surface = new Surface(root);
    this.#renderer = new Renderer(this.#surface.canvas, game.look.layers);
    this.#frame = new Frame(game.look);
    root.append(this.#joystick.element, this.#uiRoot);
    this.#run = this.#createRun(seed);
    this.draw();
    this.#surface.keepFitted(() => this.draw());
    requestAnimationFrame(this.#onFrame);
  }

  restart(seed: string = newSeed()): void {
    this.#run = this.#createRun(seed);
    this.#clock.hold();
    this.draw();
  }

  /** Steps at once, paused or not, and stops early if the world waits for a choice. */
  advance(ticks: number): void {
    const lastTick = this.#run.world.tick + ticks;
    while (this.#run.world.tick < lastTick && this.#step());
    this.#clock.hold();
    this.#renderUi();
  }

  draw(): void {
    const { world, view } = this.#run;
    const frame = this.#frame;
    frame.clear();
    frame.lagTicks = this.#clock.lagTicks;
    frame.camera.pixelWidth = this.#surface.canvas.width;
    frame.camera.pixelHeight = this.#surface.canvas.height;
    view.draw(world, frame);
    this.#renderer.submit(frame);
    this.#renderUi();
    this.#pictureIsStale = false;
  }

  inspect(): Inspection {
    const { world, view } = this.#run;
    return {
      game: this.#game.id,
      tick: world.tick,
      phase: world.phase,
      paused: this.paused,
      hash: hashState(this.#game.rules.stateOf(world)),
      ...view.census(world),
      frame: { ...this.#renderer.stats },
    };
  }

  #createRun(seed: string): Run<W, Action, L> {
    const { rules, setup } = this.#game;
    const world = rules.create(seed, setup);
    const view = this.#game.createView(world, {
      runNumber: ++this.#runNumber,
      act: (action) => this.#act(action),
      restart: () => this.restart(),
    });
    return { world, view, actions: [] };
  }

  get #isWaiting(): boolean {
    return this.#game.rules.isWaiting(this.#run.world);
  }

  #act(action: Action): void {
    this.#run.actions.push(action);
    // Answering a choice takes no game time, so it need not wait for a frame or for a pause to end.
    if (this.#isWaiting) this.#step();
    this.#renderUi();
  }

  readonly #onFrame = (nowMs: number): void => {
    requestAnimationFrame(this.#onFrame);
    if (!this.paused) this.#runTicks(this.#clock.ticksDue(nowMs));
    if (this.paused || this.#isWaiting) this.#clock.hold();
    if (this.#pictureIsStale || this.#frame.lagTicks !== this.#clock.lagTicks) this.draw();
  };

  #runTicks(ticks: number): void {
    const deadlineMs = performance.now() + STEPPING_BUDGET_MS;
    const lastTick = this.#run.world.tick + ticks;
    while (this.#run.world.tick < lastTick && this.#step()) {
      if (performance.now() > deadlineMs) return;
    }
  }

  /** Returns false, and does nothing, if the world waits for a choice that nobody has made. */
  #step(): boolean {
    const { world, view, actions } = this.#run;
    const manual = view.control(world, {
      moveX: quantiseAxis(this.#keyboard.x + this.#joystick.x),
      moveY: quantiseAxis(this.#keyboard.y + this.#joystick.y),
      actions: actions.splice(0),
      screenWidth: this.#surface.width,
      screenHeight: this.#surface.height,
    });
    const command = this.autopilot?.(world, manual) ?? manual;
    if (this.#isWaiting && command.actions.length === 0) return false;
    this.#game.rules.step(world, command);
    view.react(world);
    this.#pictureIsStale = true;
    return true;
  }

  #renderUi(): void {
    render(this.#run.view.ui(this.#run.world), this.#uiRoot);
  }
}
