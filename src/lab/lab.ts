/** The lab's state. It owns the settings, the scene that they describe, and the stage that runs the scene. */

import { html, nothing } from 'lit-html';
import { createNanoEvents } from 'nanoevents';
import type { Game } from '../app/game.ts';
import { PageHistory } from '../app/page-history.ts';
import { Stage } from '../app/stage.ts';
import { appText } from '../app/text/app-text.ts';
import { PlayerSource } from '../engine/input/player-source.ts';
import { runInSlices } from '../engine/loop/slices.ts';
import type { CommandSource } from '../engine/sim/command.ts';
import type { CryptAction } from '../games/crypt/rules/world.ts';
import { pilotScene } from '../games/crypt/scenes/pilots/pilot.ts';
import type { SceneWorld } from '../games/crypt/scenes/world.ts';
import { cryptCommand } from '../games/crypt/view/controls.ts';
import { dialogFor } from '../games/crypt/view/dialogs.ts';
import { findLimit, type Limit } from './limit/find-limit.ts';
import { explainFailure } from './profile/failure.ts';
import { PageProfiler, type Stretch } from './profile/page-profiler.ts';
import { Form } from './scene/form.ts';
import {
  applyDrawingSettings,
  createLabGame,
  drawingSettingsOf,
  LAB_PAGE,
  type LabLayers,
} from './scene/lab-game.ts';
import { measuredQuery } from './scene/measured.ts';
import { AT_THE_START, type Moment, withMoment } from './scene/moment.ts';
import { type Preset, presetOf } from './scene/presets.ts';
import { SceneHistory } from './scene/scene-history.ts';
import { isSameScene, needsNewWorld, type Settings, writeQuery } from './scene/settings.ts';
import { StagedSettings } from './scene/staged-settings.ts';
import { zoomToFit } from './scene/swarm-zoom.ts';
import { MAX_TURNS } from './scene/turns.ts';

export type LabStage = Stage<SceneWorld, CryptAction, LabLayers>;

/** Long work during which the scene is paused. */
export interface Task {
  readonly kind: 'building' | 'seeking' | 'searching';
  readonly controller: AbortController;
  progress: number;
}

export class Lab {
  sceneHistory: SceneHistory;
  task: Task | null = null;
  problem: string | null = null;
  limit: Limit | null = null;

