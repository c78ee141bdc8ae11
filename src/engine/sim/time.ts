/** The simulation's only clock: a count of fixed steps. */

export const TICKS_PER_SECOND = 60;

/** Not rounded: timers carry their fraction of a tick, or a small speed-up would round away. */
export function ticksIn(seconds: number): number {
  return seconds * TICKS_PER_SECOND;
}

/** To two decimals, which tell any tick from the next. */
export function secondsIn(ticks: number): number {
  return Number((ticks / TICKS_PER_SECOND).toFixed(2));
}

export function perTick(perSecond: number): number {
  return perSecond / TICKS_PER_SECOND;
}

/** Minutes and seconds, as on a clock. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
