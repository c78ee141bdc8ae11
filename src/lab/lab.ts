/** The lab's state: its settings, the scene that they give, and the stage that runs it. */

import { html } from 'lit-html';
import { createNanoEvents } from 'nanoevents';
import type { Game } from '../app/game.ts';
import { Stage } from '../app/stage.ts';
import { appText } from '../app/text/app-text.ts';
import { PlayerSource } from '../engine/input/player-source.ts';
import { runInSlices } from '../engine/loop/slices.ts';
import { clamp } from '../engine/math/clamp.ts';
import { lengthOf } from '../engine/math/vector.ts';
import { GpuTimer } from '../engine/profile/gpu-timer.ts';
import { History, Profiler } from '../engine/profile/profiler.ts';
import type { CryptAction } from '../games/crypt/rules/world.ts';
import { applyRunningKnobs, buildScene, pilotScene, type SceneWorld } from '../games/crypt/scenes/scene.ts';
import { cryptCommand } from '../games/crypt/view/controls.ts';
import { dialogFor } from '../games/crypt/view/dialogs.ts';
import { createLabGame, LAB_PAGE, type LabLayers } from './lab-game.ts';
import { findLimit, type Limit } from './limit.ts';
import { KNOBS, needsNewWorld, type Settings, writeQuery } from './settings.ts';

export type LabStage = Stage<SceneWorld, CryptAction, LabLayers>;

/** Work that holds the scene up. */
export interface Task {
  readonly kind: 'building' | 'searching';
  readonly controller: AbortController;
  progress: number;
}

/** Browsers refuse a page that rewrites its address a hundred times in a few seconds, as a slider would. */
const ADDRESS_DELAY_MS = 300;
const SWARM_MARGIN = 1.08;

export class Lab {
  settings: Readonly<Settings>;
  task: Task | null = null;
  problem: string | null = null;
  /** The last search, or the one under way. */
  limit: Limit | null = null;

  /** `change` follows a change to any of the above. */
  readonly events = createNanoEvents<{ change(): void }>();
  readonly stage: LabStage;
  readonly profiler = new Profiler();
  /** Milliseconds for each pass, and their sum as `gpu`. */
  readonly gpuHistory = new History();
  readonly rendererName: string;

