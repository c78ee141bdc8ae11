/** The simulation's only clock: a count of fixed steps. */

export const TICKS_PER_SECOND = 60;

/** The result is not rounded. Timers keep fractions of a tick, so that a small speed-up is not lost. */
export function ticksIn(seconds: number): number {
  return seconds * TICKS_PER_SECOND;
}

/** The result is rounded to two decimals, which are enough to identify any tick. */
export function secondsIn(ticks: number): number {
  return Number((ticks / TICKS_PER_SECOND).toFixed(2));
}

export function perTick(perSecond: number): number {
  return perSecond / TICKS_PER_SECOND;
}

/** Formats ticks as minutes and seconds, such as "2:05". */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
