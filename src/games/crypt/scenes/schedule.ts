/**
 * A spawn schedule, such as `0:00=1.05,2:30=0.22`. It gives the spawn interval at some times on the game's
 * clock. The interval changes linearly between those times.
 */

import * as v from 'valibot';
import { decimal, type Parameter, readParameter } from '../../../app/parameters.ts';
import { ticksText, ticksUpTo } from '../../../app/unit-parameters.ts';
import { ticksIn } from '../../../engine/sim/time.ts';

export interface SchedulePoint {
  readonly tick: number;
  readonly intervalSeconds: number;
}

/** The points are in order of time. An empty list means that there is no schedule. */
export type Schedule = readonly SchedulePoint[];

/** The shortest interval is 16,667 spawns a tick. */
export const SPAWN_INTERVAL_SECONDS = decimal(0.000001, 60);
export const MAX_POINTS = 200;
/** This time is the latest start of a sweep plus its longest run. */
export const MAX_CLOCK_TICKS = ticksIn(11 * 3600);
export const CLOCK_TICKS = ticksUpTo(MAX_CLOCK_TICKS);

const POINT = v.pipe(
  v.string(),
  v.transform((text) => text.split('=').map((part) => part.trim())),
  v.strictTuple([CLOCK_TICKS.schema, SPAWN_INTERVAL_SECONDS.schema]),
  v.transform(([tick, intervalSeconds]) => ({ tick, intervalSeconds })),
);

export const SCHEDULE: Parameter<Schedule> = {
  schema: v.pipe(
    v.string(),
    v.transform((text) => (text === '' ? [] : text.split(','))),
    v.maxLength(MAX_POINTS),
    v.array(POINT),
    v.check((points) => points.every(({ tick }, index) => index === 0 || tick > points[index - 1].tick)),
  ),
  allowed: `up to ${MAX_POINTS} points such as 0:00=1.05,2:30=0.22, in order of time, each interval ${SPAWN_INTERVAL_SECONDS.allowed}`,
  write: scheduleText,
};

export function readSchedule(text: string): Schedule {
  return readParameter('schedule', SCHEDULE, text);
}

export function scheduleText(schedule: Schedule): string {
  return schedule.map(({ tick, intervalSeconds }) => `${ticksText(tick)}=${intervalSeconds}`).join(',');
}

/** The interval is constant before the first point and after the last. The schedule must not be empty. */
export function intervalAt(schedule: Schedule, tick: number): number {
  const nextIndex = schedule.findIndex((point) => point.tick > tick);
  if (nextIndex <= 0) return schedule[nextIndex === 0 ? 0 : schedule.length - 1].intervalSeconds;
  const [from, to] = [schedule[nextIndex - 1], schedule[nextIndex]];
  const remaining = 1 - (tick - from.tick) / (to.tick - from.tick);
  return to.intervalSeconds + (from.intervalSeconds - to.intervalSeconds) * remaining;
}
