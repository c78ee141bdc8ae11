/**
 * Lowers the render scale while frames come too slowly, and raises it again.
 *
 * A display hides how much time a frame had to spare, so the only way to learn that a higher scale holds is to try it.
 * Each try that fails makes the next wait four times as long, which is what keeps the picture from flickering.
 */

const SCALES = [1, 0.85, 0.7, 0.6, 0.5];
const LOWEST = SCALES.length - 1;

const TARGET_FRAME_MS = 1000 / 60;
/** Just under 50 frames a second, so that a 50 Hz display is not slow. */
const SLOW_FRAME_MS = 21;
const WINDOW = { ms: 1000, frames: 8 };
/** The share of a window's frames, the slowest, that count as hitches and not as its rate. */
const HITCH_SHARE = 0.15;
/** One slow window may be another program's doing. */
const SLOW_WINDOWS_TO_LOWER = 2;

const RAISE_WAIT = { firstMs: 5000, longestMs: 600_000, factor: 4 };
/** A raised scale that lasts this long has held. */
const TRIAL_MS = 120_000;
/** A frame time within this factor of another is the same. */
const NOTICEABLE = 1.15;

export class AutoScale {
  #step = 0;
  #lastFrameMs: number | null = null;
  #window: number[] = [];
  #windowMs = 0;
  #slowWindows = 0;
  /** Of play since the scale last changed. */
  #steadyMs = 0;
  #wasRaised = false;
  #raiseWaitMs = RAISE_WAIT.firstMs;
  /** A slow frame time that fewer pixels do not shorten, as on a display capped at 30 Hz or with a busy processor. */
  #toleratedMs = 0;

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

    this.#steadyMs += this.#windowMs;
    const step = this.#nextStep(usualOf(this.#window));
    this.#window = [];
    this.#windowMs = 0;
    if (step === this.#step) return false;
    this.#wasRaised = step < this.#step;
    this.#step = step;
    this.#steadyMs = 0;
    this.#slowWindows = 0;
    return true;
  }

  #nextStep(frameMs: number): number {
    const isSlow = frameMs > Math.max(SLOW_FRAME_MS, this.#toleratedMs * NOTICEABLE);
    this.#slowWindows = isSlow ? this.#slowWindows + 1 : 0;
    if (isSlow && this.#step < LOWEST) {
      return this.#slowWindows < SLOW_WINDOWS_TO_LOWER ? this.#step : this.#lower(frameMs);
    }
    if (this.#step === 0 && this.#steadyMs >= TRIAL_MS && frameMs <= SLOW_FRAME_MS) {
      this.#raiseWaitMs = RAISE_WAIT.firstMs;
      this.#toleratedMs = 0;
    }
    if (this.#step === 0 || this.#steadyMs < this.#raiseWaitMs) return this.#step;
    // Still slow at the lowest scale, so the pixels may not be the cause. If they are, the try fails.
    if (isSlow) this.#toleratedMs = frameMs;
    return this.#step - 1;
  }

  #lower(frameMs: number): number {
    this.#toleratedMs = 0;
    if (this.#wasRaised && this.#steadyMs < TRIAL_MS) {
      this.#raiseWaitMs = Math.min(this.#raiseWaitMs * RAISE_WAIT.factor, RAISE_WAIT.longestMs);
      return this.#step + 1;
    }
    // A frame's cost goes with the square of the scale.
    const wanted = this.scale * Math.sqrt(TARGET_FRAME_MS / frameMs);
    return Math.max(
      this.#step + 1,
      SCALES.findLastIndex((scale) => scale >= wanted),
    );
  }
}

/** The mean, less the hitches. A median would miss a display that drops every third frame. */
function usualOf(frameTimes: readonly number[]): number {
  const kept = frameTimes.toSorted((a, b) => a - b).slice(0, frameTimes.length * (1 - HITCH_SHARE));
  return kept.reduce((sum, ms) => sum + ms) / kept.length;
}
