/** A run's result: score, speed, accuracy, and the date of a daily run. */

import * as v from 'valibot';
import { COUNT } from '../../../engine/sim/schema.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { CLASS_IDS, DIFFICULTIES, DIFFICULTY_IDS } from './data.ts';
import { ALPHABET, type Tally, type TyperogueWorld } from './world.ts';

export const CHARACTERS_PER_WORD = 5;
export const TICKS_PER_MINUTE = ticksIn(60);
const DAILY_PREFIX = 'daily-';
/** A letter expected fewer times than this has too few samples to be called weak. */
const MIN_KEY_SAMPLES = 4;

/** A date in UTC, as YYYY-MM-DD. */
export const DAY = v.pipe(v.string(), v.isoDate(), v.check(isCalendarDay));

export const RESULT = v.object({
  score: COUNT,
  hero: v.picklist(CLASS_IDS),
  difficulty: v.picklist(DIFFICULTY_IDS),
  /** The floor reached, counted from 1. */
  floor: COUNT,
  won: v.boolean(),
  wpm: COUNT,
  /** The share of keys that were right, from 0 to 1. */
  accuracy: v.number(),
  /** The date of a daily run, or null for any other run. */
  day: v.nullable(DAY),
});
export type Result = v.InferOutput<typeof RESULT>;

function isCalendarDay(date: string): boolean {
  const [year, month, day] = date.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const monthLengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return day <= monthLengths[month - 1];
}

/** The share of keys that were right when pressed. A typo still counts after it has been erased. */
export function accuracyOf({ keys, typos }: Tally): number {
  return keys === 0 ? 1 : (keys - typos) / keys;
}

export function wordsPerMinute(characters: number, ticks: number): number {
  return ticks === 0 ? 0 : Math.round((characters / CHARACTERS_PER_WORD / ticks) * TICKS_PER_MINUTE);
}

export function wpmOf({ characters, fightTicks }: Tally): number {
  return wordsPerMinute(characters, fightTicks);
}

export function scoreOf({ tally, difficulty }: TyperogueWorld): number {
  return Math.round(tally.damage * DIFFICULTIES[difficulty].scoreFactor * accuracyOf(tally));
}

export function dailySeed(day: string): string {
  return DAILY_PREFIX + day;
}

export function dayOf(seed: string): string | null {
  const day = seed.slice(DAILY_PREFIX.length);
  return seed.startsWith(DAILY_PREFIX) && v.is(DAY, day) ? day : null;
}

export function resultOf(world: TyperogueWorld): Result {
  return {
    score: scoreOf(world),
    hero: world.hero.classId,
    difficulty: world.difficulty,
    floor: world.floor + 1,
    won: world.phase === 'victory',
    wpm: wpmOf(world.tally),
    accuracy: accuracyOf(world.tally),
    day: dayOf(world.seed),
  };
}

/** The letters that were missed, with the highest miss rate first. */
export function weakestKeys({ due, missed }: Tally): { letter: string; missed: number; due: number }[] {
  return [...ALPHABET]
    .map((letter, index) => ({ letter, missed: missed[index], due: due[index] }))
    .filter((key) => key.missed > 0 && key.due >= MIN_KEY_SAMPLES)
    .sort((a, b) => b.missed / b.due - a.missed / a.due);
}
