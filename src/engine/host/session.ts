/** A visit to a game: which run or replay the host is showing, and whether time runs. */

import { html, nothing, render } from 'lit-html';
import type { Layers } from '../render/layer.ts';
import type { Command } from '../sim/command.ts';
import { refuseOversized } from '../sim/format.ts';
import { REPLAY_LIMITS, readReplay, writeReplay } from '../sim/replay.ts';
import type { World } from '../sim/rules.ts';
import { clockTime } from '../sim/time.ts';
import { showNotice } from '../ui/notice.ts';
import { fpsReadout, pauseButton, toast } from '../ui/overlay.ts';
import { type Link, type MenuModel, PauseMenu } from '../ui/pause-menu.ts';
import { replayBar } from '../ui/replay-bar.ts';
import { engineText } from '../ui/text.ts';
import { Archive, type FiledRun } from './archive.ts';
import { exportBackup, importBackup, MAX_BACKUP_MEGABYTES } from './backup.ts';
import { download } from './download.ts';
import { FrameRate } from './frame-rate.ts';
import type { Game, Recap } from './game.ts';
import { Host } from './host.ts';
import { LiveRun } from './live-run.ts';
import type { Messages } from './messages.ts';
import { Mixer } from './mixer.ts';
import { comfortOf, type Preferences } from './preferences.ts';
import { newSeed } from './seed.ts';
import type { Store } from './store.ts';
import { Theatre } from './theatre.ts';
import type { Updates } from './updates.ts';

/** What a visit has before any game starts. */
export interface Visit {
  readonly stage: HTMLElement;
  readonly store: Store;
  readonly preferences: Preferences;
  readonly messages: Messages;
  readonly updates: Updates;
  readonly links: readonly Link[];
  readonly seed: string | undefined;
}

/** The bed plays on under the menu, quietly, so that its volume can be set by ear. */
const PAUSED_AMBIENCE = 0.7;

export class Session<W extends World, Action, L extends Layers> {
  readonly host: Host<W, Action, L>;

  readonly #game: Game<W, Action, L>;
  readonly #visit: Visit;
  readonly #archive: Archive<W, Action>;
  readonly #mixer: Mixer;
  readonly #menu = new PauseMenu(() => this.#refresh());
  readonly #frameRate = new FrameRate();
  readonly #overlay = document.createElement('div');
  #run: LiveRun<W, Action>;
  #theatre: Theatre<W, Action> | null = null;
  #otherRuns: FiledRun<Action>[] = [];
  #isHeldByScript = false;

  constructor(game: Game<W, Action, L>, visit: Visit) {
    this.#game = game;
    this.#visit = visit;
    this.#archive = new Archive(visit.store, game.rules);
    this.host = new Host(visit.stage, game, {
      stepped: (command) => this.#stepped(command),
      framed: (nowMs) => this.#framed(nowMs),
      stalled: () => this.interrupt(),
      pausePressed: () => this.#togglePause(),
      backPressed: () => this.#goBack(),
      fail: (error) => {
        showNotice(visit.stage, engineText().stopped, String(error));
        reportError(error);
      },
    });
    this.#mixer = new Mixer(game.ambience);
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
    if (isPaused) this.#refresh();
    else this.#menu.show(null);
  }

