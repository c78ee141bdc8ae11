/** Parameters that have a unit: a time on the game's clock, and a size in pixels. */

import * as v from 'valibot';
import { clockTime, ticksIn } from '../engine/sim/time.ts';
import { type Parameter, whole } from './parameters.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const SIDE_PIXELS = whole(16, 7680);

export function ticksUpTo(maxTicks: number): Parameter<number> {
  return {
    schema: v.pipe(
      v.string(),
      v.regex(/^(\d+:[0-5]\d|\d+)(\.\d+)?$/),
      v.transform((text) =>
        Math.round(ticksIn(text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0))),
      ),
      v.maxValue(maxTicks),
    ),
    allowed: `seconds, or minutes and seconds such as 2:30, up to ${clockTime(maxTicks)}`,
  };
}

export const SIZE: Parameter<Size> = {
  schema: v.pipe(
    v.string(),
    v.transform((text) => text.split(/[x×]/i)),
    v.strictTuple([SIDE_PIXELS.schema, SIDE_PIXELS.schema]),
    v.transform(([width, height]) => ({ width, height })),
  ),
  allowed: `a width and a height such as 1280x720, each from ${SIDE_PIXELS.min} to ${SIDE_PIXELS.max}`,
  write: sizeText,
};

export function sizeText({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** Formats ticks as text that `ticksUpTo` can read. Two decimals are enough to identify any tick. */
export function ticksText(ticks: number): string {
  const fraction = (ticks / ticksIn(1)) % 1;
  return clockTime(ticks) + (fraction > 0 ? fraction.toFixed(2).slice(1) : '');
}
