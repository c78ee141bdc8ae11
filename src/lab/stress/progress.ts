/** How far a sweep has come, reckoned in minutes of the game. */

import { count, duration } from '../statistics/format.ts';

/** Before this, the threads' start would swell the guess. */
const FIRST_GUESS_MS = 1500;

export class SweepProgress {
  finishedRuns = 0;

  readonly #startMs = performance.now();
  #expected = { runs: 0, minutes: 0, isRough: false };
  #playedMinutes = 0;

  /** From 0 to 1. */
  get share(): number {
    return Math.min(1, this.#playedMinutes / this.#expected.minutes || 0);
  }

  get text(): string {
    const { runs, isRough } = this.#expected;
    const elapsedMs = performance.now() - this.#startMs;
    const secondsLeft = (elapsedMs / 1000) * (1 / this.share - 1);
    const timeLeft =
      elapsedMs > FIRST_GUESS_MS && this.share > 0 ? `, about ${duration(secondsLeft)} left` : '';
    return `${count(this.finishedRuns)} of ${isRough ? 'about ' : ''}${count(runs)} runs${timeLeft}`;
  }

  /** In all, what has been played included. */
  expect(runs: number, minutes: number, certainty?: 'roughly'): void {
    this.#expected = { runs, minutes, isRough: certainty === 'roughly' };
  }

  countRun(): void {
    this.finishedRuns++;
  }

  /** A run that dies early counts as all of its minutes. */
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
