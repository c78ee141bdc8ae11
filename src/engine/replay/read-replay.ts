/**
 * Reads a replay from the bytes of a file. This module is separate from replay.ts to keep json-file.ts out of
 * the first load.
 */

import type { Rules, World } from '../sim/rules.ts';
import { refuseOversized } from './format.ts';
import { parseFile } from './json-file.ts';
import { decodeReplay, REPLAY_FORMAT_NAME, REPLAY_LIMITS, type Replay } from './replay.ts';

/** Throws a FileError if the bytes are not a replay that these rules can play. It throws no other error. */
export function readReplay<W extends World, Action>(
  rules: Rules<W, Action>,
  bytes: Uint8Array,
): Replay<Action> {
  return decodeReplay(rules, parseReplay(bytes));
}

/** Returns the JSON in a replay file, without checking its fields. */
export function parseReplay(bytes: Uint8Array): unknown {
  refuseOversized(bytes.length, REPLAY_LIMITS.megabytes);
  return parseFile(bytes, REPLAY_FORMAT_NAME);
}
