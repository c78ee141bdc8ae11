/** The mode in which a replay is watched. It handles playing, pausing, speed and seeking. */

import type { TemplateResult } from 'lit-html';
import { createNanoEvents } from 'nanoevents';
import type { KeyPress } from '../../engine/input/keyboard.ts';
import { runInSlices } from '../../engine/loop/slices.ts';
import { clamp } from '../../engine/math/clamp.ts';
import type { Layers } from '../../engine/render/layer.ts';
import { Keyframes } from '../../engine/replay/keyframes.ts';
import { parseReplay } from '../../engine/replay/parse-replay.ts';
import { Playback } from '../../engine/replay/playback.ts';
import { decodeAnyReplay, decodeReplay, type Replay, writeReplay } from '../../engine/replay/replay.ts';
import type { World } from '../../engine/sim/rules.ts';
import { clockTime } from '../../engine/sim/time.ts';
import type { Shortcut } from '../shortcuts.ts';
import { appText } from '../text/app-text.ts';
import { fileText } from '../text/file-text.ts';
import type { ReplayFile } from '../ui/file-transfer.ts';
import { KEY_SEEK_TICKS, type ReplayControls, replayBar } from '../ui/replay-bar.ts';
import type { Mode, SessionParts } from './mode.ts';

const SPEEDS = [1, 2, 4, 8, 0.5];
const INDEXING_MS_PER_FRAME = 4;

/** Returns null if the replay went to another game's page. Throws a FileError if no game can play it. */
export async function openReplay<W extends World, Action, L extends Layers>(
  parts: SessionParts<W, Action, L>,
  bytes: Uint8Array,
): Promise<ReplayPlayer<W, Action, L> | null> {
  const { rules } = parts.game;
  const file = parseReplay(bytes);
  const { game } = decodeAnyReplay(file);
  if (game !== rules.id && (await parts.passOnReplay(game, JSON.stringify(file)))) return null;
  return new ReplayPlayer(parts, decodeReplay(rules, file));
}

export class ReplayPlayer<W extends World, Action, L extends Layers> implements Mode<Action>, ReplayControls {
  readonly events = createNanoEvents<{ change(): void; close(): void }>();
  readonly isBarLive = true;
  speed = 1;
  /** The progress from 0 to 1 of a seek that takes long enough to notice. Otherwise null. */
  seekProgress: number | null = null;

  readonly #parts: SessionParts<W, Action, L>;
  readonly #replay: Replay<Action>;
  readonly #keyframes: Keyframes<W, Action>;
  #playback: Playback<W, Action>;
  #wantsToPlay = true;
  /** The slider's tick, while the slider is held or the world is catching up with it. Otherwise null. */
  #soughtTick: number | null = null;
  #seeking = new AbortController();

  constructor(parts: SessionParts<W, Action, L>, replay: Replay<Action>) {
    this.#parts = parts;
    this.#replay = replay;
    this.#keyframes = new Keyframes(parts.game.rules, replay);
    this.#playback = new Playback(parts.game.rules, replay);
  }

  get tick(): number {
    return this.#soughtTick ?? this.#playback.world.tick;
  }

  get lastTick(): number {
    return this.#replay.end.tick;
  }

  get isPlaying(): boolean {
    return this.#wantsToPlay && !this.#playback.isOver;
  }

  get isPaused(): boolean {
    return !this.isPlaying || this.#soughtTick !== null;
  }

  get problem(): string | null {
    const { divergence } = this.#playback;
    return divergence && fileText().diverged(clockTime(divergence.matchedTick), clockTime(divergence.tick));
  }

  get replayFile(): ReplayFile {
    const { rules } = this.#parts.game;
    return { replayFileName: `${rules.id}-replay.json`, replayText: writeReplay(rules, this.#replay) };
  }

  /** Also called after a seek. The view is created anew, so that no particle from before the seek remains. */
  start(): void {
    const { game, stage } = this.#parts;
    const { world } = this.#playback;
    const source = () => (this.#soughtTick === null ? this.#playback.nextCommand() : null);
    const view = game.createView(world, () => appText().replay);
    stage.show(world, source, view);
  }

  stop(): void {
    this.#seeking.abort();
  }

  stepped(): void {
    this.#playback.checkStep();
  }

  /** Takes keyframes for a few milliseconds in each frame, so that a later seek is quick. */
  frame(): void {
    const endMs = performance.now() + INDEXING_MS_PER_FRAME;
    for (const _ of this.#keyframes.index()) if (performance.now() > endMs) break;
  }

  /** The keys work wherever the focus is, except that Space presses a button that has the focus. */
  key({ event }: KeyPress): void {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key === 'ArrowLeft') this.seek(this.tick - KEY_SEEK_TICKS);
    else if (event.key === 'ArrowRight') this.seek(this.tick + KEY_SEEK_TICKS);
    else if (event.key !== ' ' || isOnButton) return;
    else if (!event.repeat) this.togglePlaying();
    event.preventDefault();
  }

  shortcut(shortcut: Shortcut): void {
    if (shortcut === 'pause') this.togglePlaying();
    else this.close();
  }

  interrupt(): void {
    this.#wantsToPlay = false;
    this.events.emit('change');
  }

  bar(): TemplateResult {
    return replayBar(this);
  }

  togglePlaying(): void {
    this.#wantsToPlay = !this.isPlaying;
    if (this.#playback.isOver) this.seek(0);
    this.events.emit('change');
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.events.emit('change');
  }

  scrub(tick: number): void {
    this.#seeking.abort();
    this.seekProgress = null;
    this.#soughtTick = clamp(tick, 0, this.lastTick);
    this.events.emit('change');
  }

  async seek(tick: number): Promise<void> {
    this.scrub(tick);
    this.#seeking = new AbortController();
    const showProgress = (progress: number) => {
      this.seekProgress = progress;
    };
    try {
      const playback = await runInSlices(this.#keyframes.seek(this.tick), showProgress, this.#seeking.signal);
      if (!playback) return;
      this.#playback = playback;
    } catch (error) {
      // A seek builds a second world, for which there may be no memory. The replay then stays where it was.
      this.#parts.messages.say(fileText().seekFailed(String(error)));
    }
    this.seekProgress = null;
    this.#soughtTick = null;
    this.#parts.stage.loop.guard(() => this.start());
    this.events.emit('change');
  }

  close(): void {
    this.events.emit('close');
  }
}