  /** Stops the game, unless it is already waiting for the player. */
  interrupt(): void {
    this.#run.save();
    if (this.#theatre) this.#theatre.pause();
    else if (!this.#menu.isOpen && !this.#game.rules.isWaiting(this.#run.world)) this.#openMenu();
    this.#refresh();
  }

  /** The present run waits, and is there again when the replay is closed. */
  watch(file: File): Promise<void> {
    const { rules } = this.#game;
    this.interrupt();
    return this.#visit.messages.aboutFile(async () => {
      refuseOversized(file.size, REPLAY_LIMITS.megabytes);
      const replay = readReplay(rules, new Uint8Array(await file.arrayBuffer()));
      this.#theatre?.close();
      const theatre = new Theatre(rules, replay, {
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
      this.#visit.messages.say('');
      this.#menu.show(null);
    });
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

  #startAfresh(): void {
    const { updates, seed } = this.#visit;
    // Giving up a seed link's saved run at the door is a wish to play that seed again.
    const nextSeed = (this.#menu.isOffering && seed) || undefined;
    this.#run.end();
    if (updates.isReady) updates.apply(linkTo(nextSeed));
    this.#run = this.#newRun(nextSeed ?? newSeed(), this.#run.number);
    // Or a reload would offer the link's seed in place of this run.
    if (seed && !nextSeed) history.replaceState(null, '', linkTo(undefined));
    this.#showRun();
    this.#menu.show(null);
  }

  #switchTo(saved: FiledRun<Action>): void {
    this.#run.save();
    this.#run = this.#load(saved) ?? this.#run;
    this.#showRun();
    this.#openMenu();
  }

  #showRun(): void {
    this.#theatre = null;
    this.host.autopilot = null;
    this.#show(this.#run.world);
  }

  #show(world: W): void {
    const run = this.#run;
    const recap: Recap = {
      bests: run.bests,
      history: () => run.history,
      link: linkTo(world.seed),
      saveReplay: () => this.#saveReplay(),
      openMenu: () => this.#openMenu(),
    };
    this.host.begin(world, {
      runNumber: this.#theatre ? null : run.number,
      recap,
      comfort: () => comfortOf(this.#visit.preferences.settings),
      play: (sound) => this.#mixer.play(sound),
      restart: () => this.#startAfresh(),
    });
  }

  #stepped(command: Command<Action>): void {
    if (this.#theatre) this.#theatre.playback.stepped();
    else this.#run.record(command);
  }

  #framed(nowMs: number): void {
    this.#run.saveIfDue();
    const isRateNew = this.#frameRate.count(nowMs) && this.#visit.preferences.settings.showFps;
    if (isRateNew || this.#theatre) this.#renderOverlay();
  }

  #togglePause(): void {
    this.#mixer.wake();
    if (this.#theatre) this.#theatre.togglePlaying();
    else if (this.#menu.isOpen) this.#menu.back();
    else this.#openMenu();
  }

  #goBack(): void {
    if (this.#menu.isOpen) this.#menu.back();
    else this.#theatre?.close();
  }

  async #openMenu(): Promise<void> {
    this.#menu.show('main');
    await this.#visit.store.load();
    this.#listOtherRuns();
  }

  #listOtherRuns(): void {
    this.#otherRuns = this.#archive.savedRuns().filter(({ key }) => !this.#run.isSavedAs(key));
    this.#refresh();
  }

  #saveReplay(): void {
    const { rules } = this.#game;
    const { replay, number } = this.#run;
    this.#visit.messages.aboutFile(() =>
      download(`${rules.id}-run-${number}.replay.json`, 'application/json', writeReplay(rules, replay)),
    );
  }

  #importData(file: File): void {
    const { store, preferences, messages } = this.#visit;
    messages.aboutFile(async () => {
      refuseOversized(file.size, MAX_BACKUP_MEGABYTES);
      await importBackup(store, new Uint8Array(await file.arrayBuffer()));
      preferences.reload();
      this.#listOtherRuns();
      messages.say(engineText().imported);
    });
  }

  /** Brings the host, the sound and the overlay into line with the state above. */
  #refresh(): void {
    const { host } = this;
    const { keys, renderScale, muted, effectsVolume, ambienceVolume } = this.#visit.preferences.settings;
    host.paused = this.#isHeldByScript || this.#menu.isOpen || this.#theatre?.isRolling === false;
    if (host.paused) this.#run.save();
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
    const theatre = this.#theatre;
    const divergence = theatre?.playback.divergence;
    const message = divergence
      ? engineText().diverged(clockTime(divergence.matchedTick), clockTime(divergence.tick))
      : messages.current;
    render(
      html`
        ${theatre ? replayBar(theatre) : pauseButton(() => this.#openMenu())}
        ${preferences.settings.showFps ? fpsReadout(this.#frameRate.perSecond) : nothing}
        ${toast(this.#menu.isOpen ? '' : message)} ${this.#menu.isOpen ? this.#menu.template(this.#menuModel()) : nothing}
      `,
      this.#overlay,
    );
  }

  #menuModel(): MenuModel {
    const { store, preferences, messages, updates, links } = this.#visit;
    const { number, world } = this.#run;
    return {
      run: { number, tick: world.tick },
      details: this.#game.describeBuild(world),
      settings: preferences.settings,
      links,
      otherRuns: this.#otherRuns.map((saved) => ({
        number: saved.number,
        tick: saved.replay.end.tick,
        open: () => this.#switchTo(saved),
      })),
      message: messages.current,
      update: updates.isReady ? () => updates.apply(location.href) : null,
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
      exportData: () => download('crypt-shuffle-data.json', 'application/json', exportBackup(store)),
      importData: (file) => this.#importData(file),
    };
  }
}

/** This page's address, with the given seed or none. */
function linkTo(seed: string | undefined): string {
  const url = new URL(location.href);
  if (seed === undefined) url.searchParams.delete('seed');
  else url.searchParams.set('seed', seed);
  return url.href;
}
