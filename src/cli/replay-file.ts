/** Reads a replay of any game from the disk. Any problem with the file becomes a UserError. */

import { readFileSync, statSync } from 'node:fs';
import { describeFileError } from '../app/text/file-errors.ts';
import { FileError, refuseOversized } from '../engine/replay/format.ts';
import { parseReplay } from '../engine/replay/parse-replay.ts';
import { decodeAnyReplay, decodeReplay, REPLAY_LIMITS } from '../engine/replay/replay.ts';
import type { Rules, World } from '../engine/sim/rules.ts';
import { GAMES, gameIdOf } from '../games/registry.ts';
import { UserError } from './user-error.ts';

export async function readReplayFile(path: string) {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new UserError(`${path}: This is not a file.`);
    refuseOversized(file.size, REPLAY_LIMITS.megabytes);
    const value = parseReplay(readFileSync(path));
    const rules: Rules<World, unknown> = await GAMES[gameIdOf(decodeAnyReplay(value).game)].loadRules();
    return { rules, replay: decodeReplay(rules, value) };
  } catch (error) {
    if (error instanceof FileError) throw new UserError(`${path}: ${describeFileError(error)}`);
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new UserError(`${path}: There is no such file.`);
    throw code ? new UserError(`${path}: ${message}`) : error;
  }
}
