/** Reduces the values that decide a run to sixteen hex digits. */

import { Digest } from '../math/digest.ts';

/** Only values and their order count: no name, and no width of storage. */
export type State = number | string | ArrayLike<number> | readonly State[];

export function hashState(state: State): string {
  const digest = new Digest();
  addState(digest, state);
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
