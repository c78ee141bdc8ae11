/** One visit to a game. A session decides which run is the player's, what is shown and whether time runs. */

import { createNanoEvents } from 'nanoevents';
import type { Layers } from '../../engine/render/layer.ts';
import { playedTicksOf, REPLAY_LIMITS } from '../../engine/replay/replay.ts';
import type { World } from '../../engine/sim/rules.ts';
import { newSeed } from '../seed.ts';
import type { StoredRun } from '../storage/game-saves.ts';
import { SHORT_RUN_TICKS } from '../storage/game-saves.ts';
import { appText } from '../text/app-text.ts';
import { bytesOf, reportFileErrors } from '../ui/file-transfer.ts';
import { LivePlay } from './live-play.ts';
import { LiveRun } from './live-run.ts';
import { type MenuPage, MenuState } from './menu-state.ts';
import type { Mode, SessionParts } from './mode.ts';
import type { ReplayPlayer } from './replay-player.ts';
import { type OfferTerms, UnopenedRun } from './unopened-run.ts';

/** The things besides the player that can pause the game. */
export type PauseReason = 'script' | 'update' | 'timedemo';

export interface SessionEvents {
  change(): void;
  /** The player has begun a new run. `seed` is set if the player asked for a particular seed. */
  restart(seed: string | undefined): void;
}

export interface StartOptions {
  /** The key of a run to offer before any other run. */
  readonly runKey?: string;
  /** Opening a run may have caused the crash, so no run is opened until the player asks. */
  readonly isAfterCrash?: boolean;
}

/** A saved run is `gone` if it turns out to be damaged, or to have ended already. */
type OfferOutcome = 'opened' | 'unopened' | 'gone';

export class Session<W extends World, Action, L extends Layers> {
  readonly events = createNanoEvents<SessionEvents>();
  readonly menu = new MenuState();

  readonly #parts: SessionParts<W, Action, L>;
  readonly #linkSeed: string | undefined;
  readonly #pauseReasons = new Set<PauseReason>();
  #run: LiveRun<W, Action>;
  #mode: Mode<Action>;
  #unopened: UnopenedRun<W, Action> | null = null;
  #isPictureLost = false;

