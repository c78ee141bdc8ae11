/** A visit to a game: which run or replay the host is showing, and whether time runs. */

import type { Layers } from '../render/layer.ts';
import type { Command } from '../sim/command.ts';
import { writeReplay } from '../sim/replay.ts';
import type { World } from '../sim/rules.ts';
import { moveFocus } from '../ui/focus.ts';
import { showNotice } from '../ui/notice.ts';
import { renderOverlay } from '../ui/overlay.ts';
import { type MenuModel, PauseMenu } from '../ui/pause-menu.ts';
import { engineText } from '../ui/text.ts';
import type { Archive, FiledRun } from './archive.ts';
import { FrameRate } from './frame-rate.ts';
import type { Game, Recap } from './game.ts';
import { Host } from './host.ts';
import { LiveRun } from './live-run.ts';
import { Mixer } from './mixer.ts';
import { comfortOf } from './preferences.ts';
import { newSeed } from './seed.ts';
import type { Theatre } from './theatre.ts';
import { linkTo, type Visit } from './visit.ts';

/** The bed plays on under the menu, quietly, so that its volume can be set by ear. */
const PAUSED_AMBIENCE = 0.7;

export class Session<W extends World, Action, L extends Layers> {
  readonly host: Host<W, Action, L>;

  readonly #game: Game<W, Action, L>;
  readonly #visit: Visit;
  readonly #archive: Archive<W, Action>;
  readonly #mixer = new Mixer();
  readonly #menu = new PauseMenu(
    () => this.#refresh(),
    () => {
      this.#visit.messages.say('');
      this.#refresh();
    },
  );
  readonly #frameRate = new FrameRate();
  readonly #overlay = document.createElement('div');
  #run: LiveRun<W, Action>;
  #theatre: Theatre<W, Action> | null = null;
  #otherRuns: FiledRun<Action>[] = [];
  #isHeldByScript = false;
  #isUpdating = false;

  constructor(game: Game<W, Action, L>, archive: Archive<W, Action>, visit: Visit) {
    this.#game = game;
    this.#visit = visit;
    this.#archive = archive;
    this.host = new Host(visit.stage, game, {
      stepped: (command) => this.#stepped(command),
      framed: (nowMs) => this.#framed(nowMs),
      stalled: () => this.interrupt(),
      pausePressed: (isEscape) => (isEscape && this.#theatre ? this.#goBack() : this.#togglePause()),
      gamepadPressed: () => this.#mixer.wake(),
      backPressed: () => this.#goBack(),
      hasTheKeys: () => this.#menu.isOpen || this.#theatre !== null,
      fail: (error) => {
        // A world that threw in mid-step must not replace the last sound save.
        this.close();
        showNotice(visit.stage, engineText().stopped, String(error));
        reportError(error);
      },
    });
    visit.stage.append(this.#overlay);

    // A seed link leaves other saved runs alone, and offers only its own.
    const candidates = this.#archive
      .savedRuns()
      .filter(({ replay }) => !visit.seed || replay.seed === visit.seed);
    let continued: LiveRun<W, Action> | null = null;
    for (const saved of candidates) continued ??= this.#load(saved);
    this.#run = continued ?? this.#newRun(visit.seed ?? newSeed(), 0);
    this.#showRun();
    this.#menu.show(continued ? 'offer' : null);
    visit.messages.onChange = () => this.#refresh();
    for (const type of ['fullscreenchange', 'visibilitychange'])
      document.addEventListener(type, () => this.#refresh());
  }

  /** A script's pause shows no menu, and its resume closes one. */
  set paused(isPaused: boolean) {
    this.#isHeldByScript = isPaused;
    if (isPaused) this.#run.save();
    else this.#menu.show(null);
    this.#refresh();
  }

  close(): void {
    this.#run.close();
  }

  /** Stops the game, unless it is already waiting for the player. */
  interrupt(): void {
    this.#run.save();
    if (this.#theatre) this.#theatre.pause();
    else if (!this.#menu.isOpen && !this.#game.rules.isWaiting(this.#run.world)) this.#openMenu();
    this.#refresh();
  }

  /** The present run waits, and is there again when the replay is closed. */
  async watch(file: File): Promise<void> {
    const { rules } = this.#game;
    this.interrupt();
    const files = await this.#files();
    const replay = await files?.openReplay(this.#visit, rules, file);
    if (!files || !replay) return;
    this.#theatre?.close();
    const theatre = new files.Theatre(rules, replay, {
      show: (world) => this.#show(world),
      changed: () => this.#refresh(),
      close: () => {
        this.#showRun();
        this.interrupt();
      },
    });
    this.#theatre = theatre;
    this.host.autopilot = () => theatre.nextCommand();
    this.#show(theatre.playback.world);
    this.#menu.show(null);
    // After the menu has given the focus back, so that Space and the arrows reach the bar.
    queueMicrotask(() => moveFocus(this.#overlay, 1));
  }

  /** Few visits need this code, so it is no part of the first load. */
  #files() {
    return import('./files.ts').catch(() => this.#visit.messages.say(engineText().notLoaded));
  }

  #newRun(seed: string, lastNumber: number): LiveRun<W, Action> {
    const { rules } = this.#game;
    return new LiveRun(
      rules,
      this.#archive,
      rules.create(seed),
      Math.max(lastNumber, this.#archive.records.runs) + 1,
    );
  }

  #load(saved: FiledRun<Action>): LiveRun<W, Action> | null {
    const world = this.#archive.worldOf(saved);
    return world && new LiveRun(this.#game.rules, this.#archive, world, saved);
  }

  #startAfresh(wantedSeed?: string): void {
    const { updates, seed } = this.#visit;
    // Giving up a seed link's saved run at the door is a wish to play that seed again.
    const nextSeed = this.#menu.isOffering && seed === this.#run.world.seed ? seed : wantedSeed;
    this.#run.end();
    if (updates.isReady) this.#update(linkTo(nextSeed));
    this.#run = this.#newRun(nextSeed ?? newSeed(), this.#run.number - Number(!this.#run.hasBegun));
    // Or a reload would offer the link's seed in place of this run.
    if (seed && seed !== nextSeed) history.replaceState(null, '', linkTo(undefined));
    this.#showRun();
    this.#menu.show(null);
  }

  /** Only once all is stored, since the page is loaded anew. */
  async #update(href: string): Promise<void> {
    this.#isUpdating = true;
    this.#run.save();
    if (await this.#visit.store.flush()) await this.#visit.updates.apply(href);
    this.#isUpdating = false;
    this.#refresh();
  }

  #switchTo(saved: FiledRun<Action>): void {
    const run = this.#load(saved);
    if (!run) return;
    this.#run.save();
    this.#run.close();
    this.#run = run;
    this.#menu.show(null);
    this.#showRun();
    this.#menu.show('offer');
  }

  #showRun(): void {
    this.#theatre = null;
    this.host.autopilot = null;
    this.#show(this.#run.world);
  }

  #show(world: W): void {
    const run = this.#run;
    const recap: Recap = {
      get bests() {
        return run.bests;
      },
      history: () => run.history,
      link: linkTo(world.seed),
      replayText: () => writeReplay(this.#game.rules, run.replay),
      saveReplay: () => this.#saveReplay(),
      openMenu: (page) => this.#openMenu(page),
    };
    this.host.begin(world, {
      runNumber: this.#theatre ? null : run.number,
      recap,
      comfort: () => comfortOf(this.#visit.preferences.settings),
      play: (sound, cents) => this.#mixer.play(sound, cents),
      restart: (seed) => this.#startAfresh(seed),
    });
  }

  #stepped(command: Command<Action>): void {
    if (this.#theatre) this.#theatre.playback.stepped();
    else this.#run.record(command);
  }

  #framed(nowMs: number): void {
    this.#run.saveIfDue();
    this.#mixer.setBed(this.#game.bedOf(this.host.world ?? this.#run.world));
    const isRateNew = this.#frameRate.count(nowMs) && this.#visit.preferences.settings.showFps;
    if (isRateNew || this.#theatre) this.#renderOverlay();
  }

  #togglePause(): void {
    if (this.#theatre) this.#theatre.togglePlaying();
    else if (this.#menu.isOpen) this.#menu.back();
    else this.#openMenu();
  }

  #goBack(): void {
    if (this.#menu.isOpen) this.#menu.back();
    else this.#theatre?.close();
  }

  #openMenu(page: 'main' | 'settings' = 'main'): void {
    this.#run.save();
    this.#menu.show(page);
    this.#listOtherRuns();
  }

  async #listOtherRuns(): Promise<void> {
    await this.#archive.refresh();
    this.#otherRuns = this.#archive.savedRuns().filter(({ key }) => !this.#run.isSavedAs(key));
    this.#refresh();
  }

  async #saveReplay(): Promise<void> {
    const { replay, number } = this.#run;
    (await this.#files())?.saveReplay(this.#visit, this.#game.rules, replay, number);
  }

  /** Brings the host, the sound and the overlay into line with the state above. */
  #refresh(): void {
    const { host } = this;
    const { keys, renderScale, muted, effectsVolume, ambienceVolume } = this.#visit.preferences.settings;
    host.paused =
      this.#isHeldByScript || this.#isUpdating || this.#menu.isOpen || this.#theatre?.isRolling === false;
    host.clock.timeScale = this.#theatre?.speed ?? 1;
    host.keyboard.bindings = keys;
    host.surface.setPixelRatio((displayRatio) => displayRatio * renderScale);
    const isSilent = muted || document.hidden;
    this.#mixer.setVolumes(
      isSilent ? 0 : effectsVolume,
      isSilent ? 0 : ambienceVolume * (host.paused ? PAUSED_AMBIENCE : 1),
    );
    host.renderUi();
    this.#renderOverlay();
  }

  #renderOverlay(): void {
    const { preferences, messages } = this.#visit;
    renderOverlay(this.#overlay, {
      replayBar: this.#theatre?.bar() ?? null,
      menu: this.#menu.isOpen ? this.#menu.template(this.#menuModel()) : null,
      message: this.#theatre?.problem ?? messages.current,
      framesPerSecond: preferences.settings.showFps ? this.#frameRate.perSecond : null,
      toggleMenu: () => this.#togglePause(),
    });
  }

  #menuModel(): MenuModel {
    const { preferences, messages, updates, links } = this.#visit;
    const { number, world, hasBegun } = this.#run;
    return {
      run: { number, tick: world.tick },
      isRunOver: this.#game.rules.isOver(world) || (!hasBegun && this.#game.rules.isWaiting(world)),
      controls: this.#game.controls,
      fixedKeys: this.#game.fixedKeys,
      hasLanguages: !this.#game.language,
      hasRenderScale: !this.#game.look.pixels,
      settingsRows: this.#game.settingsRows,
      details: this.#game.describeBuild(world),
      settings: preferences.settings,
      links,
      otherRuns: this.#otherRuns.map((saved) => ({
        number: saved.number,
        tick: saved.replay.end.tick,
        open: () => this.#switchTo(saved),
      })),
      message: messages.current,
      update: updates.isReady ? () => this.#update(location.href) : null,
      changeSettings: (changes) => {
        preferences.change(changes);
        this.#refresh();
        if ('effectsVolume' in changes) this.#mixer.play(this.#game.sampleSound);
      },
      say: (message) => messages.say(message),
      resume: () => this.#menu.show(null),
      startAfresh: () => this.#startAfresh(),
      saveReplay: () => this.#saveReplay(),
      openReplay: (file) => this.watch(file),
      exportData: async () => (await this.#files())?.exportData(this.#visit),
      importData: async (file) => {
        await (await this.#files())?.importData(this.#visit, file);
        this.#listOtherRuns();
      },
    };
  }
}
