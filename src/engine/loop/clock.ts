/** Turns the display's frames, at any rate, into sixty ticks a second. */

import { TICKS_PER_SECOND } from '../sim/time.ts';

/** A longer frame slows the game rather than fast-forwarding it. Enough for ten frames a second. */
const MAX_TICKS_PER_FRAME = 6;
/** Timestamps are rounded, and a frame that is slightly short must not lose its tick to the next. */
const TOLERANCE_TICKS = 0.02;
const STALL_MS = 1800;

export class FixedStepClock {
  /** Game seconds for each real one. */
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

  /** Stops time with the picture on the present tick, which is where the next frame carries on from. */
  reset(): void {
    this.#owedTicks = 1;
    this.#lastFrameMs = null;
  }
}
