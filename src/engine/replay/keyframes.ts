/**
 * Keyframes are snapshots taken along a replay. The rules run only forward, so a seek starts from the last
 * keyframe before its target.
 */

import type { Rules, World } from '../sim/rules.ts';
import { Playback } from './playback.ts';
import type { Replay } from './replay.ts';
import { fitsInSnapshot, restoreWorld, snapshotText } from './snapshot.ts';
import { STEPS_PER_HASH } from './tape.ts';

interface Keyframe {
  readonly steps: number;
  readonly tick: number;
  readonly snapshot: string;
}

/**
 * When the keyframes exceed this size, every second keyframe is dropped. An hour of Crypt Shuffle takes about
 * a tenth of this size.
 */
const MAX_BYTES = 256e6;

export class Keyframes<W extends World, Action> {
  readonly #rules: Rules<W, Action>;
  readonly #replay: Replay<Action>;
  readonly #maxBytes: number;
  /** The playback that runs ahead of the viewer to take keyframes. It is created when it is first needed. */
  #indexer: Playback<W, Action> | undefined;
  /** False once the world is too large for a snapshot, or memory has run out. */
  #canIndex = true;
  #keyframes: Keyframe[] = [];
  #bytes = 0;
  /** A multiple of STEPS_PER_HASH, so that the tape has a hash to check each snapshot against. */
  #intervalSteps = STEPS_PER_HASH;

  constructor(rules: Rules<W, Action>, replay: Replay<Action>, maxBytes = MAX_BYTES) {
    this.#rules = rules;
    this.#replay = replay;
    this.#maxBytes = maxBytes;
  }

  /** Takes keyframes up to a tick, or to the end. The caller may stop after any step and call again. */
  *index(tick = Number.POSITIVE_INFINITY): Generator<number, void> {
    try {
      if (this.#canIndex) this.#canIndex = yield* this.#index(tick);
    } catch (error) {
      // There is no memory for a second world beside the world that is being watched.
      if (!(error instanceof RangeError)) throw error;
      this.#canIndex = false;
    }
    if (!this.#canIndex) this.#indexer = undefined;
  }

  /** Returns false if the world is too large for a snapshot. */
  *#index(tick: number): Generator<number, boolean> {
    this.#indexer ??= new Playback(this.#rules, this.#replay);
    const indexer = this.#indexer;
    if (indexer.steps === 0 && !fitsInSnapshot(indexer.world)) return false;
    for (const progress of progressTo(tick, indexer)) {
      if (indexer.steps % this.#intervalSteps === 0 && !indexer.divergence) {
        if (!fitsInSnapshot(indexer.world)) return false;
        this.#add(indexer);
      }
      yield progress;
    }
    return true;
  }

  /**
   * Returns a new playback at the tick, or at the place where the replay ends or diverges if that comes
   * first. Yields its progress from 0 to 1.
   */
  *seek(tick: number): Generator<number, Playback<W, Action>> {
    yield* this.index(tick);
    const playback = this.#playbackFrom(this.#keyframes.findLast((keyframe) => keyframe.tick <= tick));
    yield* progressTo(tick, playback);
    return playback;
  }

  #playbackFrom(keyframe: Keyframe | undefined): Playback<W, Action> {
    const rules = this.#rules;
    const replay = this.#replay;
    if (!keyframe) return new Playback(rules, replay);
    const { steps, snapshot } = keyframe;
    const world = restoreWorld(rules, replay.seed, snapshot, replay.tape.hashes[steps / STEPS_PER_HASH - 1]);
    return world ? new Playback(rules, replay, world, steps) : new Playback(rules, replay);
  }

  #add({ world, steps }: Playback<W, Action>): void {
    const snapshot = snapshotText(world);
    this.#keyframes.push({ steps, tick: world.tick, snapshot });
    this.#bytes += snapshot.length;
    if (this.#bytes <= this.#maxBytes) return;
    this.#intervalSteps *= 2;
    this.#keyframes = this.#keyframes.filter((keyframe) => keyframe.steps % this.#intervalSteps === 0);
    this.#bytes = this.#keyframes.reduce((sum, keyframe) => sum + keyframe.snapshot.length, 0);
  }
}

function* progressTo<W extends World, Action>(
  tick: number,
  playback: Playback<W, Action>,
): Generator<number, void> {
  const firstTick = playback.world.tick;
  for (const _ of playback.runTo(tick))
    yield Math.min(1, (playback.world.tick - firstTick) / (tick - firstTick || 1));
}
