/** Describes a press on any device, and decides whether a later press repeats it. */

export interface Press {
  readonly atMs: number;
  /** A key's name, `pointer`, `gamepad`, or `script`. A screen reader's click counts as `script`. */
  readonly source: string;
  /** For a pointer, the position of the press and the radius within which another press is a repeat. */
  readonly spot?: { readonly x: number; readonly y: number; readonly radius: number };
}

/** The second half of a double press comes within REPEAT_MS and DRIFT_PIXELS of the first half. */
export const REPEAT_MS = 400;
export const DRIFT_PIXELS = { mouse: 8, touch: 32 };

export function pointerPress({ timeStamp, clientX: x, clientY: y }: MouseEvent, isMouse: boolean): Press {
  return {
    atMs: timeStamp,
    source: 'pointer',
    spot: { x, y, radius: DRIFT_PIXELS[isMouse ? 'mouse' : 'touch'] },
  };
}

/** Whether the second press is on the same key or in the same place as the first. Time is not considered. */
export function isRepeat(first: Press, { source, spot }: Press): boolean {
  if (!first.spot || !spot) return source === first.source;
  return Math.hypot(spot.x - first.spot.x, spot.y - first.spot.y) <= first.spot.radius;
}
