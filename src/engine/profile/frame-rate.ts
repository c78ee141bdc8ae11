/** Counts frames for the FPS readout. */

const WINDOW_MS = 500;

export class FrameRate {
  perSecond = 0;

  #frames = 0;
  #sinceMs: number | null = null;

  /** Returns true if `perSecond` has just been updated. */
  count(nowMs: number): boolean {
    this.#sinceMs ??= nowMs;
    const elapsedMs = nowMs - this.#sinceMs;
    if (elapsedMs < WINDOW_MS) {
      this.#frames++;
      return false;
    }
    this.perSecond = Math.round((this.#frames * 1000) / elapsedMs);
    this.#frames = 1;
    this.#sinceMs = nowMs;
    return true;
  }
}
