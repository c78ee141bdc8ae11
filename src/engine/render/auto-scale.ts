/**
 * Lowers the render scale while frames come too slowly, and raises it again.
 *
 * A slow frame does not say why it is slow, and a display hides how much time a fast frame had to spare.
 * Every change is therefore an experiment: a lower scale is kept only if it is measured to be faster than the
 * higher scale, both before and after. An experiment that changes nothing makes the next experiment of its
 * kind wait longer.
 */

const SCALES = [1, 0.85, 0.7, 0.6, 0.5];
const LOWEST = SCALES.length - 1;

const TARGET_FRAME_MS = 1000 / 60;
/** Just under 50 frames a second, so that a 50 Hz display is not slow. */
const SLOW_FRAME_MS = 21;
/** The frame rate is measured over windows of at least this much time and this many frames. */
const WINDOW = { ms: 600, frames: 8 };
/** Slow frames vary more than fast frames, so two slow rates are compared over this many windows. */
const SLOW_WINDOWS = 4;
/** This share of a window's frames, the slowest, count as hitches and are left out of the window's rate. */
const HITCH_SHARE = 0.15;
/** Two frame times count as the same if they are within this factor of each other. */
const NOTICEABLE = 1.15;

interface Wait {
  readonly firstMs: number;
  readonly longestMs: number;
  readonly factor: number;
}

/** How long frames must be slow before a lower scale is tried. */
const LOWER_WAIT: Wait = { firstMs: 1500, longestMs: 24_000, factor: 2 };
/** How long a lowered scale stays before a higher scale is tried. */
const RAISE_WAIT: Wait = { firstMs: 5000, longestMs: 300_000, factor: 4 };
/** How long frames must be faster than a tolerated slow rate, before that rate is no longer tolerated. */
const RELIEF_MS = 2500;
/** A raised scale that lasts this long counts as a success. */
const HELD_MS = 120_000;

/** Each `yield` waits for the next window, and gives that window's usual frame time. */
type Experiment<Result> = Generator<void, Result, number>;

export class AutoScale {
  #step = 0;
  #lastFrameMs: number | null = null;
  #window: number[] = [];
  #windowMs = 0;
  /** Counts only the time of play, in whole windows. */
  #playedMs = 0;
  #lowerWaitMs = LOWER_WAIT.firstMs;
  #raiseWaitMs = RAISE_WAIT.firstMs;
  #raisedAtMs = Number.NEGATIVE_INFINITY;
  /** A slow frame time that fewer pixels do not shorten, as with a 30 Hz display or a busy processor. */
  #toleratedMs = 0;
  readonly #control = this.#follow();

  constructor() {
    this.#control.next();
  }

  get scale(): number {
    return SCALES[this.#step];
  }

  /** Call this for a frame in which the game does not run, which says nothing about the cost of play. */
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

    const stepBefore = this.#step;
    this.#playedMs += this.#windowMs;
    this.#control.next(usualOf(this.#window));
    this.#window = [];
    this.#windowMs = 0;
    return this.#step !== stepBefore;
  }

  *#follow(): Experiment<never> {
    for (;;) {
      const startMs = this.#playedMs;
      let fastAtMs = startMs;
      let toleratedAtMs = startMs;
      let frameMs: number;
      do {
        frameMs = yield;
        if (!this.#isSlow(frameMs)) fastAtMs = this.#playedMs;
        if (!isFaster(frameMs, this.#toleratedMs)) toleratedAtMs = this.#playedMs;
        // Whatever held the frames up has passed, so pixels may be the cause of any slowness that is left.
        if (this.#playedMs - toleratedAtMs >= RELIEF_MS) this.#toleratedMs = 0;
      } while (
        this.#playedMs - fastAtMs < this.#lowerWaitMs &&
        (this.#step === 0 || this.#playedMs - startMs < this.#raiseWaitMs)
      );
      const isLowered = this.#playedMs - fastAtMs >= this.#lowerWaitMs && (yield* this.#tryLower(frameMs));
      if (!isLowered) yield* this.#tryHigher();
    }
  }

  /**
   * Lowers the scale until frames are fast, then raises it for one window. Returns whether the lower scale is
   * kept.
   */
  *#tryLower(slowMs: number): Experiment<boolean> {
    const higherStep = this.#step;
    let loweredMs = slowMs;
    while (this.#isSlow(loweredMs) && this.#step < LOWEST) {
      // A frame's cost is proportional to the square of the scale.
      const wanted = this.scale * Math.sqrt(TARGET_FRAME_MS / loweredMs);
      this.#step = Math.max(
        this.#step + 1,
        SCALES.findLastIndex((scale) => scale >= wanted),
      );
      loweredMs = yield;
    }
    const lowerStep = this.#step;
    this.#step = higherStep;
    // A stall may have ended by itself while the scale was down.
    const isGain = isFaster(loweredMs, slowMs) && isFaster(loweredMs, yield);
    this.#toleratedMs = loweredMs;
    const isCure = isGain && loweredMs <= SLOW_FRAME_MS;
    this.#lowerWaitMs = isCure ? LOWER_WAIT.firstMs : longer(this.#lowerWaitMs, LOWER_WAIT);
    if (!isGain) return false;
    this.#step = lowerStep;
    // A load that comes and goes must not make the scale follow it.
    const hasHeld = this.#playedMs - this.#raisedAtMs >= HELD_MS;
    this.#raiseWaitMs = hasHeld ? RAISE_WAIT.firstMs : longer(this.#raiseWaitMs, RAISE_WAIT);
    return true;
  }

  /** Raises the scale step by step, for as long as the frames get no slower. */
  *#tryHigher(): Experiment<void> {
    while (this.#step > 0) {
      const beforeMs = yield* measure(SLOW_WINDOWS);
      this.#step--;
      const raisedMs = yield* measure(beforeMs > SLOW_FRAME_MS ? SLOW_WINDOWS : 1);
      if (raisedMs <= SLOW_FRAME_MS || !isFaster(beforeMs, raisedMs)) {
        this.#raisedAtMs = this.#playedMs;
        continue;
      }
      this.#step++;
      this.#raiseWaitMs = longer(this.#raiseWaitMs, RAISE_WAIT);
      return;
    }
  }

  #isSlow(frameMs: number): boolean {
    return frameMs > SLOW_FRAME_MS && isFaster(this.#toleratedMs, frameMs);
  }
}

/** Averages the frame time over several windows, but returns a fast window's time as soon as one occurs. */
function* measure(windows: number): Experiment<number> {
  let sumMs = 0;
  for (let window = 0; window < windows; window++) {
    const frameMs = yield;
    if (frameMs <= SLOW_FRAME_MS) return frameMs;
    sumMs += frameMs;
  }
  return sumMs / windows;
}

function isFaster(frameMs: number, otherMs: number): boolean {
  return frameMs * NOTICEABLE < otherMs;
}

function longer(waitMs: number, { factor, longestMs }: Wait): number {
  return Math.min(waitMs * factor, longestMs);
}

/** The mean frame time without the hitches. A median would miss a display that drops every third frame. */
function usualOf(frameTimes: readonly number[]): number {
  const kept = frameTimes.toSorted((a, b) => a - b).slice(0, frameTimes.length * (1 - HITCH_SHARE));
  return kept.reduce((sum, ms) => sum + ms) / kept.length;
}