  readonly #game: Game<SceneWorld, CryptAction, LabLayers>;
  readonly #gpuTimer: GpuTimer;
  #runNumber = 0;
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement, settings: Settings) {
    this.settings = settings;
    this.#game = createLabGame(() => this.settings);
    this.stage = new Stage(root, this.#game, LAB_PAGE.bindings, this.profiler);
    const { loop, shortcuts } = this.stage;
    loop.events.on('error', (error) => this.#fail(error));
    shortcuts.on('shortcut', (shortcut) => {
      if (shortcut !== 'back' && !this.task) this.change({ paused: !loop.isPaused });
    });
    this.rendererName = this.stage.display.renderer.name;
    this.#gpuTimer = new GpuTimer(this.stage.display.renderer.gl, (msByPass) => {
      const total = [...msByPass.values()].reduce((sum, ms) => sum + ms);
      this.gpuHistory.add(new Map([...msByPass, ['gpu', total]]));
    });
    this.stage.display.renderer.timer = this.#gpuTimer;
  }

  /** The link that opens these settings. */
  get address(): string {
    const url = new URL(location.href);
    writeQuery(url.searchParams, this.settings);
    return url.href;
  }

  change(changes: Partial<Settings>): void {
    const before = this.settings;
    this.settings = { ...before, ...changes };
    const { world } = this.stage.loop;
    if (needsNewWorld(before, this.settings) || (!world && !this.task)) {
      this.restart();
      return;
    }
    if (this.task || !world) {
      // It takes effect with the scene that follows the task.
      this.#changed();
      return;
    }
    this.problem = null;
    applyRunningKnobs(world, this.settings);
    this.#applyView();
    if ('paused' in changes) this.stage.loop.setPaused(this.settings.paused);
    // Timings from two settings must not be mixed. Pausing keeps them, so that they can be read.
    else this.#clearTimings();
    if (this.stage.loop.isPaused) this.stage.loop.draw();
    this.#changed();
  }

  /** Builds the scene afresh, in place of whatever was under way. */
  async restart(changes: Partial<Settings> = {}): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    const { settings } = this;
    await this.#runTask('building', async (task) => {
      const onProgress = (progress: number) => {
        task.progress = progress;
        this.events.emit('change');
      };
      const world = await runInSlices(
        buildScene(settings.seed, settings),
        onProgress,
        task.controller.signal,
      );
      if (!world) return;
      applyRunningKnobs(world, this.settings);
      this.#applyView();
      this.#show(world, ++this.#runNumber);
      this.stage.loop.setPaused(this.settings.paused);
      this.#clearTimings();
    });
  }

  async searchForLimit(): Promise<void> {
    const wasNotReplaced = await this.#runTask('searching', async ({ controller }) => {
      this.#applyView();
      for await (const limit of findLimit(
        this.stage,
        (world) => this.#show(world, this.#runNumber),
        this.settings,
        controller.signal,
      )) {
        this.limit = limit;
        this.events.emit('change');
      }
    });
    if (wasNotReplaced) await this.restart();
  }

  showProblem(message: string): void {
    this.problem = message;
    this.events.emit('change');
  }

  stepOnce(): void {
    this.change({ paused: true });
    this.profiler.beginFrame(performance.now());
    this.stage.loop.advance(1);
    this.stage.loop.draw();
    this.profiler.endFrame();
    this.profiler.ignorePause();
  }

  /** Pulls the camera back, or brings it in, until every enemy is just in view. */
  zoomToSwarm(): void {
    const { world } = this.stage.loop;
    if (!world) return;
    const { enemies, player } = world;
    let radius = 0;
    for (let row = 0; row < enemies.table.length; row++) {
      const distance = lengthOf(enemies.worldX(row) - player.x, enemies.worldY(row) - player.y);
      if (distance > radius) radius = distance;
    }
    const { halfWidth, halfHeight, zoom } = this.stage.display.frame.camera;
    const fitting = (Math.min(halfWidth, halfHeight) * zoom) / (radius * SWARM_MARGIN);
    this.change({ zoom: Number(clamp(fitting, KNOBS.zoom.min, 1).toPrecision(2)) });
  }

  /** Returns false if a later task took this one's place. */
  async #runTask(kind: Task['kind'], work: (task: Task) => Promise<void>): Promise<boolean> {
    this.task?.controller.abort();
    const task: Task = { kind, controller: new AbortController(), progress: 0 };
    this.task = task;
    this.problem = null;
    this.stage.loop.setPaused(true);
    this.#changed();
    try {
      await work(task);
    } catch (error) {
      this.#fail(error);
    }
    if (this.task !== task) return false;
    this.task = null;
    this.events.emit('change');
    return true;
  }

  /** The `pilot` knob can change while a scene runs, so the command source picks between the player and the bot on each tick. */
  #show(world: SceneWorld, runNumber: number): void {
    const { stage } = this;
    const player = new PlayerSource<SceneWorld, CryptAction>(stage.devices);
    const playerCommand = player.connect({ command: cryptCommand });
    const view = this.#game.createView(world, () => appText().run(runNumber));
    const actions = {
      act(action: CryptAction) {
        player.queue(action);
        stage.loop.answerChoice();
      },
      restart: () => this.restart(),
    };
    const ui = () => html`${view.ui?.(world)}${dialogFor(world, actions, null)}`;
    stage.show(world, () => pilotScene(world, playerCommand(world)), view, { ui });
  }

  #applyView(): void {
    const { timeScale, pixelRatio, hide, overdraw, cells, marks } = this.settings;
    const { renderer, surface } = this.stage.display;
    this.stage.loop.setSpeed(timeScale);
    renderer.skippedLayers = new Set(cells ? hide : [...hide, 'cells']);
    renderer.showsOverdraw = overdraw;
    this.profiler.marks = marks;
    surface.setPixelRatio((displayRatio) => (pixelRatio === 'auto' ? displayRatio : pixelRatio));
  }

  #clearTimings(): void {
    this.profiler.history.clear();
    this.gpuHistory.clear();
    this.#gpuTimer.discard();
  }

  /** A RangeError is how the browser, the tables and the renderer all say that they are out of room. */
  #fail(error: unknown): void {
    const isOutOfRoom = error instanceof RangeError;
    // Or the scene before would run on under these settings' name.
    this.stage.loop.stop();
    this.showProblem(
      isOutOfRoom
        ? `This device has no room for that scene. Try fewer enemies. (${error.message})`
        : `The scene stopped: ${error}`,
    );
    if (!isOutOfRoom) reportError(error);
  }

  #changed(): void {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => history.replaceState(null, '', this.address), ADDRESS_DELAY_MS);
    this.events.emit('change');
  }
}
