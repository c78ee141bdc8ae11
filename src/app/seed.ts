/** Fresh seeds, short enough to read out and to put in a link, and what a link may give in place of one. */

import { REPLAY_LIMITS } from '../engine/replay/replay.ts';
import { textUpTo } from './parameters.ts';

const SEED_LENGTH = 8;
/** Thirty-two symbols, none of which looks like another. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';

export const SEED = textUpTo(REPLAY_LIMITS.seedLength);

export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SEED_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}
