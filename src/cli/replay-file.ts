/** Reads a replay of any game from the disk. Any problem with the file becomes a UserError. */

import { refuseOversized } from '../engine/replay/format.ts';
import { parseReplay } from '../engine/replay/parse-replay.ts';
import { decodeAnyReplay, decodeReplay, REPLAY_LIMITS } from '../engine/replay/replay.ts';
import type { Rules, World } from '../engine/sim/rules.ts';
import { GAMES, gameIdOf } from '../games/registry.ts';
import { readInputFile } from './input-file.ts';

export function readReplayFile(path: string) {
  return readInputFile(
    path,
    (bytes) => refuseOversized(bytes, REPLAY_LIMITS.megabytes),
    (bytes) => replayIn(parseReplay(bytes)),
  );
}

/** Throws a FileError if the parsed JSON is not a replay. */
export async function replayIn(value: unknown) {
  const rules: Rules<World, unknown> = await GAMES[gameIdOf(decodeAnyReplay(value).game)].loadRules();
  return { rules, replay: decodeReplay(rules, value) };
}
