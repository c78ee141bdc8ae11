/** How long the GPU spends on each pass, from timer queries. Where those are missing or broken it says nothing. */

import type { PassTimer } from '../render/renderer.ts';

interface TimerExtension {
  readonly TIME_ELAPSED_EXT: GLenum;
  readonly GPU_DISJOINT_EXT: GLenum;
}

type FrameQueries = Map<string, WebGLQuery>;

/** Answers come a few frames late. If they never come, timing stops here and the pool stays this size. */
const MAX_FRAMES_IN_FLIGHT = 8;
const NANOSECONDS_PER_MS = 1e6;

export class GpuTimer implements PassTimer {
  readonly #gl: WebGL2RenderingContext;
  readonly #report: (msByPass: ReadonlyMap<string, number>) => void;
  #extension: TimerExtension | null = null;
  #spare: WebGLQuery[] = [];
  #inFlight: FrameQueries[] = [];
  #current: FrameQueries = new Map();

  constructor(gl: WebGL2RenderingContext, report: (msByPass: ReadonlyMap<string, number>) => void) {
    this.#gl = gl;
    this.#report = report;
    this.#start();
    gl.canvas.addEventListener('webglcontextrestored', () => this.#start());
  }

  begin(pass: string): void {
    const extension = this.#activeExtension;
    if (!extension) return;
    const query = this.#spare.pop() ?? this.#gl.createQuery();
    this.#current.set(pass, query);
    this.#gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
  }

  end(): void {
    const extension = this.#activeExtension;
    if (extension) this.#gl.endQuery(extension.TIME_ELAPSED_EXT);
  }

  endFrame(): void {
    if (!this.#extension) return;
    if (this.#current.size > 0) this.#inFlight.push(this.#current);
    this.#current = new Map();
    // The GPU changed its clock or was interrupted, so nothing under way can be trusted.
    if (this.#gl.getParameter(this.#extension.GPU_DISJOINT_EXT)) this.discard();
    while (this.#inFlight.length > 0 && this.#isAnswered(this.#inFlight[0])) this.#collect();
  }

  /** Forgets the frames that are under way. */
  discard(): void {
    this.#spare.push(...this.#inFlight.splice(0).flatMap((frame) => [...frame.values()]));
  }

  get #activeExtension(): TimerExtension | null {
    return this.#inFlight.length < MAX_FRAMES_IN_FLIGHT ? this.#extension : null;
  }

  #start(): void {
    this.#extension = this.#gl.getExtension('EXT_disjoint_timer_query_webgl2');
    this.#spare = [];
    this.#inFlight = [];
  }

  #isAnswered(frame: FrameQueries): boolean {
    return [...frame.values()].every((query) =>
      this.#gl.getQueryParameter(query, this.#gl.QUERY_RESULT_AVAILABLE),
    );
  }

  #collect(): void {
    const gl = this.#gl;
    const [frame] = this.#inFlight.splice(0, 1);
    const msByPass = new Map<string, number>();
    for (const [pass, query] of frame) {
      msByPass.set(pass, gl.getQueryParameter(query, gl.QUERY_RESULT) / NANOSECONDS_PER_MS);
      this.#spare.push(query);
    }
    // Some drivers offer the timer and answer zero to everything.
    if ([...msByPass.values()].some((ms) => ms > 0)) this.#report(msByPass);
  }
}
