/** A run's result: score, speed and accuracy. */

import * as v from 'valibot';
import { DAY, dayOf } from '../../../engine/sim/daily-seed.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { CLASS_IDS, DIFFICULTIES, DIFFICULTY_IDS } from './data.ts';
import { ALPHABET, type Tally, type TyperogueWorld } from './world.ts';

export const CHARACTERS_PER_WORD = 5;
export const TICKS_PER_MINUTE = ticksIn(60);
/** A letter expected fewer times than this has too few samples to be called weak. */
const MIN_KEY_SAMPLES = 4;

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
