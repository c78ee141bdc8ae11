/** A pool of threads that run stress-worker.ts. */

import workerpool, { type Pool } from 'workerpool';
import type { Tasks } from './tasks.ts';

export class Threads {
  readonly count: number;
  readonly #pool: Pool;

  /** `script` is the built worker's path or URL. Threads start as they are needed. */
  constructor(script: string, count: number) {
    this.count = count;
    this.#pool = workerpool.pool(script, { maxWorkers: count, workerOpts: { type: 'module' } });
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
    onProgress: (share: number) => void,
  ): Promise<ReturnType<Tasks[Name]>> {
    return await this.#pool.exec(name, [task], { on: onProgress });
  }

  /** Every task that is running or waiting is rejected. */
  async close(): Promise<void> {
    await this.#pool.terminate(true);
  }
}
