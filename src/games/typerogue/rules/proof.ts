/** Verifies a score by playing its replay again. Nothing that the sender claims is trusted. */

import { Playback } from '../../../engine/replay/playback.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import type { Rules } from '../../../engine/sim/rules.ts';
import { clockTime, ticksIn } from '../../../engine/sim/time.ts';
import { isOver } from './achievements.ts';
import type { Refusal } from './board.ts';
import { type Result, resultOf, TICKS_PER_MINUTE } from './score.ts';
import type { TyperogueAction, TyperogueWorld } from './world.ts';

const MAX_RUN_MINUTES = 60;
const MAX_SEED_LENGTH = 200;
/** These limits are above what the fastest typists reach, even on words that they can read ahead. */
const HUMAN_LIMITS = { wpm: 250, burstKeys: 150, burstSeconds: 5 };

export function prove(
  rules: Rules<TyperogueWorld, TyperogueAction>,
  replay: Replay<TyperogueAction>,
): Result | Refusal {
  if (replay.tape.steps > MAX_RUN_MINUTES * TICKS_PER_MINUTE) {
    return { error: 'tooLong', message: `The run is longer than ${MAX_RUN_MINUTES} minutes.` };
  }
  if (replay.seed.length > MAX_SEED_LENGTH) {
    return { error: 'tooLong', message: `The seed is longer than ${MAX_SEED_LENGTH} characters.` };
  }
  const playback = new Playback(rules, replay);
  const { world } = playback;
  const { tally } = world;
  const correctKeysByTick: number[] = [];
  let maxBurstKeys = 0;
  for (const _ of playback.runTo()) {
    if (isOver(world) && !playback.isOver)
      return { error: 'padded', message: 'The replay goes on after the end of the run.' };
    const correctKeys = tally.keys - tally.typos;
    correctKeysByTick[tally.fightTicks] = correctKeys;
    const burstStartTick = tally.fightTicks - ticksIn(HUMAN_LIMITS.burstSeconds);
    maxBurstKeys = Math.max(maxBurstKeys, correctKeys - (correctKeysByTick[burstStartTick] ?? 0));
  }

  if (playback.divergence) {
    const message = `The replay does not match its own record: it departs by ${clockTime(playback.divergence.tick)}.`;
    return { error: 'diverged', message };
  }
  if (!isOver(world)) return { error: 'unfinished', message: 'The run has not been won or lost yet.' };
  const result = resultOf(world);
  if (result.wpm > HUMAN_LIMITS.wpm) {
    return {
      error: 'inhuman',
      message: `The run was typed at ${result.wpm} WPM. The limit is ${HUMAN_LIMITS.wpm}.`,
    };
  }
  if (maxBurstKeys > HUMAN_LIMITS.burstKeys) {
    const { burstSeconds, burstKeys } = HUMAN_LIMITS;
    return {
      error: 'inhuman',
      message: `The run has ${maxBurstKeys} right keys in ${burstSeconds} seconds. The limit is ${burstKeys}.`,
    };
  }
  return result;
}
