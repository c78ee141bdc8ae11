/**
 * The main thread's access to the database. One worker thread writes and another reads, so a slow or locked
 * write delays neither the site nor the boards. A failure of the database is a DatabaseError.
 */

import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { BoardPage, BoardQuery, SentEntry } from '../../games/typerogue/rules/board.ts';
import { BUSY, DatabaseError, faultOf } from './database-error.ts';
import type { Answer, Input, Output, Task, TaskName } from './database-worker.ts';
import type { ProvedScore } from './scores.ts';
import { WorkerPool } from './worker-pool.ts';

const FILE_NAME = 'leaderboard.sqlite';
/** The build emits the worker next to the command: see vite.config.ts. */
const WORKER_URL = new URL(/* @vite-ignore */ './database-worker.js', import.meta.url);
/** How long a request waits for a lock or for the migration. */
const BUSY_TIMEOUT_MS = 2000;
const MIGRATION_RETRY_MS = 250;
const POOL_LIMITS = { maxThreads: 1, maxQueuedTasks: 1000 };

export class ScoreStore {
  /** Why the leaderboard is off, or null while it is on. */
  failure: DatabaseError | null = null;

  readonly #path: string;
  readonly #writer = new WorkerPool(WORKER_URL, POOL_LIMITS);
  readonly #reader = new WorkerPool(WORKER_URL, POOL_LIMITS);
  #migration: Promise<void> = Promise.resolve();
  #isMigrating = false;

  constructor(folder: string) {
    this.#path = join(folder, FILE_NAME);
  }

  /** Sets `failure` if the file cannot be used. It changes nothing in the file, and waits for no lock. */
  async check(): Promise<void> {
    await this.#tryToPrepare('check', 0);
  }

  /** Resolves once the file is up to date or `failure` is set. Until then, requests time out as busy. */
  migrate(): Promise<void> {
    this.#migration = this.#migrateWhenUnlocked();
    return this.#migration;
  }

  add(proved: ProvedScore): Promise<SentEntry> {
    return this.#request(this.#writer, 'add', proved);
  }

  page(query: BoardQuery): Promise<BoardPage> {
    return this.#request(this.#reader, 'page', query);
  }

  async close(): Promise<void> {
    await Promise.all([this.#writer.close(), this.#reader.close()]);
  }

  async #migrateWhenUnlocked(): Promise<void> {
    this.#isMigrating = true;
    while (!this.failure && (await this.#tryToPrepare('migrate', BUSY_TIMEOUT_MS)) === 'busy')
      await delay(MIGRATION_RETRY_MS);
    this.#isMigrating = false;
  }

  async #tryToPrepare(name: 'check' | 'migrate', timeoutMs: number): Promise<'busy' | 'settled'> {
    try {
      await this.#run(this.#writer, name, null, Date.now() + timeoutMs);
    } catch (error) {
      // Any other error comes from the worker itself, and must not stop the games from being served.
      const failure = error instanceof DatabaseError ? error : new DatabaseError(faultOf(error, this.#path));
      if (failure.kind === 'busy') return 'busy';
      this.failure = failure;
    }
    return 'settled';
  }

  async #request<Name extends TaskName>(
    pool: WorkerPool,
    name: Name,
    input: Input<Name>,
  ): Promise<Output<Name>> {
    const deadlineMs = Date.now() + BUSY_TIMEOUT_MS;
    if (this.#isMigrating) await Promise.race([this.#migration, delay(BUSY_TIMEOUT_MS)]);
    if (this.failure) throw this.failure;
    if (this.#isMigrating || pool.isFull) throw new DatabaseError(BUSY);
    return this.#run(pool, name, input, deadlineMs);
  }

  async #run<Name extends TaskName>(
    pool: WorkerPool,
    name: Name,
    input: Input<Name>,
    deadlineMs: number,
  ): Promise<Output<Name>> {
    const task: Task<Name> = { name, input, path: this.#path, deadlineMs };
    const answer = await pool.run<Answer<Name>>(task);
    if ('fault' in answer) throw new DatabaseError(answer.fault);
    return answer.output;
  }
}
