/** Turns what a round is doing into a sentence, with the time left where that can be estimated. */

import { clockTime } from '../../../engine/sim/time.ts';
import { mean } from '../../statistics/averages.ts';
import { duration, share as percent } from '../../statistics/format.ts';
import type { Activity } from '../pure/round.ts';

export interface Progress {
  readonly text: string;
  /** The share of the rounds that is done, from 0 to 1. */
  readonly share: number;
}

/** In the first round, the time left is estimated only after this share of the round. */
const MIN_SHARE_FOR_TIME_LEFT = 0.2;

export class Pace {
  /** The time that each finished round took. */
  readonly #roundsMs: number[] = [];
  #activity: Activity = { doing: 'seeking', amount: 0 };
  #share = 0;
  #elapsedMs = 0;
  #lastMs = performance.now();

  beginRound(): void {
    this.#activity = { doing: 'seeking', amount: 0 };
    this.#share = this.#elapsedMs = 0;
    this.#lastMs = performance.now();
  }

  endRound(): void {
    this.#countTime();
    this.#roundsMs.push(this.#elapsedMs);
  }

  /** `rounds` is the next number of rounds after which the timedemo may end, or must end if `isLast`. */
  progressAt(activity: Activity, rounds: number, isLast = true): Progress {
    this.#countTime();
    this.#activity = activity;
    const { doing, amount } = activity;
    if (doing === 'measuring') this.#share = Math.min(1, amount);
    if (doing === 'waiting') this.#share = this.#elapsedMs = 0;
    const finished = this.#roundsMs.length;
    const share = (finished + this.#share) / rounds;
    if (doing === 'waiting') return { share, text: 'Waiting for the page to be visible again' };
    if (doing === 'findingEnd')
      return { share, text: `Playing the run to find its end: ${clockTime(amount)} so far` };
    if (!this.#isRepeatedWork)
      return {
        share,
        text: amount > 0 ? `Playing up to the first frame: ${percent(amount)}` : 'Preparing the scene',
      };
    const msLeft = this.#msLeft(rounds - finished);
    const timeLeft =
      msLeft === null ? '' : `, ${isLast ? 'about' : 'at least'} ${duration(msLeft / 1000)} left`;
    return {
      share,
      text: `Measuring round ${finished + 1} of ${rounds}${isLast ? '' : ' or more'}${timeLeft}`,
    };
  }

  /** The first round's seeking is done only once, so it says nothing about the other rounds. */
  get #isRepeatedWork(): boolean {
    const { doing } = this.#activity;
    return doing === 'measuring' || (doing === 'seeking' && this.#roundsMs.length > 0);
  }

  #countTime(): void {
    const nowMs = performance.now();
    if (this.#isRepeatedWork) this.#elapsedMs += nowMs - this.#lastMs;
    this.#lastMs = nowMs;
  }

  /** Once a round has finished, the estimate cannot rise until the next round finishes. */
  #msLeft(roundsLeft: number): number | null {
    const hasFinished = this.#roundsMs.length > 0;
    if (!hasFinished && this.#share < MIN_SHARE_FOR_TIME_LEFT) return null;
    const roundMs = hasFinished ? mean(this.#roundsMs) : this.#elapsedMs / this.#share;
    return roundMs * (roundsLeft - 1) + Math.max(1, roundMs - this.#elapsedMs);
  }
}
