/**
 * The journal holds the writes that had not reached the database when their page was hidden or closed. A
 * closing page loses any transaction that is still waiting, so the writes go to localStorage, which is
 * synchronous. The next page that reads the database applies the writes.
 */

import * as v from 'valibot';
import { decode, encode, type Format } from '../../engine/replay/format.ts';
import { newSeed } from '../seed.ts';
import { ifAvailable, tryToStore } from './if-available.ts';
import { WRITE, type Write } from './writes.ts';

export type Writes = [key: string, write: Write][];

const PREFIX = 'crypt-shuffle/journal/';
const FORMAT: Format<{ writes: Writes }> = {
  name: 'crypt-shuffle-journal',
  version: 1,
  schema: v.object({ writes: v.array(v.tuple([v.string(), WRITE])) }),
};

export class Journal {
  /** The name begins with the time, so that journals sort by age. */
  readonly #name = `${PREFIX}${Date.now()}-${newSeed()}`;
  #isWritten = false;

  /** localStorage holds about 5 MB. If the writes do not all fit, the smallest writes are kept. */
  write(writes: Writes): void {
    this.#isWritten = true;
    if (this.#tryToStore(writes)) return;
    // Removals are dropped. A removal may be half of a move, and the other half may be about to be left out.
    let kept = writes.filter(([, { value }]) => value !== undefined);
    const lengths = new Map(kept.map((write) => [write, JSON.stringify(write).length]));
    const lengthOf = (write: Writes[number]) => lengths.get(write) ?? 0;
    kept.sort((a, b) => lengthOf(a) - lengthOf(b));
    while (!this.#tryToStore(kept) && kept.length > 0) {
      let room = kept.reduce((sum, write) => sum + lengthOf(write), 0) / 2;
      kept = kept.filter((write) => {
        room -= lengthOf(write);
        return room >= 0;
      });
    }
  }

  get isWritten(): boolean {
    return this.#isWritten;
  }

  clear(): void {
    this.#isWritten = false;
    ifAvailable(() => localStorage.removeItem(this.#name));
  }

  /** Returns the journals of other pages, oldest first. A journal that cannot be read is left where it is. */
  readOthers(): { writes: Writes; clear(): void }[] {
    const names = ifAvailable(() => Object.keys(localStorage)) ?? [];
    return names
      .filter((name) => name.startsWith(PREFIX) && name !== this.#name)
      .sort()
      .flatMap((name) => {
        const text = localStorage.getItem(name) ?? '';
        const journal = ifAvailable(() => decode(FORMAT, JSON.parse(text)));
        // The journal's page may be only hidden, and may have written more since the journal was read.
        const clear = () => {
          if (localStorage.getItem(name) === text) localStorage.removeItem(name);
        };
        return journal ? { ...journal, clear } : [];
      });
  }

  #tryToStore(writes: Writes): boolean {
    return tryToStore('localStorage', this.#name, encode(FORMAT, { writes }));
  }
}
