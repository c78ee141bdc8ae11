/** Limits a number to a range. */

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** A value that falls from 1 at `sinceTick` to 0 after `ticks` more ticks. */
export function fadeAt(tick: number, sinceTick: number, ticks: number): number {
  return clamp(1 - (tick - sinceTick) / ticks, 0, 1);
}
