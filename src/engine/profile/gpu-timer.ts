/** Measures each pass's GPU time with timer queries. Reports nothing if they are missing or broken. */

import { nextTask } from '../loop/slices.ts';

interface TimerExtension {
  readonly TIME_ELAPSED_EXT: GLenum;
  readonly GPU_DISJOINT_EXT: GLenum;
}

interface TimedFrame {
  readonly queries: readonly WebGLQuery[];
  readonly onAnswer: (passMs: readonly number[]) => void;
}

/**
 * Answers arrive a few frames late. Timing stops while this many frames are unanswered, so the pool of
 * queries cannot grow without limit.
 */
const MAX_FRAMES_IN_FLIGHT = 8;
const ANSWER_TIMEOUT_MS = 1000;
const NANOSECONDS_PER_MS = 1e6;

export class GpuTimer {
  readonly #gl: WebGL2RenderingContext;
  #extension: TimerExtension | null = null;
  #spare: WebGLQuery[] = [];
  #inFlight: TimedFrame[] = [];
  #current: WebGLQuery[] = [];

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#start();
    gl.canvas.addEventListener('webglcontextrestored', () => this.#start());
  }

  get isOffered(): boolean {
    return this.#extension !== null;
  }

  get isWaitingForAnswers(): boolean {
    return this.#inFlight.length > 0;
  }

  /** Call this before each pass of a frame. */
  begin(): void {
    const extension = this.#activeExtension;
    if (!extension) return;
    const query = this.#spare.pop() ?? this.#gl.createQuery();
    this.#current.push(query);
    this.#gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
  }

  end(): void {
    const extension = this.#activeExtension;
    if (extension) this.#gl.endQuery(extension.TIME_ELAPSED_EXT);
  }

  /** Ends a frame. A later `poll` may call `onAnswer` with the time of each pass, in order. */
  endFrame(onAnswer: TimedFrame['onAnswer']): void {
    if (this.#current.length > 0) this.#inFlight.push({ queries: this.#current, onAnswer });
    this.#current = [];
  }

  /** Call this between frames, because WebGL never answers a query in the same task. */
  poll(): void {
    if (!this.#extension || !this.isWaitingForAnswers) return;
    // The GPU changed its clock or was interrupted, so no pending query can be trusted.
    if (this.#gl.getParameter(this.#extension.GPU_DISJOINT_EXT))
      this.#spare.push(...this.#inFlight.splice(0).flatMap(({ queries }) => queries));
    while (this.isWaitingForAnswers && this.#isAnswered(this.#inFlight[0])) this.#collect();
  }

  /** Polls until every ended frame has been answered. Gives up if the GPU has gone quiet. */
  async waitForAnswers(): Promise<void> {
    const giveUpMs = performance.now() + ANSWER_TIMEOUT_MS;
    while (this.isWaitingForAnswers && performance.now() < giveUpMs) {
      await nextTask();
      this.poll();
    }
  }

  get #activeExtension(): TimerExtension | null {
    return this.#inFlight.length < MAX_FRAMES_IN_FLIGHT ? this.#extension : null;
  }

  #start(): void {
    this.#extension = this.#gl.getExtension('EXT_disjoint_timer_query_webgl2');
    this.#spare = [];
    this.#inFlight = [];
    this.#current = [];
  }

  #isAnswered({ queries }: TimedFrame): boolean {
    return queries.every((query) => this.#gl.getQueryParameter(query, this.#gl.QUERY_RESULT_AVAILABLE));
  }

  #collect(): void {
    const gl = this.#gl;
    const [{ queries, onAnswer }] = this.#inFlight.splice(0, 1);
    const passMs = queries.map((query) => gl.getQueryParameter(query, gl.QUERY_RESULT) / NANOSECONDS_PER_MS);
    this.#spare.push(...queries);
    // Some drivers offer the timer and answer zero to everything.
    if (passMs.some((ms) => ms > 0)) onAnswer(passMs);
  }
}
