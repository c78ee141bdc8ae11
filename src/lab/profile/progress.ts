/** A timedemo's progress. */

import { duration } from '../statistics/format.ts';

export interface Progress {
  /** `round` counts from 1. `rounds` is the next round after which the timedemo may end. */
  readonly round: number;
  readonly rounds: number;
  /** The share of `rounds` that is done, from 0 to 1. */
  readonly share: number;
  /** Null until enough has been measured for an estimate. */
  readonly secondsLeft: number | null;
}

export function describeProgress({ round, rounds, secondsLeft }: Progress): string {
  const timeLeft = secondsLeft === null ? '' : `, about ${duration(secondsLeft)} left`;
  return `Measuring round ${round} of ${rounds}${timeLeft}`;
}