  /** `change` is emitted after the settings or any of the fields above change. */
  readonly events = createNanoEvents<{ change(): void }>();
  readonly stage: LabStage;
  readonly profiler: PageProfiler;
  readonly rendererName: string;
  readonly form = new Form(new URLSearchParams(location.search), () => this.#changed());
  readonly pageHistory = new PageHistory(() => this.address);

  readonly #staged: StagedSettings;
  readonly #game: Game<SceneWorld, CryptAction, LabLayers>;
  readonly #player: PlayerSource<SceneWorld, CryptAction>;
  /** The `pilot` knob can change while a scene runs, so the player or the bot is chosen on each tick. */
  readonly #pilot: CommandSource<SceneWorld, CryptAction>;
  /** Whether the user, a script or a task has paused the scene. A timedemo does not set this field. */
  #isPaused = false;
  #isMeasuring = false;
  #runNumber = 0;
  /** Where the user's own scene stood when a run of a sweep took its place. */
  #ownMoment = AT_THE_START;

  constructor(root: HTMLElement, settings: Settings) {
    this.#staged = new StagedSettings(settings);
    this.#game = createLabGame(() => this.settings);
    this.stage = new Stage(root, this.#game, LAB_PAGE.bindings);
    this.sceneHistory = new SceneHistory(settings.seed, settings);
    const { loop, shortcuts, devices } = this.stage;
    this.#player = new PlayerSource(devices);
    const playerCommand = this.#player.connect({ command: cryptCommand });
    this.#pilot = (world) => pilotScene(world, playerCommand(world));
    loop.events.on('step', () => {
      // The steps taken during a task belong to other worlds, and not to the scene.
      if (loop.world && !this.task) this.sceneHistory.record(loop.world);
    });
    loop.events.on('error', (error) => this.#fail(error));
    shortcuts.on('shortcut', (shortcut) => {
      if (shortcut !== 'back' && !this.task) this.change({ paused: !this.#isPaused });
    });
    const { canvas } = this.stage.display.surface;
    canvas.addEventListener('webglcontextlost', () => this.showProblem(appText().pictureLost));
    canvas.addEventListener('webglcontextrestored', () => this.showProblem(null));
    this.rendererName = this.stage.display.renderer.name;
    this.profiler = new PageProfiler(this.stage, {
      scene: (stretch) => ({
        scene: withMoment(measuredQuery(this.settings, devicePixelRatio), this.momentOf(stretch)),
      }),
      setSuspended: (isSuspended) => {
        this.#isMeasuring = isSuspended;
        this.setPaused(this.#isPaused);
      },
    });
    this.profiler.record();
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  /** The settings of the scene on the stage. */
  get settings(): Readonly<Settings> {
    return this.#staged.shown;
  }

  get ownSettings(): Readonly<Settings> {
    return this.#staged.own;
  }

  /** The name of the sweep's run that is on the stage in place of the user's own scene. */
  get watchedName(): string | null {
    return this.#staged.watchedName;
  }

  get address(): string {
    return this.#linkTo(this.ownSettings, AT_THE_START);
  }

  /** A link to what is on the stage, at its present tick. */
  get linkToMoment(): string {
    const { width, height } = this.stage.display.surface;
    const screen = this.settings.screen === 'auto' ? { width, height } : this.settings.screen;
    return this.#linkTo({ ...this.settings, screen }, this.#presentMoment);
  }

  /** A run that a person has steered cannot be played again, so only its start can be reopened. */
  get #presentMoment(): Moment {
    return this.sceneHistory.wasSteered ? AT_THE_START : this.momentOf({ ticks: 0, isPast: true });
  }

  /** The moment at which a stretch of the run begins. A run that is over has no future, so its past is used. */
  momentOf(stretch: Stretch | null): Moment {
    const { turns, firstTick } = this.sceneHistory;
    const { world } = this.stage.loop;
    if (!stretch || !world || this.task?.kind === 'building') return { tick: 0, turns };
    const tick = world.tick - (stretch.isPast || world.phase === 'gameOver' ? stretch.ticks : 0);
    return { tick: tick > firstTick ? tick : 0, turns };
  }

  /** Unlike the knob `paused`, this does not change the address. */
  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.stage.loop.setPaused(isPaused || this.#isMeasuring);
  }

  change(changes: Partial<Settings>): void {
    const before = this.settings;
    const endedWatching = this.#staged.edit(changes);
    const { world } = this.stage.loop;
    if (endedWatching || this.#needsRestartAfter(before)) {
      this.restart();
      return;
    }
    if (this.task || !world) {
      // The change takes effect in the scene that opens after the task.
      this.#changed();
      return;
    }
    this.problem = null;
    this.#applySettings(world);
    // Pausing keeps the figures, so that they can be read.
    if ('paused' in changes) this.setPaused(this.settings.paused);
    else this.profiler.live.markChange();
    if (this.stage.loop.isPaused) this.stage.loop.draw();
    this.#changed();
  }

  /** Cancels any running task. The new scene opens at `moment`, and is known to last until `lastTick`. */
  async restart(
    changes: Partial<Settings> = {},
    { tick, turns } = AT_THE_START,
    lastTick = 0,
  ): Promise<void> {
    this.#staged.show(changes);
    this.sceneHistory = new SceneHistory(this.settings.seed, this.settings, lastTick, turns);
    await this.#open('building', tick, ++this.#runNumber);
  }

  /** Returns to the user's own scene, at the moment when the watching began. */
  stopWatching(): void {
    this.#staged.endWatching();
    this.restart({}, this.#ownMoment);
  }

  /** Back returns to a scene of the user's own that a preset has replaced. */
  openPreset({ knobs }: Preset): void {
    if (!presetOf(this.ownSettings)) this.pageHistory.keep();
    this.#staged.endWatching();
    this.restart({ ...knobs, paused: false });
  }

  /** Shows another run from `tick`, and keeps the user's own scene to come back to. */
  watch(name: string, settings: Settings, tick: number, lastTick: number): void {
    const isShown = this.watchedName && isSameScene(settings, this.settings);
    if (!this.watchedName) {
      this.#ownMoment = this.#presentMoment;
      // Back then ends the watching, and does not leave the lab.
      this.pageHistory.keep();
    }
    this.#staged.beginWatching(name);
    if (isShown) this.seek(tick, { paused: false });
    else this.restart(settings, { tick, turns: [] }, lastTick);
  }

  async seek(tick: number, changes: Partial<Pick<Settings, 'paused'>> = {}): Promise<void> {
    this.#staged.show(changes);
    await this.#open('seeking', tick, this.#runNumber);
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

  showProblem(message: string | null): void {
    this.problem = message;
    this.events.emit('change');
  }

  stepOnce(): void {
    this.change({ paused: true });
    this.stage.loop.stepAndDraw(1);
  }

  zoomToSwarm(): void {
    const { world } = this.stage.loop;
    if (world) this.change({ zoom: zoomToFit(world, this.stage.display.frame.camera) });
  }

  /** Whether the present settings cannot be reached from `before` by turning knobs in the running scene. */
  #needsRestartAfter(before: Settings): boolean {
    const { world } = this.stage.loop;
    if (needsNewWorld(before, this.settings) || (!world && !this.task)) return true;
    const cannotTurn =
      world?.phase === 'gameOver' ||
      this.sceneHistory.turns.length >= MAX_TURNS ||
      this.task?.kind === 'building';
    return cannotTurn && !isSameScene(before, this.settings);
  }

  async #open(kind: Task['kind'], tick: number, runNumber: number): Promise<void> {
    await this.#runTask(kind, async (task) => {
      const onProgress = (progress: number) => {
        task.progress = progress;
        this.events.emit('change');
      };
      const world = await runInSlices(
        this.sceneHistory.worldAt(tick, this.#pilot),
        onProgress,
        task.controller.signal,
      );
      if (!world) return;
      this.#applySettings(world);
      this.#show(world, runNumber);
      this.setPaused(this.settings.paused);
    });
  }

  /** Resolves to false if a later task replaced this task. */
  async #runTask(kind: Task['kind'], work: (task: Task) => Promise<void>): Promise<boolean> {
    this.task?.controller.abort();
    this.profiler.cancel();
    const task: Task = { kind, controller: new AbortController(), progress: 0 };
    this.task = task;
    this.problem = null;
    this.setPaused(true);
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

  #show(world: SceneWorld, runNumber: number): void {
    const { stage } = this;
    const view = this.#game.createView(world, () => appText().run(runNumber));
    const actions = {
      act: (action: CryptAction) => {
        this.#player.queue(action);
        stage.loop.answerChoice();
      },
      restart: () => this.restart(),
    };
    // Only a human pilot gets dialogs. They would hide where a bot died, and the panel reports the death.
    const ui = () =>
      html`${view.ui?.(world)}${world.scene.pilot === 'human' ? dialogFor(world, actions, null) : nothing}`;
    const source = () => {
      if (!this.task) this.sceneHistory.makeDueTurns(world);
      return this.#pilot(world);
    };
    stage.show(world, source, view, { ui });
  }

  #applySettings(world: SceneWorld): void {
    this.sceneHistory.turn(world, this.settings);
    this.#applyView();
  }

  #applyView(): void {
    this.stage.loop.setSpeed(this.settings.timeScale);
    this.profiler.live.marks = this.settings.marks;
    applyDrawingSettings(this.stage.display, drawingSettingsOf(this.settings));
  }

  #fail(error: unknown): void {
    // Stop the loop. Otherwise the previous scene would keep running while the panel showed the new settings.
    this.stage.loop.stop();
    this.showProblem(explainFailure(error));
    if (!(error instanceof RangeError)) reportError(error);
  }

  #changed(): void {
    this.pageHistory.update();
    this.events.emit('change');
  }

  #linkTo(settings: Settings, moment: Moment): string {
    const url = new URL(location.href);
    writeQuery(url.searchParams, settings);
    this.form.writeTo(url.searchParams);
    url.search = withMoment(url.search, moment);
    return url.href;
  }
}
