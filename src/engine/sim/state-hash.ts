/** Reduces the values that decide a run to sixteen hex digits. */

import { Digest } from '../math/digest.ts';

/** The input of a hash. Only the values and their order matter, and not their names or array types. */
export type State = number | string | ArrayLike<number> | readonly State[];

export function hashState(state: State): string {
  const digest = new Digest();
  addState(digest, state);
  return hexOf(digest);
}

/** Returns the same hash as `hashState(text)`, but yields its progress after each slice of the text. */
export function* hashText(text: string, sliceLength: number): Generator<number, string> {
  const digest = new Digest().addWord(text.length);
  for (let start = 0; start < text.length; start += sliceLength) {
    if (start > 0) yield start / text.length;
    digest.addCharacters(text, start, Math.min(text.length, start + sliceLength));
  }
  return hexOf(digest);
}

function hexOf(digest: Digest): string {
  return digest
    .finish()
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}

function addState(digest: Digest, state: State): void {
  if (typeof state === 'number') {
    digest.addNumber(state);
  } else if (typeof state === 'string') {
    digest.addText(state);
  } else {
    digest.addWord(state.length);
    for (let index = 0; index < state.length; index++) addState(digest, state[index]);
  }
}
