/** Plays a replay again to find what it scored. Nothing that the sender claims is used. */

import { Playback } from '../../../engine/replay/playback.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { commandsOn } from '../../../engine/replay/tape.ts';
import type { Rules } from '../../../engine/sim/rules.ts';
import { clockTime, TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { isOver } from './achievements.ts';
import type { Refusal } from './board.ts';
import { type Result, resultOf, TICKS_PER_MINUTE } from './score.ts';
import type { TyperogueAction, TyperogueWorld } from './world.ts';

const MAX_RUN_MINUTES = 60;
const MAX_SEED_LENGTH = 200;
/** Above what the fastest typists reach on words that they can read ahead. */
const HUMAN_LIMITS = { wpm: 250, burstKeys: 150, burstSeconds: 5 };
/**
 * The fastest typist takes 0.22 kB for each second of play, and 40 steps in menus. The rate leaves room for
 * Backspace held down, which repeats.
 */
const PADDING_LIMITS = { baseKilobytes: 30, kilobytesPerSecond: 1, menuSteps: 1000 };
const BYTES_PER_KILOBYTE = 1000;

/** `sentBytes` is the size of the JSON that the replay came in. */
export function prove(
  rules: Rules<TyperogueWorld, TyperogueAction>,
  replay: Replay<TyperogueAction>,
  sentBytes: number,
): Result | Refusal {
  if (replay.tape.steps > MAX_RUN_MINUTES * TICKS_PER_MINUTE) {
    return { error: 'tooLong', message: `The run is longer than ${MAX_RUN_MINUTES} minutes.` };
  }
  if (replay.seed.length > MAX_SEED_LENGTH) {
    return { error: 'tooLong', message: `The seed is longer than ${MAX_SEED_LENGTH} characters.` };
  }
  const padding = findPadding(replay, sentBytes);
  if (padding) return { error: 'padded', message: padding };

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

/** What can be told without playing. The claimed last tick is safe to use, since playback refuses a false one. */
function findPadding({ tape, end }: Replay<TyperogueAction>, sentBytes: number): string | null {
  const { baseKilobytes, kilobytesPerSecond, menuSteps } = PADDING_LIMITS;
  const ticks = Math.min(end.tick, tape.steps);
  const maxKilobytes = baseKilobytes + kilobytesPerSecond * Math.ceil(ticks / TICKS_PER_SECOND);
  const kilobytes = Math.ceil(sentBytes / BYTES_PER_KILOBYTE);
  if (kilobytes > maxKilobytes)
    return `The replay takes ${kilobytes} kB. The limit for a run of ${clockTime(ticks)} is ${maxKilobytes} kB.`;
  if (tape.steps - ticks > menuSteps)
    return `The replay has ${tape.steps - ticks} steps outside its fights. The limit is ${menuSteps}.`;
  for (const { moveX, moveY, aimX } of commandsOn(tape)) {
    if (moveX !== 0 || moveY !== 0 || aimX !== undefined)
      return 'The replay holds stick movement, which Typerogue does not record.';
  }
  return null;
}
