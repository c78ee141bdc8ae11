/** Records each frame: the CPU time of each part, and the sprites, bytes and GPU time of each pass. */

import { createNanoEvents } from 'nanoevents';
import type { FrameObserver } from '../loop/loop.ts';
import type { PassObserver } from '../render/renderer.ts';
import type { Lap } from '../sim/rules.ts';
import type { FrameRecord, PassRecord, Span } from './frame-record.ts';
import type { GpuTimer } from './gpu-timer.ts';

export interface ProfilerEvents {
  /** A frame that had no timer queries is over. */
  frame(record: FrameRecord): void;
  /** The timer has answered for a frame that `timeNextFrame` asked for. */
  timedFrame(record: FrameRecord): void;
}

interface OpenFrame extends FrameRecord {
  frameMs: number;
  ticks: number;
  readonly spans: Span[];
  readonly passes: PassRecord[];
}

export class Profiler implements FrameObserver, PassObserver {
  readonly events = createNanoEvents<ProfilerEvents>();
  /** Null when passes are not timed by queries. */
  timer: GpuTimer | null = null;

  /** The current frame, between `beginFrame` and `endFrame`. */
  #working: OpenFrame | null = null;
  /** A frame that has passed `endFrame`, but whose length is not known yet. */
  #submitted: OpenFrame | null = null;
  #lastReported: FrameRecord | null = null;
  #timesNextFrame = false;
  #timesThisFrame = false;
  #lastLapMs = 0;

  /**
   * Has the next frame drawn with a timer query around each pass. Queries change a frame: on Metal, each query
   * ends the render pass. So that frame's own length is not reported, and its passes' times are added to the
   * record of the frame before it.
   */
  timeNextFrame(): void {
    this.#timesNextFrame = this.timer !== null;
  }

  beginFrame(): void {
    // One frame ends exactly where the next begins, so that their lengths add up to the time that passed.
    const startMs = performance.now();
    this.closeFrame(startMs);
    this.timer?.poll();
    this.#timesThisFrame = this.#timesNextFrame;
    this.#timesNextFrame = false;
    this.#lastLapMs = startMs;
    this.#working = { startMs, frameMs: 0, ticks: 0, spans: [], passes: [] };
    this.lap('page');
  }

  /** Ends the named part of the current frame. Does nothing outside a frame. */
  readonly lap: Lap = (name) => {
    if (!this.#working) return;
    const startMs = this.#lastLapMs;
    this.#lastLapMs = performance.now();
    this.#working.spans.push({ name, startMs, ms: this.#lastLapMs - startMs });
  };

  beginPass(name: string, sprites: number, uploadBytes: number): void {
    if (!this.#working) return;
    this.#working.passes.push({ name, sprites, uploadBytes, gpuMs: null });
    if (this.#timesThisFrame) this.timer?.begin();
  }

  endPass(): void {
    if (this.#working && this.#timesThisFrame) this.timer?.end();
  }

  endFrame(ticks: number): void {
    const frame = this.#working;
    this.#working = null;
    // A frame that submitted nothing was not drawn.
    if (!frame?.spans.some(({ name }) => name === 'submit')) return;
    frame.ticks = ticks;
    if (!this.#timesThisFrame) {
      this.#submitted = frame;
      return;
    }
    const passesBefore = this.#lastReported?.passes ?? [];
    this.timer?.endFrame((passMs) => {
      // If a pass drew nothing, any time that the timer reports belongs to other work.
      for (const [index, { name, sprites }] of frame.passes.entries())
        for (const pass of [...frame.passes, ...passesBefore])
          if (pass.name === name) pass.gpuMs = sprites > 0 ? passMs[index] : 0;
      this.events.emit('timedFrame', frame);
    });
  }

  closeFrame(endMs = performance.now()): void {
    const frame = this.#submitted;
    this.#submitted = null;
    if (!frame) return;
    frame.frameMs = endMs - frame.startMs;
    this.#lastReported = frame;
    this.events.emit('frame', frame);
  }

  dropFrame(): void {
    // End the timer's frame too. Otherwise its queries would be counted in the next frame.
    this.timer?.endFrame(() => {});
    this.#working = null;
    this.#submitted = null;
    this.#lastReported = null;
  }
}
