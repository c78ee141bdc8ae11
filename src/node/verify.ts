/** `crypt-shuffle verify`: plays a replay's commands again, and says whether they lead where it claims. */

import { readFileSync, statSync } from 'node:fs';
import { FileError, refuseOversized } from '../engine/sim/format.ts';
import { Playback, REPLAY_LIMITS, readReplay } from '../engine/sim/replay.ts';
import { hashOf } from '../engine/sim/rules.ts';
import { clockTime } from '../engine/sim/time.ts';
import { CRYPT_RULES } from '../games/crypt/rules/step.ts';
import { UserError } from './user-error.ts';

const PROGRESS_INTERVAL_MS = 2000;

export function verify(
  path: string,
  onProgress: (line: string) => void,
): { isSound: boolean; report: string } {
  const playback = new Playback(CRYPT_RULES, readReplayFile(path));
  let progressAtMs = performance.now() + PROGRESS_INTERVAL_MS;
  for (const share of playback.runTo()) {
    if (performance.now() < progressAtMs) continue;
    progressAtMs = performance.now() + PROGRESS_INTERVAL_MS;
    onProgress(`${Math.floor(share * 100)}%`);
  }

  const { world, divergence } = playback;
  const moment = (tick: number) => `tick ${tick} (${clockTime(tick)})`;
  const lines = divergence
    ? [
        `diverged: after ${moment(divergence.matchedTick)}, and by ${moment(divergence.tick)}`,
        `expected: ${divergence.expected}`,
        `actual: ${divergence.actual}`,
      ]
    : [
        `verified: ${CRYPT_RULES.isOver(world) ? 'a finished run' : 'an unfinished run'}`,
        `seed: ${JSON.stringify(world.seed)}`,
        `end: ${moment(world.tick)}`,
        `level: ${world.level}`,
        `kills: ${world.kills}`,
        `hash: ${hashOf(CRYPT_RULES, world)}`,
      ];
  return { isSound: !divergence, report: lines.join('\n') };
}

function readReplayFile(path: string) {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new UserError(`${path}: This is not a file.`);
    refuseOversized(file.size, REPLAY_LIMITS.megabytes);
    return readReplay(CRYPT_RULES, readFileSync(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new UserError(`${path}: There is no such file.`);
    throw error instanceof FileError || code ? new UserError(`${path}: ${message}`) : error;
  }
}
