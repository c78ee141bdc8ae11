/** A visit to a game: which run is the player's, what is on the stage, and whether time runs. */

import { createNanoEvents } from 'nanoevents';
import type { Layers } from '../../engine/render/layer.ts';
import { REPLAY_LIMITS, type Replay, readReplay } from '../../engine/replay/replay.ts';
import type { World } from '../../engine/sim/rules.ts';
import { newSeed } from '../seed.ts';
import type { StoredRun } from '../storage/game-saves.ts';
import { bytesOf, reportFileErrors } from '../ui/file-transfer.ts';
import { LivePlay } from './live-play.ts';
import { LiveRun } from './live-run.ts';
import { MenuState } from './menu-state.ts';
import type { Mode, SessionParts } from './mode.ts';
import { ReplayPlayer } from './replay-player.ts';

/** Who, other than the player, can stop time. */
export type PauseReason = 'script' | 'update';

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

  /** Continues the last saved run, or begins one. With a seed from the address, only a run of that seed is continued. */
  constructor(parts: SessionParts<W, Action, L>, linkSeed?: string) {
    this.#parts = parts;
    this.#linkSeed = linkSeed;
    const continued = this.#loadLastRun();
    this.#run = continued ?? this.#newRun(linkSeed ?? newSeed(), 0);
    this.#mode = this.#createLivePlay();

    const { loop, shortcuts } = parts.stage;
    loop.events.on('step', (command) => this.#mode.stepped(command));
    loop.events.on('frame', () => this.#run.saveIfDue());
    loop.events.on('stall', () => this.interrupt());
    // A world that threw in the middle of a step must not replace the last good save.
    loop.events.on('error', () => this.close());
    shortcuts.on('key', (press) => this.#mode.key(press));
    shortcuts.on('shortcut', (shortcut) => this.#mode.shortcut(shortcut));
    this.menu.events.on('open', () => this.#run.save());
    this.menu.events.on('change', () => this.#changed());
    this.menu.show(continued ? 'offer' : null);
  }

  /** The player's own run, which waits while a replay is watched. */
  get run(): LiveRun<W, Action> {
    return this.#run;
  }

  get mode(): Mode<Action> {
    return this.#mode;
  }

  start(): void {
    this.#mode.start();
    this.#changed();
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
    const isLinkOffer = this.menu.page === 'offer' && old.world.seed === this.#linkSeed;
    const seed = isLinkOffer ? this.#linkSeed : wantedSeed;
    old.end();
    this.#run = this.#newRun(seed ?? newSeed(), old.hasBegun ? old.number : old.number - 1);
    this.#enter(this.#createLivePlay());
    this.events.emit('restart', seed);
  }

  /** Offers another saved run. The present one stays saved. */
  switchTo(saved: StoredRun<Action>): void {
    const run = this.#loadRun(saved);
    if (!run) return;
    this.#run.save();
    this.#run.close();
    this.#run = run;
    this.#enter(this.#createLivePlay());
    this.menu.show('offer');
  }

  async watchFile(file: File): Promise<void> {
    const { game, messages } = this.#parts;
    this.interrupt();
    await reportFileErrors(messages, async () =>
      this.#watch(readReplay(game.rules, await bytesOf(file, REPLAY_LIMITS.megabytes))),
    );
  }

  /** The player's run is there again, paused, when the replay is closed. */
  #watch(replay: Replay<Action>): void {
    const player = new ReplayPlayer(this.#parts, replay);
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

  #loadLastRun(): LiveRun<W, Action> | null {
    for (const saved of this.#parts.saves.savedRuns()) {
      const isWanted = this.#linkSeed === undefined || saved.replay.seed === this.#linkSeed;
      const run = isWanted ? this.#loadRun(saved) : null;
      if (run) return run;
    }
    return null;
  }

  #loadRun(saved: StoredRun<Action>): LiveRun<W, Action> | null {
    const { game, saves } = this.#parts;
    const world = saves.worldOf(saved);
    return world && new LiveRun(game.rules, saves, world, saved);
  }

  #changed(): void {
    const { loop } = this.#parts.stage;
    loop.setPaused(this.#pauseReasons.size > 0 || this.#mode.isPaused);
    loop.setSpeed(this.#mode.speed);
    this.events.emit('change');
  }
}
