/** Reads a saved JSON report of a profile, from the command or the page of this or any earlier release. */

import * as v from 'valibot';
import type { Parameter } from '../../../app/parameters.ts';
import { FileError } from '../../../engine/replay/format.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { GROUPS, VERDICTS } from './comparison.ts';
import { type ProfileReport, REPORT_VERSION } from './report.ts';
import { LIMITS, OPTIONS } from './request.ts';
import { DEVICE_AND_RUN, listUpTo, METHOD, MS, NAME, NUMBER, PICTURE_CHANGE, SIZE, TEXT } from './schemas.ts';

const MAX_ROWS = 200;
const MAYBE_MS = v.nullable(MS);
const MAYBE_NUMBER = v.nullable(NUMBER);
const INTERVAL = v.nullable(v.object({ low: MS, high: MS }));
const ESTIMATE = v.nullable(v.object({ estimate: NUMBER, low: MAYBE_NUMBER, high: MAYBE_NUMBER }));
const FACT = v.nullable(v.union([TEXT, NUMBER]));
const SERIES = listUpTo(MS, LIMITS.frames);

const FRAME_TIMES = v.object({
  mean: MS,
  p50: MS,
  p95: MAYBE_MS,
  p99: MAYBE_MS,
  worst: MS,
  samples: COUNT,
  intervals: v.object({ mean: INTERVAL, p50: INTERVAL, p95: INTERVAL, p99: INTERVAL }),
});
const PASS = v.object({
  name: NAME,
  gpuMs: MAYBE_MS,
  interval: INTERVAL,
  samples: COUNT,
  method: METHOD,
  sprites: COUNT,
  pixels: v.nullable(COUNT),
  uploadBytes: COUNT,
  share: NUMBER,
});
const PART = v.object({
  name: NAME,
  group: v.picklist(['simulation', 'drawing']),
  cpuMs: MS,
  interval: INTERVAL,
  samples: COUNT,
  share: NUMBER,
});
const WORST_FRAME = v.object({
  tick: COUNT,
  ms: MS,
  usualMs: MS,
  part: NAME,
  grewMs: NUMBER,
  recurs: v.nullable(v.boolean()),
});
const TIMELINE = v.pipe(
  v.object({ ticks: v.pipe(SERIES, v.nonEmpty()), frameMs: SERIES, cpuMs: SERIES }),
  v.check(({ ticks, frameMs, cpuMs }) => ticks.length === frameMs.length && ticks.length === cpuMs.length),
);

/** Each field with a default was added after the first release. */
const SIDE = {
  scene: TEXT,
  ...DEVICE_AND_RUN,
  frames: COUNT,
  rounds: COUNT,
  frameMs: FRAME_TIMES,
  // JSON writes the infinite rate of a frame of no length as null.
  framesPerSecond: v.nullish(NUMBER, 0),
  drawCalls: NUMBER,
  breakdown: v.object({ simulation: MS, drawing: MS, gpu: MS, other: MS, overlap: MS }),
  passes: listUpTo(PASS, MAX_ROWS),
  parts: listUpTo(PART, MAX_ROWS),
  worstFrames: v.optional(listUpTo(WORST_FRAME, MAX_ROWS), []),
  timeline: v.nullish(TIMELINE, null),
};

const CHANGE = { verdict: v.picklist(VERDICTS), percent: ESTIMATE, aMs: MS, bMs: MS };
const COMPARISON = v.object({
  label: TEXT,
  ...CHANGE,
  rounds: COUNT,
  groups: v.object({ simulation: v.object(CHANGE), drawing: v.object(CHANGE), gpu: v.object(CHANGE) }),
  parts: listUpTo(v.object({ name: NAME, group: v.picklist(GROUPS), ...CHANGE }), MAX_ROWS),
  picture: v.nullish(PICTURE_CHANGE, null),
  differences: v.optional(listUpTo(v.object({ field: NAME, a: FACT, b: FACT }), MAX_ROWS)),
  b: v.object(SIDE),
});

const POINT = v.object({ value: v.union([TEXT, NUMBER]), amount: MAYBE_NUMBER, ...SIDE });
const SCALING = v.object({
  name: NAME,
  points: v.pipe(listUpTo(POINT, LIMITS.values), v.minLength(2)),
  passes: listUpTo(
    v.object({ name: NAME, per: v.nullable(v.picklist(['sprite', 'pixel'])), nanoseconds: ESTIMATE }),
    MAX_ROWS,
  ),
  budgetMs: MS,
  atBudget: v.nullable(v.object({ estimate: MAYBE_NUMBER, low: MAYBE_NUMBER, high: MAYBE_NUMBER })),
});

/** A saved request may be measured again, so it has the same limits as the flags. */
function allowedBy<Value>(
  schema: v.GenericSchema<unknown, Value>,
  { schema: flag, write = String }: Parameter<Value>,
) {
  return v.pipe(
    schema,
    v.check((value) => v.is(flag, write(value))),
  );
}

const REQUEST = v.object({
  scene: TEXT,
  replay: v.nullable(TEXT),
  fromTicks: allowedBy(COUNT, OPTIONS.from),
  every: allowedBy(COUNT, OPTIONS.every),
  size: allowedBy(SIZE, OPTIONS.size),
});
const ENVELOPE = v.object({ version: COUNT, mode: v.string(), frameMs: v.unknown() });
const REPORT: v.GenericSchema<unknown, ProfileReport> = v.object({
  version: v.literal(REPORT_VERSION),
  mode: v.picklist(['timedemo', 'live']),
  command: TEXT,
  request: v.nullish(REQUEST, null),
  notes: listUpTo(TEXT, MAX_ROWS),
  complete: v.optional(v.boolean(), true),
  ...SIDE,
  comparison: v.optional(COMPARISON),
  scaling: v.optional(SCALING),
});

/** Returns null for JSON that is not a profile's report. Throws a FileError for a damaged or newer report. */
export function savedReportIn(value: unknown): ProfileReport | null {
  if (!v.is(ENVELOPE, value)) return null;
  if (value.version > REPORT_VERSION) throw new FileError('newer', `report ${value.version}`);
  const result = v.safeParse(REPORT, value, { abortEarly: true });
  if (!result.success) throw new FileError('damaged', v.getDotPath(result.issues[0]) ?? 'report');
  return result.output;
}
