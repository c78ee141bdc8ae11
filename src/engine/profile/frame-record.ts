/** What a profiler keeps of one frame. It is plain data, so pure code can sum it up. */

/** The parts of a frame that the loop and the renderer time. Any other is the simulation's. */
export const DRAWING_PARTS: readonly string[] = ['effects', 'pack', 'upload', 'submit', 'hud', 'page'];

export interface Span {
  readonly name: string;
  readonly startMs: number;
  readonly ms: number;
}

export interface PassRecord {
  readonly name: string;
  readonly sprites: number;
  readonly uploadBytes: number;
  /** A timer query sets it a few frames later, if the browser has one. */
  gpuMs: number | null;
}

export interface FrameRecord {
  readonly startMs: number;
  /** Until the next frame began, or in a timedemo until this one's pixels were finished. */
  readonly frameMs: number;
  /** How many ticks it ran. */
  readonly ticks: number;
  /** Its work on the CPU, in order. */
  readonly spans: readonly Span[];
  /** One for each draw call, in order. */
  readonly passes: readonly PassRecord[];
}

/** What drawing a frame again showed of one pass. A figure that was not taken is null. */
export interface PassProbe {
  readonly name: string;
  /** The frame's time with the pass, less its time without. Noise can make it negative. */
  readonly ablationMs: number | null;
  readonly pixels: number | null;
}

export type CpuGroup = 'simulation' | 'drawing';

export function groupOf(part: string): CpuGroup {
  return DRAWING_PARTS.includes(part) ? 'drawing' : 'simulation';
}

/**
 * A timer query gives a length and no start, so each pass is put where it could first have run: after it was
 * submitted, and after the pass before it.
 */
export function gpuSpansOf(
  frame: FrameRecord,
  gpuFreeAtMs: number,
  msOf = (pass: PassRecord) => pass.gpuMs,
): Span[] {
  const submittedMs = frame.spans.findLast(({ name }) => name === 'submit')?.startMs ?? frame.startMs;
  let startMs = Math.max(gpuFreeAtMs, submittedMs);
  return frame.passes.flatMap((pass) => {
    const ms = msOf(pass);
    if (ms === null) return [];
    const span = { name: pass.name, startMs, ms };
    startMs += ms;
    return span;
  });
}
