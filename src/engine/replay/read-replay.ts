/** From the bytes of a file to a replay. Apart from replay.ts, which is in the first load, as json-file.ts is not. */

import type { Rules, World } from '../sim/rules.ts';
import { refuseOversized } from './format.ts';
import { parseFile } from './json-file.ts';
import { decodeReplay, REPLAY_FORMAT_NAME, REPLAY_LIMITS, type Replay } from './replay.ts';

/** Throws a FileError, and nothing else, whatever the bytes. */
export function readReplay<W extends World, Action>(
  rules: Rules<W, Action>,
  bytes: Uint8Array,
): Replay<Action> {
  return decodeReplay(rules, parseReplay(bytes));
}

/** The JSON in a replay file. */
export function parseReplay(bytes: Uint8Array): unknown {
  refuseOversized(bytes.length, REPLAY_LIMITS.megabytes);
  return parseFile(bytes, REPLAY_FORMAT_NAME);
}
