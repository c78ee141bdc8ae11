/** How far a timedemo has come. */

import { duration } from '../statistics/format.ts';

export interface Progress {
  /** From 1, and the round after which the work may end. */
  readonly round: number;
  readonly rounds: number;
  /** Of those rounds, from 0 to 1. */
  readonly share: number;
  /** Null until there is something to go by. */
  readonly secondsLeft: number | null;
}

export function describeProgress({ round, rounds, secondsLeft }: Progress): string {
  const timeLeft = secondsLeft === null ? '' : `, about ${duration(secondsLeft)} left`;
  return `Measuring round ${round} of ${rounds}${timeLeft}`;
}
