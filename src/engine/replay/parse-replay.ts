/** Reads a replay file. It is separate from replay.ts to keep json-file.ts out of the first load. */

import { refuseOversized } from './format.ts';
import { parseFile } from './json-file.ts';
import { REPLAY_FORMAT_NAME, REPLAY_LIMITS } from './replay.ts';

/** Returns the JSON in a replay file, without checking its fields. */
export function parseReplay(bytes: Uint8Array): unknown {
  refuseOversized(bytes.length, REPLAY_LIMITS.megabytes);
  return parseFile(bytes, REPLAY_FORMAT_NAME);
}
