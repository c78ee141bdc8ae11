/**
 * Carries out a request on a pool of threads. Which runs are played depends on the request alone, and never
 * on the number of threads or on the order in which they finish.
 */

import pLimit from 'p-limit';
import type { SceneKnobs } from '../../games/crypt/scenes/knobs.ts';
import { SweepProgress } from './progress.ts';
import { BreakpointSearch } from './pure/breakpoint-search.ts';
import { cardSettings } from './pure/card-values.ts';
import { reportOf, type StressReport } from './pure/report.ts';
import { type StressRequest, seedOf, settingsOf } from './pure/request.ts';
import type { Run, SettingRuns } from './pure/run.ts';
import type { Start } from './tasks.ts';
import type { Threads } from './threads.ts';

/**
 * The runs that a search plays before it updates its estimate. The first rounds are short, because they only
 * find the rough position.
 */
const SEARCH_ROUNDS = { first: [8, 8], later: 16 };

export class StressSweep {
  readonly request: StressRequest;
  readonly progress = new SweepProgress();

  readonly #threads: Pick<Threads, 'count' | 'run' | 'close'>;
  readonly #settings: SettingRuns[] = [];
  readonly #search: BreakpointSearch | null;
  #isComplete = false;
  #isStopped = false;

  /** The request must have passed `checkRequest`. The sweep closes the threads when it ends. */
  constructor(request: StressRequest, threads: Pick<Threads, 'count' | 'run' | 'close'>) {
    this.request = request;
    this.#threads = threads;
    this.#search = request.question === 'breakpoint' ? new BreakpointSearch() : null;
  }

  report(): StressReport {
    return reportOf({
      request: this.request,
      settings: this.#settings,
      breakpoint: this.#search?.result,
      isComplete: this.#isComplete,
    });
  }

  /** Resolves when the sweep is complete or stopped. If a run fails, rejects but keeps the other runs. */
  async run(): Promise<void> {
    try {
      await (this.#search ? this.#findBreakpoint(this.#search) : this.#playGrid());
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

  async #playGrid(): Promise<void> {
    const { question, grid, seeds, minutes } = this.request;
    const given = settingsOf(grid);
    const settings = question === 'cardValues' ? cardSettings(given[0]) : given;
    this.#settings.push(...settings.map((knobs) => ({ knobs, runs: new Map() })));
    const jumpMinutes = Math.max(...given.map(({ minute }) => minute));
    this.progress.expect(seeds * settings.length, seeds * (jumpMinutes + settings.length * minutes));
    await this.#forEach([...Array(seeds).keys()], (seed) => this.#playSeed(seed, this.#settings));
  }

  async #findBreakpoint(search: BreakpointSearch): Promise<void> {
    const { grid, seeds, minutes } = this.request;
    const [base] = settingsOf(grid);
    for (let round = 0, played = 0; played < Math.min(seeds, search.runsNeeded); round++) {
      const intervals = search.nextIntervals(
        Math.min(SEARCH_ROUNDS.first[round] ?? SEARCH_ROUNDS.later, seeds - played),
      );
      const expected = Math.max(played + intervals.length, Math.min(seeds, search.runsNeeded));
      this.progress.expect(expected, expected * (base.minute + minutes), 'roughly');
      const trials = intervals.map((spawnInterval) => ({
        seed: played++,
        setting: this.#settingAt({ ...base, spawnInterval }),
      }));
      try {
        await this.#forEach(trials, ({ seed, setting }) => this.#playSeed(seed, [setting]));
      } finally {
        for (const [index, { seed, setting }] of trials.entries()) {
          const run = setting.runs.get(seed);
          if (run) search.add(intervals[index], run.outcome === 'died');
        }
      }
    }
  }

  /** A search's settings differ only in their interval, and are sorted with the longest interval first. */
  #settingAt(knobs: SceneKnobs): SettingRuns {
    const known = this.#settings.find((setting) => setting.knobs.spawnInterval === knobs.spawnInterval);
    if (known) return known;
    const setting = { knobs, runs: new Map<number, Run>() };
    this.#settings.push(setting);
    this.#settings.sort((a, b) => Number(b.knobs.spawnInterval) - Number(a.knobs.spawnInterval));
    return setting;
  }

  /**
   * Starts one more seed than there are threads, so that no thread waits for work. The limit saves memory,
   * because each seed in progress holds a snapshot.
   */
  async #forEach<Item>(items: readonly Item[], playSeed: (item: Item) => Promise<void>): Promise<void> {
    const limit = pLimit(this.#threads.count + 1);
    await limit.map(items, (item) =>
      playSeed(item).catch((error: unknown) => {
        limit.clearQueue();
        throw error;
      }),
    );
  }

  /** Each jump continues from the previous jump. Settings that start at the same minute share a jump. */
  async #playSeed(seed: number, settings: readonly SettingRuns[]): Promise<void> {
    let start: Start = seedOf(this.request, seed);
    let reached = 0;
    for (const minute of [...new Set(settings.map(({ knobs }) => knobs.minute))].sort((a, b) => a - b)) {
      if (minute > 0) start = await this.#jump(start, reached, minute);
      reached = minute;
      const startingHere = settings.filter(({ knobs }) => knobs.minute === minute);
      await Promise.all(startingHere.map((setting) => this.#play(seed, start, setting)));
    }
  }

  #jump(start: Start, from: number, minute: number): Promise<Start> {
    return this.#track(minute - from, (onProgress) =>
      this.#threads.run('jump', { start, minute }, onProgress),
    );
  }

  async #play(seed: number, start: Start, { knobs, runs }: SettingRuns): Promise<void> {
    const { minutes, question } = this.request;
    const task = { start, knobs, minutes, needsLostCard: question === 'cardValues' };
    const run = await this.#track(minutes, (onProgress) => this.#threads.run('play', task, onProgress));
    if (run) runs.set(seed, run);
    this.progress.countRun();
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
