/** Converts display frames at any rate into sixty ticks a second. */

import { TICKS_PER_SECOND } from '../sim/time.ts';

/** A frame that is longer than this slows the game down. Six ticks keep full speed at ten frames a second. */
const MAX_TICKS_PER_FRAME = 6;
/** Timestamps are rounded, so a frame that is short by this much still gets its tick. */
const TOLERANCE_TICKS = 0.02;
const STALL_MS = 1800;

export class FixedStepClock {
  /** The number of game seconds in each real second. */
  timeScale = 1;
  /** Time that has passed but is not yet simulated. */
  #owedTicks = 1;
  #lastFrameMs: number | null = null;

  /** How far the picture should be behind the world, so that motion is even between ticks. */
  get lagTicks(): number {
    return Math.max(0, Math.min(1, 1 - this.#owedTicks));
  }

  /** Whether so long has passed since the last frame that the player will have lost their place. */
  hasStalled(nowMs: number): boolean {
    return nowMs - (this.#lastFrameMs ?? nowMs) > STALL_MS;
  }

  /** Takes a frame's timestamp and returns how many ticks to run in it. */
  ticksDue(nowMs: number): number {
    const elapsedMs = nowMs - (this.#lastFrameMs ?? nowMs);
    this.#lastFrameMs = nowMs;
    this.#owedTicks += Math.min((elapsedMs / 1000) * TICKS_PER_SECOND, MAX_TICKS_PER_FRAME) * this.timeScale;
    const due = Math.floor(this.#owedTicks + TOLERANCE_TICKS);
    this.#owedTicks -= due;
    return due;
  }

  /** Stops time with the picture on the current tick. The next frame continues from that tick. */
  reset(): void {
    this.#owedTicks = 1;
    this.#lastFrameMs = null;
  }
}
