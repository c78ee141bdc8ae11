/** A sweep's progress, measured in minutes of game time. */

import { count, duration } from '../statistics/format.ts';
import type { Certainty } from './pure/question.ts';

/** No time left is shown before this, because starting the threads would inflate the estimate. */
const FIRST_GUESS_MS = 1500;

export class SweepProgress {
  finishedRuns = 0;

  readonly #startMs = performance.now();
  #expected: { runs: number; minutes: number; certainty?: Certainty } = { runs: 0, minutes: 0 };
  #playedMinutes = 0;

  /** The share of the work that is done, from 0 to 1. */
  get share(): number {
    return Math.min(1, this.#playedMinutes / this.#expected.minutes || 0);
  }

  get text(): string {
    const { runs, certainty } = this.#expected;
    const bound = certainty === 'at most' ? 'at most' : 'about';
    const elapsedMs = performance.now() - this.#startMs;
    const secondsLeft = (elapsedMs / 1000) * (1 / this.share - 1);
    const timeLeft =
      elapsedMs > FIRST_GUESS_MS && this.share > 0 ? `, ${bound} ${duration(secondsLeft)} left` : '';
    return `${count(this.finishedRuns)} of ${certainty ? `${bound} ` : ''}${count(runs)} runs${timeLeft}`;
  }

  /** Sets the total work, including what has already been played. */
  expect(runs: number, minutes: number, certainty?: Certainty): void {
    this.#expected = { runs, minutes, certainty };
  }

  countRun(): void {
    this.finishedRuns++;
  }

  /** Counts a task's minutes as it reports progress. A run that dies early counts as all of its minutes. */
  async track<Result>(
    minutes: number,
    task: (onProgress: (share: number) => void) => Promise<Result>,
  ): Promise<Result> {
    let counted = 0;
    const onProgress = (share: number) => {
      this.#playedMinutes += (share - counted) * minutes;
      counted = share;
    };
    const result = await task(onProgress);
    onProgress(1);
    return result;
  }
}
