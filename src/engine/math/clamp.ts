/** Holding a number between two others. */

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** From 1 at `sinceTick` down to 0 after `ticks`. */
export function fadeAt(tick: number, sinceTick: number, ticks: number): number {
  return clamp(1 - (tick - sinceTick) / ticks, 0, 1);
}
