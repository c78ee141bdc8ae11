/**
 * Lowers the render scale while frames come too slowly, and raises it again.
 *
 * A display hides how much time a frame had to spare, so the only way to learn that a higher scale holds is to try it.
 * Each try that fails makes the next wait four times as long, which is what keeps the picture from flickering.
 */

const SCALES = [1, 0.85, 0.7, 0.6, 0.5];
const LOWEST = SCALES.length - 1;

const TARGET_FRAME_MS = 1000 / 60;
/** Just under 50 frames a second, so that a 50 Hz display is not slow. Between the two, the scale stays as it is. */
const SLOW_FRAME_MS = 21;
const SMOOTH_FRAME_MS = 20.2;
const WINDOW = { ms: 1000, frames: 8 };
/** The share of a window's frames, the slowest, that count as hitches and not as its rate. */
const HITCH_SHARE = 0.15;

const RAISE_WAIT = { firstMs: 5000, longestMs: 600_000, factor: 4 };
/** A raised scale that lasts this long has held. */
const TRIAL_MS = 10_000;
/** A change in frame time of less than this factor is no change. */
const NOTICEABLE = 1.15;

export class AutoScale {
  #step = 0;
  #lastFrameMs: number | null = null;
  #window: number[] = [];
  #windowMs = 0;
  /** Of play since the scale last changed, and since frames last were not smooth. */
  #steadyMs = 0;
  #smoothMs = 0;
  #isOnTrial = false;
  #raiseWaitMs = RAISE_WAIT.firstMs;
  /** Where the present run of lowerings began. */
  #descent: { readonly step: number; readonly frameMs: number } | null = null;
  /** A frame time that fewer pixels did not shorten, as on a display capped at 30 Hz or with a busy processor. */
  #unhelpedMs = 0;

  get scale(): number {
    return SCALES[this.#step];
  }

  /** For a frame in which the game does not run, and which so says nothing. */
  skipFrame(): void {
    this.#lastFrameMs = null;
  }

  /** Takes the timestamp of a frame of play, and says whether `scale` has changed. */
  countFrame(nowMs: number): boolean {
    const lastMs = this.#lastFrameMs;
    this.#lastFrameMs = nowMs;
    if (lastMs === null) return false;
    this.#window.push(nowMs - lastMs);
    this.#windowMs += nowMs - lastMs;
    if (this.#windowMs < WINDOW.ms || this.#window.length < WINDOW.frames) return false;

    const step = this.#nextStep(usualOf(this.#window), this.#windowMs);
    this.#window = [];
    this.#windowMs = 0;
    if (step === this.#step) return false;
    this.#step = step;
    this.#steadyMs = 0;
    this.#smoothMs = 0;
    return true;
  }

  #nextStep(frameMs: number, elapsedMs: number): number {
    this.#steadyMs += elapsedMs;
    this.#smoothMs = frameMs <= SMOOTH_FRAME_MS ? this.#smoothMs + elapsedMs : 0;
    if (this.#smoothMs >= TRIAL_MS) this.#unhelpedMs = 0;
    if (frameMs > Math.max(SLOW_FRAME_MS, this.#unhelpedMs * NOTICEABLE)) return this.#lower(frameMs);

    this.#descent = null;
    if (this.#isOnTrial && this.#steadyMs >= TRIAL_MS) {
      this.#isOnTrial = false;
      this.#raiseWaitMs = RAISE_WAIT.firstMs;
    }
    if (this.#step === 0 || this.#isOnTrial || this.#smoothMs < this.#raiseWaitMs) return this.#step;
    this.#isOnTrial = true;
    return this.#step - 1;
  }

  #lower(frameMs: number): number {
    if (this.#isOnTrial) {
      this.#isOnTrial = false;
      this.#raiseWaitMs = Math.min(this.#raiseWaitMs * RAISE_WAIT.factor, RAISE_WAIT.longestMs);
      return this.#step + 1;
    }
    if (this.#step < LOWEST) {
      this.#descent ??= { step: this.#step, frameMs };
      // A frame's cost goes with the square of the scale.
      const wanted = this.scale * Math.sqrt(TARGET_FRAME_MS / frameMs);
      return Math.max(
        this.#step + 1,
        SCALES.findLastIndex((scale) => scale >= wanted),
      );
    }
    const descent = this.#descent;
    this.#descent = null;
    if (!descent || descent.frameMs > frameMs * NOTICEABLE) return LOWEST;
    this.#unhelpedMs = frameMs;
    return descent.step;
  }
}

/** The mean, less the hitches. A median would miss a display that drops every third frame. */
function usualOf(frameTimes: readonly number[]): number {
  const kept = frameTimes.toSorted((a, b) => a - b).slice(0, frameTimes.length * (1 - HITCH_SHARE));
  return kept.reduce((sum, ms) => sum + ms) / kept.length;
}
