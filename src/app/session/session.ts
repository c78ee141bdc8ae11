/** A visit to a game: which run is the player's, what is on the stage, and whether time runs. */

import { createNanoEvents } from 'nanoevents';
import { runInSlices } from '../../engine/loop/slices.ts';
import type { Layers } from '../../engine/render/layer.ts';
import { REPLAY_LIMITS } from '../../engine/replay/replay.ts';
import type { World } from '../../engine/sim/rules.ts';
import { newSeed } from '../seed.ts';
import type { StoredRun } from '../storage/game-saves.ts';
import { SHORT_RUN_TICKS } from '../storage/game-saves.ts';
import { appText } from '../text/app-text.ts';
import { bytesOf, reportFileErrors } from '../ui/file-transfer.ts';
import { LivePlay } from './live-play.ts';
import { LiveRun } from './live-run.ts';
import { MenuState } from './menu-state.ts';
import type { Mode, SessionParts } from './mode.ts';
import type { ReplayPlayer } from './replay-player.ts';

/** Who, other than the player, can stop time. */
export type PauseReason = 'script' | 'update' | 'timedemo';

export interface SessionEvents {
  /** Anything that the menus show has changed. */
  change(): void;
  /** The player has begun a new run, on this seed if they asked for one. */
  restart(seed: string | undefined): void;
}

export class Session<W extends World, Action, L extends Layers> {
  readonly events = createNanoEvents<SessionEvents>();
  readonly menu = new MenuState();

  readonly #parts: SessionParts<W, Action, L>;
  readonly #linkSeed: string | undefined;
  readonly #pauseReasons = new Set<PauseReason>();
  #run: LiveRun<W, Action>;
  #mode: Mode<Action>;
  #rebuildProgress = 0;

  /** With a seed from the address, only a saved run of that seed is offered. */
  constructor(parts: SessionParts<W, Action, L>, linkSeed?: string) {
    this.#parts = parts;
    this.#linkSeed = linkSeed;
    this.#run = this.#newRun(linkSeed ?? newSeed(), 0);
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
    this.menu.events.on('change', () => this.#changed());
  }

  /** The player's own run, which waits while a replay is watched. */
  get run(): LiveRun<W, Action> {
    return this.#run;
  }

  get mode(): Mode<Action> {
    return this.#mode;
  }

  /** From 0 to 1, while the menu shows `rebuilding`. */
  get rebuildProgress(): number {
    return this.#rebuildProgress;
  }

  /** Offers a saved run, or begins a new one. */
  async start(): Promise<void> {
    for (const saved of this.#savedRunsToOffer()) {
      if ((await this.#offer(saved)) !== 'unreadable') return;
    }
    this.#enter(this.#createLivePlay());
  }

  /** For when the saved runs could be read only after play began. It interrupts no run that is well under way. */
  async followLateLoad(): Promise<void> {
    const [saved] = this.#savedRunsToOffer();
    if (!saved) return;
    const { tick } = this.#run.world;
    if (tick < Math.min(SHORT_RUN_TICKS, saved.replay.end.tick) || !this.#run.hasBegun)
      await this.switchTo(saved);
    else this.#parts.messages.tellOnce('late save', () => appText().earlierRunFound);
  }

  /** An import may have brought the player's own run from further on, as played on another device. */
  async followImport(): Promise<void> {
    const saved = this.#parts.saves.savedRun(this.#run.key);
    if (!saved || saved.replay.tape.steps <= this.#run.steps) return;
    const run = this.#run;
    // Its own saves would replace the imported one while that is loading.
    run.setSaving(false);
    await this.switchTo(saved);
    run.setSaving(true);
  }

  /** Leaves the last save for any tab to continue. */
  close(): void {
    this.#run.close();
  }

  /** Saves the run, and shows no menu. */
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

  startAfresh(wantedSeed?: string): void {
    const old = this.#run;
    // Discarding the offered run restarts with the link's seed.
    const isLinkOffer = this.menu.page === 'discard' && old.world.seed === this.#linkSeed;
    const seed = isLinkOffer ? this.#linkSeed : wantedSeed;
    old.end();
    this.#run = this.#newRun(seed ?? newSeed(), old.hasBegun ? old.number : old.number - 1);
    this.#enter(this.#createLivePlay());
    this.events.emit('restart', seed);
  }

  /** Offers another saved run. The present one stays saved. */
  async switchTo(saved: StoredRun<Action>): Promise<void> {
    if ((await this.#offer(saved)) === 'unreadable' && this.menu.page === 'rebuilding')
      this.menu.show('main');
  }

  async watchFile(file: File): Promise<void> {
    const { messages } = this.#parts;
    this.interrupt();
    await reportFileErrors(messages, async () => {
      const bytes = await bytesOf(file, REPLAY_LIMITS.megabytes);
      // Fetched on demand, to keep it out of the first load.
      const module = await import('./replay-player.ts').catch(() => messages.say(appText().notLoaded));
      if (module) this.#watch(new module.ReplayPlayer(this.#parts, bytes));
    });
  }

  /** The player's run is there again, paused, when the replay is closed. */
  #watch(player: ReplayPlayer<W, Action, L>): void {
    player.events.on('change', () => this.#changed());
    player.events.on('close', () => {
      this.#enter(this.#createLivePlay());
      this.interrupt();
    });
    this.#enter(player);
  }

  #enter(mode: Mode<Action>): void {
    this.#mode.stop();
    this.#mode = mode;
    mode.start();
    this.menu.show(null);
  }

  #createLivePlay(): Mode<Action> {
    const play = new LivePlay(this.#parts, this.#run, this.menu);
    play.events.on('restart', (seed) => this.startAfresh(seed));
    return play;
  }

  #newRun(seed: string, lastNumber: number): LiveRun<W, Action> {
    const { game, saves } = this.#parts;
    return new LiveRun(
      game.rules,
      saves,
      game.rules.create(seed),
      Math.max(lastNumber, saves.records.runs) + 1,
    );
  }

  #savedRunsToOffer(): StoredRun<Action>[] {
    const seed = this.#linkSeed;
    const { game, saves } = this.#parts;
    return saves
      .savedRuns()
      .filter(({ replay }) => game.mayOffer(replay))
      .filter(({ key, replay }) => key !== this.#run.key && (seed === undefined || replay.seed === seed));
  }

  /** A damaged save is played again from its start, which can take seconds. Leaving the menu's page cancels that. */
  async #offer(saved: StoredRun<Action>): Promise<'offered' | 'cancelled' | 'unreadable'> {
    const { game, saves, stage } = this.#parts;
    const rebuilding = new AbortController();
    let stopWatching: (() => void) | undefined;
    const showProgress = (progress: number) => {
      this.#rebuildProgress = progress;
      if (!stage.loop.world) this.#mode.start();
      this.menu.show('rebuilding');
      stopWatching ??= this.menu.events.on(
        'change',
        () => this.menu.page === 'rebuilding' || rebuilding.abort(),
      );
    };
    const world = await runInSlices(saves.loadWorld(saved), showProgress, rebuilding.signal);
    stopWatching?.();
    if (!world) return rebuilding.signal.aborted ? 'cancelled' : 'unreadable';
    this.#run.save();
    this.#run.close();
    this.#run = new LiveRun(game.rules, saves, world, saved);
    this.#enter(this.#createLivePlay());
    this.menu.show('offer');
    return 'offered';
  }

  #changed(): void {
    const { loop } = this.#parts.stage;
    loop.setPaused(this.#pauseReasons.size > 0 || this.#mode.isPaused);
    loop.setSpeed(this.#mode.speed);
    this.events.emit('change');
  }
}
