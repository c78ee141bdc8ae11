/** `crypt-shuffle verify`: plays a replay's commands again, and says whether they lead where it claims. */

import { readFileSync, statSync } from 'node:fs';
import { FileError, refuseOversized } from '../engine/sim/format.ts';
import { decodeAnyReplay, decodeReplay, Playback, parseReplay, REPLAY_LIMITS } from '../engine/sim/replay.ts';
import { hashOf } from '../engine/sim/rules.ts';
import { clockTime } from '../engine/sim/time.ts';
import { REPLAY_GAMES } from './replay-games.ts';
import { UserError } from './user-error.ts';

const PROGRESS_INTERVAL_MS = 2000;

export function verify(
  path: string,
  onProgress: (line: string) => void,
): { isSound: boolean; report: string } {
  const { rules, summarise, replay } = readReplayFile(path);
  const playback = new Playback(rules, replay);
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
        `verified: ${rules.isOver(world) ? 'a finished run' : 'an unfinished run'}`,
        `seed: ${JSON.stringify(world.seed)}`,
        `end: ${moment(world.tick)}`,
        ...Object.entries(summarise(world)).map(([name, value]) => `${name}: ${value}`),
        `hash: ${hashOf(rules, world)}`,
      ];
  return { isSound: !divergence, report: lines.join('\n') };
}

function readReplayFile(path: string) {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new UserError(`${path}: This is not a file.`);
    refuseOversized(file.size, REPLAY_LIMITS.megabytes);
    const value = parseReplay(readFileSync(path));
    const { game: id } = decodeAnyReplay(value);
    // Any game's rules will refuse an unknown one by name.
    const game = REPLAY_GAMES.find(({ rules }) => rules.id === id) ?? REPLAY_GAMES[0];
    return { ...game, replay: decodeReplay(game.rules, value) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new UserError(`${path}: There is no such file.`);
    throw error instanceof FileError || code ? new UserError(`${path}: ${message}`) : error;
  }
}
