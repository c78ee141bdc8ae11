/** Reduces a world to sixteen hex digits that are equal exactly when its state is. */

import { Digest } from './digest.ts';
import type { World } from './rules.ts';
import { Table } from './table.ts';

export function hashWorld(world: World): string {
  const digest = new Digest();
  addValue(digest, world);
  return digest
    .finish()
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}

function addValue(digest: Digest, value: unknown): void {
  if (typeof value === 'number') {
    digest.addNumber(value);
  } else if (value instanceof Table) {
    digest.addBytes(value.encode());
  } else if (typeof value === 'object' && value !== null) {
    // Sorted, so that the order in which code assigns properties is not part of the state.
    const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    digest.addWord(entries.length);
    for (const [key, item] of entries) addValue(digest.addText(key), item);
  } else {
    digest.addText(JSON.stringify(value));
  }
}