  /** If the address has a seed, only a saved run of that seed is offered. */
  constructor(parts: SessionParts<W, Action, L>, linkSeed?: string) {
    this.#parts = parts;
    this.#linkSeed = linkSeed;
    this.#run = this.#newRun(linkSeed ?? newSeed(), 0, '');
    this.#mode = this.#createLivePlay();

    const { loop, shortcuts } = parts.stage;
    loop.events.on('step', (command) => this.#mode.stepped(command));
    loop.events.on('frame', () => this.#mode.frame());
    loop.events.on('stall', () => this.interrupt());
    // A world that threw in the middle of a step must not replace the last good save.
    loop.events.on('error', () => this.close());
    shortcuts.on('key', (press) => this.#mode.key(press));
    shortcuts.on('shortcut', (shortcut) => this.#mode.shortcut(shortcut));
    this.menu.events.on('open', () => this.#run.save());
    this.menu.events.on('change', () => this.#followMenu());
  }

  /** The player's own run, which waits while a replay is watched. */
  get run(): LiveRun<W, Action> {
    return this.#run;
  }

  get mode(): Mode<Action> {
    return this.#mode;
  }

  /** The run on offer, until its world is in memory. After that, the run on offer is `run`. */
  get unopened(): UnopenedRun<W, Action> | null {
    return this.#unopened;
  }

  get isPictureLost(): boolean {
    return this.#isPictureLost;
  }

  async start({ runKey, isAfterCrash = false }: StartOptions = {}): Promise<void> {
    const wanted = runKey ? this.#parts.saves.savedRun(runKey) : undefined;
    for (const saved of wanted ? [wanted] : this.#savedRunsToOffer()) {
      if ((await this.#offer(saved, { waitsForPlayer: isAfterCrash })) !== 'gone') return;
    }
    if (!this.#parts.stage.loop.world || this.#isStandIn) this.#playOwnRun();
  }

  /** Called if the saved runs arrive after play began. A run that is well under way is not interrupted. */
  async followLateLoad(): Promise<void> {
    const [saved] = this.#savedRunsToOffer();
    if (!saved) return;
    if (this.#run.steps < Math.min(SHORT_RUN_TICKS, playedTicksOf(saved.replay)) || !this.#run.hasBegun)
      await this.switchTo(saved);
    else this.#parts.messages.tellOnce('late save', () => appText().earlierRunFound);
  }

  /** An import may have brought a later state of the player's own run from another device. */
  async followImport(): Promise<void> {
    const saved = this.#parts.saves.savedRun(this.#run.key);
    if (!saved || saved.replay.tape.steps <= this.#run.steps) return;
    // Both states stay saved until the imported state has opened.
    this.#run.moveToNewKey();
    await this.#offer(saved, { replacesPresentRun: true });
  }

  close(): void {
    this.#unopened?.close();
    this.#run.close();
  }

  /** Pauses the game and saves the run, without opening the menu. */
  pause(reason: PauseReason): void {
    this.#pauseReasons.add(reason);
    this.#run.save();
    this.#changed();
  }

  resume(reason: PauseReason): void {
    this.#pauseReasons.delete(reason);
    this.#changed();
  }

  interrupt(): void {
    this.#mode.interrupt();
  }

  /** Nobody can play without a picture, so the menu stays open for as long as the picture is lost. */
  setPictureLost(isLost: boolean): void {
    this.#isPictureLost = isLost;
    if (isLost) this.interrupt();
    this.menu.show(this.menu.page);
  }

  /** Closes the menu. If the offered run is not open yet, opens the run and shows `pageAfterOpening`. */
  async continueRun(pageAfterOpening: MenuPage | null): Promise<void> {
    if (!this.#unopened) return this.menu.show(null);
    this.#unopened.pageAfterOpening = pageAfterOpening;
    await this.#open(this.#unopened);
  }

  /** Gives up the run on offer, or the present run if there is no offer, and begins a new run. */
  startAfresh(wantedSeed?: string): void {
    const old = this.#run;
    const unopened = this.#unopened?.isShown ? this.#unopened.saved : null;
    // Discarding the offered run restarts with the link's seed.
    const isLinkOffer =
      this.menu.page === 'discard' && (unopened?.replay ?? old.world).seed === this.#linkSeed;
    const seed = isLinkOffer ? this.#linkSeed : wantedSeed;
    if (unopened) this.#parts.saves.giveUp(unopened);
    else old.end();
    this.#beginRun(seed ?? newSeed(), old.hasBegun ? old.number : old.number - 1);
    this.events.emit('restart', seed);
  }

  /** Offers another saved run. The present run stays saved. */
  async switchTo(saved: StoredRun<Action>): Promise<void> {
    await this.#offer(saved);
  }

  async watchFile(file: Blob): Promise<void> {
    const { messages } = this.#parts;
    this.interrupt();
    await reportFileErrors(messages, async () => {
      const bytes = await bytesOf(file, REPLAY_LIMITS.megabytes);
      // The replay player is fetched on demand, to keep it out of the first load.
      const module = await import('./replay-player.ts').catch(() => messages.say(appText().notLoaded));
      const player = module && (await module.openReplay(this.#parts, bytes));
      if (player) this.#watch(player);
    });
  }

  /** When the replay is closed, the player's own run comes back, paused. */
  #watch(player: ReplayPlayer<W, Action, L>): void {
    player.events.on('change', () => this.#changed());
    player.events.on('close', () => {
      this.#playOwnRun();
      this.interrupt();
    });
    this.#enter(player);
  }

  /**
   * The page's scene may take long to build, or may be what crashed the last visit. A run with the usual
   * start therefore stands in for it while a saved run is on offer.
   */
  get #isStandIn(): boolean {
    return !this.#run.hasBegun && this.#run.scene !== this.#parts.game.scene;
  }

  #playOwnRun(): void {
    if (this.#isStandIn) this.#beginRun(this.#run.world.seed, 0);
    else this.#enter(this.#createLivePlay());
  }

  #beginRun(seed: string, lastNumber: number): void {
    const { stage, game } = this.#parts;
    stage.loop.guard(() => this.#replaceRun(this.#newRun(seed, lastNumber, game.scene)));
  }

  /** The run that is replaced stays saved, unless it has ended. */
  #replaceRun(run: LiveRun<W, Action>): void {
    this.#run.save();
    this.#run.close();
    this.#run = run;
    this.#enter(this.#createLivePlay());
  }

  #enter(mode: Mode<Action>): void {
    this.#withdrawOffer();
    this.#mode.stop();
    this.#mode = mode;
    this.#parts.stage.loop.guard(() => mode.start());
    this.menu.show(null);
  }

  #createLivePlay(): Mode<Action> {
    const play = new LivePlay(this.#parts, this.#run, this.menu);
    play.events.on('restart', (seed) => this.startAfresh(seed));
    play.events.on('change', () => this.#changed());
    return play;
  }

  #newRun(seed: string, lastNumber: number, scene: string): LiveRun<W, Action> {
    const { game, saves } = this.#parts;
    return new LiveRun(
      game.rules,
      saves,
      game.rules.create(seed, game.rules.version, scene),
      Math.max(lastNumber, saves.records.runs) + 1,
    );
  }

  #savedRunsToOffer(): StoredRun<Action>[] {
    const seed = this.#linkSeed;
    const { game, saves } = this.#parts;
    return saves
      .savedRuns()
      .filter(({ replay }) => game.offers(replay))
      .filter(({ key, replay }) => key !== this.#run.key && (seed === undefined || replay.seed === seed));
  }

  async #offer(saved: StoredRun<Action>, terms: OfferTerms = {}): Promise<OfferOutcome> {
    this.#withdrawOffer();
    const unopened = new UnopenedRun(this.#parts.saves, saved, terms);
    this.#unopened = unopened;
    unopened.events.on('progress', () => this.#changed());
    unopened.events.on('show', () => {
      if (!this.#parts.stage.loop.world) this.#mode.start();
      this.menu.show('offer');
    });
    if (unopened.opensUnasked) return this.#open(unopened);
    unopened.show();
    return 'unopened';
  }

  async #open(unopened: UnopenedRun<W, Action>): Promise<OfferOutcome> {
    const { game, saves, messages } = this.#parts;
    const opening = await unopened.open();
    if (opening.outcome === 'stopped') return 'unopened';
    if (opening.outcome === 'damaged') return this.#dropOffer();

    const run = new LiveRun(game.rules, saves, opening.world, unopened.saved);
    const isEnding = game.rules.isEnding(run.world);
    if (isEnding && !game.storesResultWhenOver) {
      run.end();
      if (unopened.isShown) messages.tellOnce('ended run', () => appText().runHadEnded);
      return this.#dropOffer();
    }
    if (opening.wasReplayed) run.requestSnapshot();
    if (unopened.replacesPresentRun) this.#run.erase();
    const page = unopened.isShown && this.menu.page === 'discard' ? 'discard' : unopened.pageAfterOpening;
    this.#replaceRun(run);
    if (!isEnding) this.menu.show(page);
    return 'opened';
  }

  /** Leaves the offer's page at once. Otherwise an open confirmation could give up the next offered run. */
  #dropOffer(): 'gone' {
    this.#withdrawOffer();
    if (!this.menu.isOffering) return 'gone';
    if (this.#isStandIn) this.#playOwnRun();
    this.menu.show('main');
    return 'gone';
  }

  #withdrawOffer(): void {
    this.#unopened?.close();
    this.#unopened = null;
  }

  #followMenu(): void {
    const { menu } = this;
    const isOfferDeclined = this.#unopened?.isShown === true && !menu.isOffering;
    if (isOfferDeclined) {
      this.#withdrawOffer();
      this.#parts.messages.tellOnce('kept run', () => appText().keptForLater);
      if (this.#isStandIn) this.#playOwnRun();
    }
    // The menu stays open after a declined offer, because the player has not yet seen the run on the stage.
    if ((this.#isPictureLost || isOfferDeclined) && !menu.isOpen) menu.show('main');
    else this.#changed();
  }

  #changed(): void {
    const { loop } = this.#parts.stage;
    loop.setPaused(this.#pauseReasons.size > 0 || this.#mode.isPaused);
    loop.setSpeed(this.#mode.speed);
    this.events.emit('change');
  }
}
