/** The profiler's record of one frame. It is plain data, so that pure code can summarise it. */

/** The parts of a frame that count as drawing. Every other part counts as simulation. */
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
  /** Null unless the following frame was drawn with timer queries, and the queries have answered. */
  gpuMs: number | null;
}

export interface FrameRecord {
  readonly startMs: number;
  /** The time until the next frame began. In a timedemo, the time until this frame's pixels were finished. */
  readonly frameMs: number;
  readonly ticks: number;
  /** The parts of the frame's work on the CPU, in order. */
  readonly spans: readonly Span[];
  /** One record for each draw call, in order. */
  readonly passes: readonly PassRecord[];
}

/** What was measured about one pass by drawing a frame again. A figure that was not measured is null. */
export interface PassProbe {
  readonly name: string;
  /** The frame's time with the pass minus its time without the pass. Noise can make this negative. */
  readonly ablationMs: number | null;
  readonly pixels: number | null;
}

export interface PassPictures {
  readonly name: string;
  /** Both pictures are data URLs. */
  readonly alone: string;
  readonly overdraw: string;
  /** The shaders' paths in the repository. */
  readonly shaders: readonly string[];
}

export type CpuGroup = 'simulation' | 'drawing';

export function groupOf(part: string): CpuGroup {
  return DRAWING_PARTS.includes(part) ? 'drawing' : 'simulation';
}

/**
 * Places a frame's passes on a timeline. A timer query gives a duration but no start, so each pass starts as
 * early as it could have: after the frame was submitted, and after the previous pass ended.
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
