/** The pieces of schema that a saved report and a device's rounds share. Both come from outside. */

import * as v from 'valibot';
import { COUNT } from '../../../engine/sim/schema.ts';
import type { PictureChange, RunInfo } from './report.ts';

/** Text is printed in a terminal, so it loses the control characters that a terminal would obey. */
export const TEXT = v.pipe(
  v.string(),
  v.transform((text) => text.replaceAll(/\p{Cc}/gu, ' ')),
);
export const NAME = v.pipe(TEXT, v.maxLength(100));
export const NUMBER = v.pipe(v.number(), v.finite());
export const MS = v.pipe(NUMBER, v.minValue(0));
export const METHOD = v.picklist(['timer', 'ablation']);
export const SIZE = v.object({ width: COUNT, height: COUNT });

export function listUpTo<Item extends v.GenericSchema>(item: Item, maxLength: number) {
  return v.pipe(v.array(item), v.maxLength(maxLength));
}

/** The first release did not write `build`, `rules` or `sceneRules`. */
export const DEVICE_AND_RUN = {
  game: NAME,
  build: v.nullish(NAME, null),
  rules: v.nullish(COUNT, null),
  sceneRules: v.nullish(COUNT, null),
  browser: TEXT,
  renderer: TEXT,
  softwareRendering: v.boolean(),
  canvas: SIZE,
  tick: COUNT,
  hash: NAME,
} satisfies Record<Exclude<keyof RunInfo, 'scene'>, v.GenericSchema>;

export const PICTURE_CHANGE: v.GenericSchema<unknown, PictureChange> = v.object({
  tick: COUNT,
  changedPixels: COUNT,
  share: v.pipe(NUMBER, v.minValue(0), v.maxValue(1)),
  maxError: COUNT,
  ticks: listUpTo(COUNT, 100),
});
