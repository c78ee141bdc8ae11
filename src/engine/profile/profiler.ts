/** Keeps how long each part of the last frames took, and tells the browser's own profiler the same. */

import type { Lap } from '../sim/rules.ts';

const KEPT_FRAMES = 300;

/** The last values of several named figures, one of each for every frame. */
export class History {
  #frames: ReadonlyMap<string, number>[] = [];

  get length(): number {
    return this.#frames.length;
  }

  add(frame: ReadonlyMap<string, number>): void {
    if (this.#frames.push(frame) > KEPT_FRAMES) this.#frames.shift();
  }

  /** Oldest first, with null where a frame had no such figure. */
  series(name: string): (number | null)[] {
    return this.#frames.map((frame) => frame.get(name) ?? null);
  }

  clear(): void {
    this.#frames = [];
  }
}

export class Profiler {
  /** Milliseconds for each lap's name, their sum as `cpu` and the time since the last frame as `frame`; and `ticks`. */
  readonly history = new History();
  /** Whether each lap also becomes a User Timing measure. */
  marks = true;

  #parts: Map<string, number> | null = null;
  #lastFrameMs: number | null = null;
  #lastLapMs = 0;
  #framesSinceClearing = 0;

  beginFrame(frameMs: number): void {
    this.#parts = new Map();
    if (this.#lastFrameMs !== null) this.#parts.set('frame', frameMs - this.#lastFrameMs);
    this.#lastFrameMs = frameMs;
    this.#lastLapMs = performance.now();
  }

  /** Outside a frame it does nothing. */
  readonly lap: Lap = (part) => {
    const parts = this.#parts;
    if (!parts) return;
    const start = this.#lastLapMs;
    const end = performance.now();
    parts.set(part, (parts.get(part) ?? 0) + end - start);
    parts.set('cpu', (parts.get('cpu') ?? 0) + end - start);
    if (this.marks) performance.measure(part, { start, end });
    // Read again, so that the cost of measuring falls on no part.
    this.#lastLapMs = performance.now();
  };

  countTicks(ticks: number): void {
    this.#parts?.set('ticks', ticks);
  }

  endFrame(): void {
    if (this.#parts?.has('cpu')) this.history.add(this.#parts);
    this.#parts = null;
    // A recording has its own copy of each measure, and the page's list would grow without end.
    if (++this.#framesSinceClearing < KEPT_FRAMES) return;
    this.#framesSinceClearing = 0;
    performance.clearMeasures();
  }

  /** Keeps a pause out of the next frame's time. */
  ignorePause(): void {
    this.#lastFrameMs = null;
  }
}
