/**
 * A track holds the two axes of a stick through a run, as base64. Each stretch of equal values takes three
 * bytes: the number of steps, x + AXIS_MAX and y + AXIS_MAX.
 */

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { AXIS_MAX } from '../sim/command.ts';

const STRETCH_BYTES = 3;
const MAX_STRETCH_STEPS = 255;

/** Base64 turns the three bytes of a stretch into exactly four characters, so a track has no padding. */
export const TRACK = v.pipe(
  v.string(),
  v.check((text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]*$/.test(text)),
);

export class TrackWriter {
  /** The finished stretches as base64. New stretches are appended without encoding the earlier text again. */
  #finished: string;
  readonly #stretch = new Uint8Array(STRETCH_BYTES);

  constructor(text: string) {
    this.#finished = text;
  }

  get text(): string {
    return this.#finished + (this.#stretch[0] > 0 ? toBase64(this.#stretch) : '');
  }

  add(x: number, y: number): void {
    const stretch = this.#stretch;
    if (stretch[0] === MAX_STRETCH_STEPS || stretch[1] !== x + AXIS_MAX || stretch[2] !== y + AXIS_MAX) {
      this.#finished = this.text;
      stretch.set([0, x + AXIS_MAX, y + AXIS_MAX]);
    }
    stretch[0]++;
  }
}

/** Returns the number of steps in a track, or NaN if the track is damaged. */
export function stepsOn(track: string): number {
  const bytes = fromBase64(track);
  let steps = 0;
  for (let at = 0; at < bytes.length; at += STRETCH_BYTES) {
    if (bytes[at] === 0 || !(bytes[at + 1] <= 2 * AXIS_MAX && bytes[at + 2] <= 2 * AXIS_MAX))
      return Number.NaN;
    steps += bytes[at];
  }
  return steps;
}

export function* axesOn(track: string, firstStep: number): Generator<readonly [number, number], void> {
  const bytes = fromBase64(track);
  for (let at = 0, skipped = firstStep; at < bytes.length; at += STRETCH_BYTES) {
    const axes = [bytes[at + 1] - AXIS_MAX, bytes[at + 2] - AXIS_MAX] as const;
    for (let step = skipped; step < bytes[at]; step++) yield axes;
    skipped = Math.max(0, skipped - bytes[at]);
  }
}
