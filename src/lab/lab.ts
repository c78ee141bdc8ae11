/** The lab's state: its settings, the scene that they give, and the host that runs it. */

import { Host } from '../engine/host/host.ts';
import { comfortOf } from '../engine/host/preferences.ts';
import { History, Profiler } from '../engine/host/profiler.ts';
import { runInSlices } from '../engine/host/slices.ts';
import { GpuTimer } from '../engine/render/gpu-timer.ts';
import { clamp } from '../engine/sim/clamp.ts';
import { lengthOf } from '../engine/sim/vector.ts';
import type { CryptAction } from '../games/crypt/rules/world.ts';
import { type LabLayers, labGame } from './lab-game.ts';
import { findLimit, type Limit } from './limit.ts';
import { buildScene, pilotScene, type SceneWorld, turnKnobs } from './scenes/scene.ts';
import { KNOBS, needsNewWorld, type Settings, writeQuery } from './settings.ts';

export type LabHost = Host<SceneWorld, CryptAction, LabLayers>;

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
  /** Called after any of the above changes. */
  onChange = () => {};

  readonly host: LabHost;
  readonly profiler = new Profiler();
  /** Milliseconds for each pass, and their sum as `gpu`. */
  readonly gpuHistory = new History();
  readonly rendererName: string;

  readonly #gpuTimer: GpuTimer;
  #runNumber = 0;
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: HTMLElement, settings: Settings) {
    this.settings = settings;
    this.host = new Host(
      stage,
      labGame(() => this.settings.cells),
      {
        pausePressed: () => this.task || this.change({ paused: !this.host.paused }),
        fail: (error) => this.#fail(error),
      },
    );
    this.host.autopilot = pilotScene;
    this.host.profiler = this.profiler;
    this.rendererName = this.host.renderer.name;
    this.#gpuTimer = new GpuTimer(this.host.renderer.gl, (msByPass) => {
      const total = [...msByPass.values()].reduce((sum, ms) => sum + ms);
      this.gpuHistory.add(new Map([...msByPass, ['gpu', total]]));
    });
    this.host.renderer.timer = this.#gpuTimer;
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
    const { world } = this.host;
    if (needsNewWorld(before, this.settings) || (!world && !this.task)) {
      this.restart();
      return;
    }
    if (this.task || !world) {
      // It takes effect with the scene that follows the task.
      this.#announce();
      return;
    }
    this.problem = null;
    turnKnobs(world, this.settings);
    this.#applyView();
    if ('paused' in changes) this.host.paused = this.settings.paused;
    // Figures from other settings would be summed up with these. A pause is for reading them, though.
    else this.#forgetFigures();
    if (this.host.paused) this.host.draw();
    this.#announce();
  }

  /** Builds the scene afresh, in place of whatever was under way. */
  async restart(changes: Partial<Settings> = {}): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    const { settings } = this;
    await this.#perform('building', async (task) => {
      const onProgress = (progress: number) => {
        task.progress = progress;
        this.onChange();
      };
      const world = await runInSlices(
        buildScene(settings.seed, settings),
        onProgress,
        task.controller.signal,
      );
      if (!world) return;
      turnKnobs(world, this.settings);
      this.#applyView();
      this.#begin(world, ++this.#runNumber);
      this.host.paused = this.settings.paused;
      this.#forgetFigures();
    });
  }

  async searchForLimit(): Promise<void> {
    const wasLeftAlone = await this.#perform('searching', async ({ controller }) => {
      this.#applyView();
      for await (const limit of findLimit(
        this.host,
        (world) => this.#begin(world, this.#runNumber),
        this.settings,
        controller.signal,
      )) {
        this.limit = limit;
        this.onChange();
      }
    });
    if (wasLeftAlone) await this.restart();
  }

  refuse(message: string): void {
    this.problem = message;
    this.onChange();
  }

  stepOnce(): void {
    this.change({ paused: true });
    this.profiler.beginFrame(performance.now());
    this.host.advance(1);
    this.host.draw();
    this.profiler.endFrame();
    this.profiler.skipGap();
  }

  /** Pulls the camera back, or brings it in, until every enemy is just in view. */
  zoomToSwarm(): void {
    const { world, frame } = this.host;
    if (!world) return;
    const { enemies, player } = world;
    let radius = 0;
    for (let row = 0; row < enemies.table.length; row++) {
      const distance = lengthOf(enemies.worldX(row) - player.x, enemies.worldY(row) - player.y);
      if (distance > radius) radius = distance;
    }
    const { halfWidth, halfHeight, zoom } = frame.camera;
    const fitting = (Math.min(halfWidth, halfHeight) * zoom) / (radius * SWARM_MARGIN);
    this.change({ zoom: Number(clamp(fitting, KNOBS.zoom.min, 1).toPrecision(2)) });
  }

  /** Returns false if a later task took this one's place. */
  async #perform(kind: Task['kind'], work: (task: Task) => Promise<void>): Promise<boolean> {
    this.task?.controller.abort();
    const task: Task = { kind, controller: new AbortController(), progress: 0 };
    this.task = task;
    this.problem = null;
    this.host.paused = true;
    this.#announce();
    try {
      await work(task);
    } catch (error) {
      this.#fail(error);
    }
    if (this.task !== task) return false;
    this.task = null;
    this.onChange();
    return true;
  }

  /** The lab is silent, and keeps no runs. */
  #begin(world: SceneWorld, runNumber: number): void {
    const comfort = comfortOf();
    this.host.begin(world, {
      runNumber,
      recap: null,
      comfort: () => comfort,
      play() {},
      restart: () => this.restart(),
    });
  }

  #applyView(): void {
    const { zoom, timeScale, pixelRatio, hide, cull, overdraw, cells, marks } = this.settings;
    const { frame, clock, renderer, surface } = this.host;
    frame.camera.zoom = zoom;
    frame.cullsHidden = cull;
    frame.showsSwarm = !hide.includes('blobs');
    clock.timeScale = timeScale;
    renderer.skippedLayers = new Set(cells ? hide : [...hide, 'cells']);
    renderer.showsOverdraw = overdraw;
    this.profiler.marks = marks;
    surface.setPixelRatio((displayRatio) => (pixelRatio === 'auto' ? displayRatio : pixelRatio));
  }

  #forgetFigures(): void {
    this.profiler.history.clear();
    this.gpuHistory.clear();
    this.#gpuTimer.discard();
  }

  /** A RangeError is how the browser, the tables and the renderer all say that they are out of room. */
  #fail(error: unknown): void {
    const isOutOfRoom = error instanceof RangeError;
    // Or the scene before would run on under these settings' name.
    this.host.end();
    this.refuse(
      isOutOfRoom
        ? `This device has no room for that scene. Try fewer enemies. (${error.message})`
        : `The scene stopped: ${error}`,
    );
    if (!isOutOfRoom) reportError(error);
  }

  #announce(): void {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => history.replaceState(null, '', this.address), ADDRESS_DELAY_MS);
    this.onChange();
  }
}
