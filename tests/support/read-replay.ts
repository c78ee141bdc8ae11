import { parseReplay } from '../../src/engine/replay/parse-replay.ts';
import { decodeReplay } from '../../src/engine/replay/replay.ts';

/** Reads a replay file in the same two steps as the page and the commands do. */
export function readReplay(rules, bytes) {
  return decodeReplay(rules, parseReplay(bytes));
}
