/** Refuses a submission that holds more than a real run needs, without playing its replay. */

import * as v from 'valibot';
import type { Replay } from '../../engine/replay/replay.ts';
import { commandsOn } from '../../engine/replay/tape.ts';
import { COUNT } from '../../engine/sim/schema.ts';
import { clockTime, TICKS_PER_SECOND } from '../../engine/sim/time.ts';
import type { Refusal } from '../../games/typerogue/rules/board.ts';

/**
 * The fastest allowed typist records 0.22 kB for each second of play, and a run has about 40 steps in menus.
 * The limit on the rate leaves room for a held Backspace, which repeats.
 */
const LIMITS = { baseKilobytes: 30, kilobytesPerSecond: 1, menuSteps: 1000 };
const BYTES_PER_KILOBYTE = 1000;

/** The claimed length is safe to use, since playback refuses a false one. */
const CLAIMED_LENGTH = v.object({
  game: v.literal('typerogue'),
  end: v.object({ tick: COUNT }),
  tape: v.object({ steps: COUNT }),
});

/**
 * Call this before decoding the replay, which is slow for a large replay. The size leaves out white space,
 * and includes the unknown fields that decoding would drop.
 */
export function refuseExcessSize(submission: { readonly replay: unknown }): Refusal | null {
  const claimed = v.safeParse(CLAIMED_LENGTH, submission.replay);
  // Decoding will say what is wrong with this replay.
  if (!claimed.success) return null;
  const ticks = Math.min(claimed.output.end.tick, claimed.output.tape.steps);
  const maxKilobytes = LIMITS.baseKilobytes + LIMITS.kilobytesPerSecond * Math.ceil(ticks / TICKS_PER_SECOND);
  const kilobytes = Math.ceil(Buffer.byteLength(JSON.stringify(submission)) / BYTES_PER_KILOBYTE);
  if (kilobytes <= maxKilobytes) return null;
  return padded(
    `The replay takes ${kilobytes} kB. The limit for a run of ${clockTime(ticks)} is ${maxKilobytes} kB.`,
  );
}

export function refuseExcessCommands({ tape, end }: Replay<unknown>): Refusal | null {
  const menuSteps = tape.steps - end.tick;
  if (menuSteps > LIMITS.menuSteps)
    return padded(`The replay has ${menuSteps} steps outside its fights. The limit is ${LIMITS.menuSteps}.`);
  for (const { moveX, moveY, aimX } of commandsOn(tape)) {
    if (moveX !== 0 || moveY !== 0 || aimX !== undefined)
      return padded('The replay holds stick movement, which Typerogue does not record.');
  }
  return null;
}

function padded(message: string): Refusal {
  return { error: 'padded', message };
}
