/** Watching a replay: playing, pausing, speed and seeking. */

import type { TemplateResult } from 'lit-html';
import { clamp } from '../sim/clamp.ts';
import type { Command } from '../sim/command.ts';
import { Playback, type Replay } from '../sim/replay.ts';
import type { Rules, World } from '../sim/rules.ts';
import { clockTime } from '../sim/time.ts';
import { fileText } from '../ui/file-text.ts';
import { type ReplayControls, replayBar } from '../ui/replay-bar.ts';
import { runInSlices } from './slices.ts';

const SPEEDS = [1, 2, 4, 8, 0.5];

export interface TheatreOwner<W> {
  /** After a jump, so that no effect of the moment before lingers. */
  show(world: W): void;
  changed(): void;
  close(): void;
}

export class Theatre<W extends World, Action> implements ReplayControls {
  speed = 1;
  playback: Playback<W, Action>;

  readonly #rules: Rules<W, Action>;
  readonly #replay: Replay<Action>;
  readonly #owner: TheatreOwner<W>;
  #wantsToPlay = true;
  /** Where the slider is, while it is held or the world is catching up with it. */
  #soughtTick: number | null = null;
  #seeking = new AbortController();

  constructor(rules: Rules<W, Action>, replay: Replay<Action>, owner: TheatreOwner<W>) {
    this.#rules = rules;
    this.#replay = replay;
    this.#owner = owner;
    this.playback = new Playback(rules, replay);
  }

  get tick(): number {
    return this.#soughtTick ?? this.playback.world.tick;
  }

  get lastTick(): number {
    return this.#replay.end.tick;
  }

  get isPlaying(): boolean {
    return this.#wantsToPlay && !this.playback.isOver;
  }

  get isRolling(): boolean {
    return this.isPlaying && this.#soughtTick === null;
  }

  get problem(): string | null {
    const { divergence } = this.playback;
    return divergence && fileText().diverged(clockTime(divergence.matchedTick), clockTime(divergence.tick));
  }

  bar(): TemplateResult {
    return replayBar(this);
  }

  nextCommand(): Command<Action> | null {
    return this.#soughtTick === null ? this.playback.nextCommand() : null;
  }

  pause(): void {
    this.#wantsToPlay = false;
    this.#owner.changed();
  }

  togglePlaying(): void {
    this.#wantsToPlay = !this.isPlaying;
    if (this.playback.isOver) this.seek(0);
    this.#owner.changed();
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#owner.changed();
  }

  scrub(tick: number): void {
    this.#seeking.abort();
    this.#soughtTick = clamp(tick, 0, this.lastTick);
    this.#owner.changed();
  }

  /** Rules run only forward, so going back starts from the beginning. */
  async seek(tick: number): Promise<void> {
    this.scrub(tick);
    this.#seeking = new AbortController();
    if (this.tick < this.playback.world.tick) this.playback = new Playback(this.#rules, this.#replay);
    if (!(await runInSlices(this.playback.runTo(this.tick), () => {}, this.#seeking.signal))) return;
    this.#soughtTick = null;
    this.#owner.show(this.playback.world);
    this.#owner.changed();
  }

  close(): void {
    this.#seeking.abort();
    this.#owner.close();
  }
}
