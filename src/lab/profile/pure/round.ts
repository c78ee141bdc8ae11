/**
 * What a timedemo orders for one round, and what comes back. Both are plain JSON, because the round may be
 * played on another device.
 */

import * as v from 'valibot';
import type { Size } from '../../../app/unit-parameters.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import type { Method, Round } from './frame-figures.ts';
import type { PictureChange, Pictures, RunInfo } from './report.ts';
import { LIMITS, type TimedemoRequest } from './request.ts';
import { DEVICE_AND_RUN, listUpTo, METHOD, MS, NAME, NUMBER, PICTURE_CHANGE, TEXT } from './schemas.ts';

export interface SideOrder {
  /** The address of the side's build, relative to the page that plays the round. */
  readonly site: string;
  readonly query: string;
  /** Sides with the same text here play the same run, and differ only in how they draw it. */
  readonly run: string;
  readonly size: Size;
}

export interface RoundOrder extends Required<Pick<TimedemoRequest, 'from' | 'frames' | 'every' | 'method'>> {
  /** The number of rounds that have been played. */
  readonly index: number;
  readonly sides: readonly SideOrder[];
  /** A comparison's two sides take turns. Otherwise the sides are played one after another. */
  readonly isComparison: boolean;
  readonly replayText?: string;
}

export interface PlayedSide extends Round {
  readonly runInfo: Omit<RunInfo, 'scene'>;
}

/** What the first round settles, so that every later round draws the same ticks and times them alike. */
export interface Plan {
  /** Ticks after the scene's start. */
  readonly from: number;
  readonly frames: number;
  readonly method: Method;
}

export interface PlayedRound {
  readonly plan: Plan;
  readonly sides: readonly PlayedSide[];
  /** Only the first round takes pictures. */
  readonly pictures: Pictures;
  readonly pictureChange: PictureChange | null;
  /** How often the round was begun again because the page had been hidden. */
  readonly discarded: number;
  readonly notes: readonly string[];
}

/** `amount` is the ticks played while finding the run's end. Otherwise it is a share from 0 to 1. */
export const ACTIVITY = v.object({
  doing: v.picklist(['findingEnd', 'seeking', 'measuring', 'waiting']),
  amount: MS,
});
export type Activity = v.InferOutput<typeof ACTIVITY>;

/** Resolves to null if it was aborted before the round's first frame. */
export type PlayRound = (
  order: RoundOrder,
  onActivity: (activity: Activity) => unknown,
  signal: AbortSignal,
) => Promise<PlayedRound | null>;

const MAX_PARTS = 100;
const DATA_URL = v.pipe(v.string(), v.regex(/^data:image\/(?:jpeg|png);base64,[\w+/=]*$/));
const FRAME = v.object({
  tick: COUNT,
  startMs: MS,
  frameMs: MS,
  ticks: COUNT,
  spans: listUpTo(v.object({ name: NAME, startMs: MS, ms: MS }), MAX_PARTS * 10),
  passes: listUpTo(
    v.object({ name: NAME, sprites: COUNT, uploadBytes: COUNT, gpuMs: v.nullable(MS) }),
    MAX_PARTS,
  ),
});
const PROBE = v.object({ name: NAME, ablationMs: v.nullable(NUMBER), pixels: v.nullable(COUNT) });
const SIDE = v.object({
  frames: v.pipe(listUpTo(FRAME, LIMITS.frames), v.nonEmpty()),
  probes: listUpTo(PROBE, MAX_PARTS * 10),
  runInfo: v.object(DEVICE_AND_RUN),
});
const PASS_PICTURES = v.object({
  name: NAME,
  alone: DATA_URL,
  overdraw: DATA_URL,
  shaders: listUpTo(NAME, 2),
});

const PLAYED_ROUND: v.GenericSchema<unknown, PlayedRound> = v.object({
  plan: v.object({ from: COUNT, frames: v.pipe(COUNT, v.minValue(1)), method: METHOD }),
  sides: listUpTo(SIDE, LIMITS.values),
  pictures: v.object({
    passes: listUpTo(PASS_PICTURES, MAX_PARTS),
    change: v.optional(v.object({ a: DATA_URL, b: DATA_URL, difference: DATA_URL })),
  }),
  pictureChange: v.nullable(PICTURE_CHANGE),
  discarded: COUNT,
  notes: listUpTo(TEXT, MAX_PARTS),
});

/** A device's answer to an order. A failure may be a driver's log, so it keeps its line breaks. */
export const ANSWER = v.variant('kind', [
  v.object({ kind: v.literal('played'), round: v.nullable(PLAYED_ROUND) }),
  v.object({ kind: v.literal('failed'), lines: listUpTo(TEXT, 1000) }),
]);
export type Answer = v.InferOutput<typeof ANSWER>;
