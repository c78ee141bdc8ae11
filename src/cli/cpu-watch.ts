/**
 * Measures how much CPU time busy threads really get. Node 20 counts a machine's cores without regard to a
 * container's CPU limit, and no version of Node knows about other programs. Either one inflates tick times.
 */

import type { ThreadTime } from '../lab/stress/pure/machine-limit.ts';

/** Starting the threads would distort a shorter measurement. */
const MIN_BUSY_MS = 2000;

export class CpuWatch {
  readonly #startUsage = process.cpuUsage();
  #sampledAtMs = performance.now();
  #busyMs = 0;
  #mostThreads = 0;

  /** Call this often. The threads are taken to have been busy since the previous call. */
  sample(busyThreads: number): void {
    const nowMs = performance.now();
    this.#busyMs += busyThreads * (nowMs - this.#sampledAtMs);
    this.#sampledAtMs = nowMs;
    this.#mostThreads = Math.max(this.#mostThreads, busyThreads);
  }

  get threadTime(): ThreadTime | undefined {
    if (this.#busyMs < MIN_BUSY_MS) return undefined;
    const { user, system } = process.cpuUsage(this.#startUsage);
    const cpuShare = Math.min(1, (user + system) / 1000 / this.#busyMs);
    return { threads: this.#mostThreads, cpuShare: Number(cpuShare.toFixed(2)) };
  }
}
