/** The simulation's only clock: a count of fixed steps. */

export const TICKS_PER_SECOND = 60;

/** Not rounded: timers carry their fraction of a tick, or a small speed-up would round away. */
export function ticksIn(seconds: number): number {
  return seconds * TICKS_PER_SECOND;
}

export function perTick(perSecond: number): number {
  return perSecond / TICKS_PER_SECOND;
}
