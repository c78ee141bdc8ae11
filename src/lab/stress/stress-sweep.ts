/**
 * Plays the runs that a question's plan asks for, on a pool of threads. Which runs are played depends on the
 * request alone, and never on the number of threads or on the order in which they finish.
 */

import buildName from 'virtual:build-name';
import pLimit from 'p-limit';
import { SweepProgress } from './progress.ts';
import type { Plan, Trial } from './pure/question.ts';
import type { StressReport } from './pure/report.ts';
import { type StressRequest, seedOf } from './pure/request.ts';
import type { Run, SettingRuns } from './pure/run.ts';
import { QUESTIONS } from './questions/index.ts';
import { reportOf } from './report/assemble.ts';
import type { Start } from './tasks.ts';
import type { Threads } from './threads.ts';

export class StressSweep {
  readonly request: StressRequest;
  readonly progress = new SweepProgress();

  readonly #threads: Pick<Threads, 'count' | 'run' | 'close'>;
  readonly #plan: Plan;
  #isComplete = false;
  #isStopped = false;

  /** The request must have passed `checkRequest`. The sweep closes the threads when it ends. */
  constructor(request: StressRequest, threads: Pick<Threads, 'count' | 'run' | 'close'>) {
    this.request = request;
    this.#threads = threads;
    this.#plan = QUESTIONS[request.question].plan(request);
  }

  report(): StressReport {
    return reportOf(this.request, this.#plan, this.#isComplete, buildName);
  }

  /** Resolves when the sweep is complete or stopped. If a run fails, rejects but keeps the other runs. */
  async run(): Promise<void> {
    try {
      await this.#plan.play({
        expect: (...work) => this.progress.expect(...work),
        play: (trials) => this.#playTrials(trials),
      });
      this.#isComplete = true;
    } catch (error) {
      if (!this.#isStopped) throw error;
    } finally {
      await this.stop();
    }
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#threads.close();
  }

  /**
   * Starts one more seed than there are threads, so that no thread waits for work. The limit saves memory,
   * because each seed in progress holds a snapshot.
   */
  async #playTrials(trials: readonly Trial[]): Promise<void> {
    const limit = pLimit(this.#threads.count + 1);
    await limit.map(trials, (trial) =>
      this.#playSeed(trial).catch((error: unknown) => {
        limit.clearQueue();
        throw error;
      }),
    );
  }

  /** Each jump continues from the previous jump. Settings that start at the same minute share a jump. */
  async #playSeed({ seed, settings, takeover, minutes = this.request.minutes }: Trial): Promise<void> {
    const name = seedOf(this.request, seed);
    if (takeover)
      return this.#playEach(seed, settings, minutes, ({ scene }, onProgress) =>
        this.#threads.run('takeOver', { takeover, seed: name, scene, minutes }, onProgress),
      );
    let start: Start = name;
    let reached = 0;
    for (const minute of [...new Set(settings.map(({ scene }) => scene.minute))].sort((a, b) => a - b)) {
      if (minute > 0) start = await this.#jump(start, reached, minute);
      reached = minute;
      const startingHere = settings.filter(({ scene }) => scene.minute === minute);
      await this.#playEach(seed, startingHere, minutes, ({ scene, needsLostCard }, onProgress) =>
        this.#threads.run('play', { start, scene, minutes, needsLostCard }, onProgress),
      );
    }
  }

  #jump(start: Start, from: number, minute: number): Promise<Start> {
    return this.#track(minute - from, (onProgress) =>
      this.#threads.run('jump', { start, minute }, onProgress),
    );
  }

  async #playEach(
    seed: number,
    settings: readonly SettingRuns[],
    minutes: number,
    play: (setting: SettingRuns, onProgress: (share: number) => void) => Promise<Run | null>,
  ): Promise<void> {
    await Promise.all(
      settings.map(async (setting) => {
        const run = await this.#track(minutes, (onProgress) => play(setting, onProgress));
        if (run) setting.runs.set(seed, run);
        this.progress.countRun();
      }),
    );
  }

  #track<Result>(
    minutes: number,
    task: (onProgress: (share: number) => void) => Promise<Result>,
  ): Promise<Result> {
    // A closed pool would start new threads for the task.
    if (this.#isStopped) throw new Error('The sweep was stopped.');
    return this.progress.track(minutes, task);
  }
}
