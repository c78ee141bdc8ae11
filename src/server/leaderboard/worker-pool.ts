/**
 * A pool of worker threads whose script registers one function, named `run`. Threads start when they are
 * needed. If a thread crashes, its task fails and a new thread takes the next task.
 */

import { fileURLToPath } from 'node:url';
import pLimit, { type LimitFunction } from 'p-limit';
import workerpool, { type Pool } from 'workerpool';

export interface PoolLimits {
  readonly maxThreads: number;
  /** The pool is full when this many tasks are waiting for a thread. */
  readonly maxQueuedTasks: number;
  /** The threads end after this long without a task. By default they stay until `close`. */
  readonly idleMs?: number;
}

export class WorkerPool {
  readonly #script: string;
  readonly #limits: PoolLimits;
  /** Tasks wait here, because workerpool's own queue stalls after a thread crashes. */
  readonly #queue: LimitFunction;
  #pool: Pool | null = null;
  #unfinishedTasks = 0;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(script: URL, limits: PoolLimits) {
    this.#script = fileURLToPath(script);
    this.#limits = limits;
    this.#queue = pLimit(limits.maxThreads);
  }

  get isFull(): boolean {
    return this.#unfinishedTasks >= this.#limits.maxThreads + this.#limits.maxQueuedTasks;
  }

  async run<Result>(task: unknown): Promise<Result> {
    const { maxThreads, idleMs } = this.#limits;
    clearTimeout(this.#idleTimer);
    this.#unfinishedTasks++;
    try {
      return await this.#queue(async () => {
        this.#pool ??= workerpool.pool(this.#script, { maxWorkers: maxThreads, workerType: 'thread' });
        return await this.#pool.exec('run', [task]);
      });
    } finally {
      if (--this.#unfinishedTasks === 0 && idleMs !== undefined)
        this.#idleTimer = setTimeout(() => this.close(), idleMs).unref();
    }
  }

  /** Ends the threads, which would otherwise keep the process alive. A later task starts new threads. */
  async close(): Promise<void> {
    // workerpool never starts a task that was queued while its threads were ending, so the pool is dropped.
    const pool = this.#pool;
    this.#pool = null;
    await pool?.terminate(true);
  }
}
