/** Makes new seeds that are short enough to read aloud, and defines the `seed` URL parameter. */

import { REPLAY_LIMITS } from '../engine/replay/replay.ts';
import { textUpTo } from './parameters.ts';

const SEED_LENGTH = 8;
/** Thirty-two characters that are hard to confuse with each other. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';

export const SEED = textUpTo(REPLAY_LIMITS.seedLength);

export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SEED_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** The date in UTC, so that everyone gets the same daily run. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
