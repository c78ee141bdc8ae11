/**
 * One game's records and saved runs. Every run has a key of its own, so neither a second tab nor a
 * seed link can write over another's.
 */

import * as v from 'valibot';
import { encode, FileError, type Format } from '../../engine/replay/format.ts';
import { loadWorld, type SavedRun, savedRunFormat } from '../../engine/replay/saved-run.ts';
import { bestOf, FIGURES, type Figures } from '../../engine/replay/timeline.ts';
import type { Rules, World } from '../../engine/sim/rules.ts';
import { COUNT } from '../../engine/sim/schema.ts';
import { newSeed } from '../seed.ts';
import type { Store } from './store.ts';

export interface Records {
  /** The highest run number so far. */
  readonly runs: number;
  readonly bests: Figures;
}

export interface StoredRun<Action> extends SavedRun<Action> {
  readonly key: string;
}

export const RECORDS_FORMAT: Format<Records> = {
  name: 'crypt-shuffle-records',
  version: 1,
  schema: v.object({ runs: COUNT, bests: FIGURES }),
};
export const KEY_PREFIXES = { records: 'records/', run: 'run/' };

const NO_RECORDS: Records = { runs: 0, bests: {} };

export function mergeRecords(old: Records = NO_RECORDS, { runs, bests }: Records): Records {
  return { runs: Math.max(old.runs, runs), bests: bestOf(old.bests, bests) };
}

export class GameSaves<W extends World, Action> {
  readonly #store: Store;
  readonly #rules: Rules<W, Action>;
  readonly #runFormat: Format<SavedRun<Action>>;
  readonly #recordsKey: string;
  readonly #runPrefix: string;
  #lockedKeys: ReadonlySet<string | undefined> = new Set();

  constructor(store: Store, rules: Rules<W, Action>) {
    this.#store = store;
    this.#rules = rules;
    this.#runFormat = savedRunFormat(rules.action);
    this.#recordsKey = KEY_PREFIXES.records + rules.id;
    this.#runPrefix = `${KEY_PREFIXES.run}${rules.id}/`;
  }

  /** Takes in what other tabs have stored, and which runs they are playing. */
  async refresh(): Promise<void> {
    await this.#store.load();
    const locks = await navigator.locks?.query().catch(() => null);
    this.#lockedKeys = new Set(locks?.held?.map(({ name }) => name));
  }

  /** Keeps a run from being offered in another tab, until the returned function is called or this tab closes. */
  lock(key: string): () => void {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks?.request(key, { mode: 'shared' }, () => released).catch(() => {});
    return release;
  }

  get records(): Records {
    return this.#store.read(this.#recordsKey, RECORDS_FORMAT) ?? NO_RECORDS;
  }

  raiseRecords(records: Records): void {
    this.#store.update(this.#recordsKey, RECORDS_FORMAT, (old) => mergeRecords(old, records));
  }

  newRunKey(): string {
    return this.#runPrefix + newSeed();
  }

  /** Those that no open tab is playing, the last saved first. */
  savedRuns(): StoredRun<Action>[] {
    const keys = this.#store.keysUnder(this.#runPrefix).filter((key) => !this.#lockedKeys.has(key));
    const runs = keys.flatMap((key) => {
      const run = this.#store.read(key, this.#runFormat);
      return run ? [{ ...run, key }] : [];
    });
    return runs.sort((a, b) => b.savedAtMs - a.savedAtMs);
  }

  /** Null for a run that cannot be continued, which stays stored. */
  worldOf(run: StoredRun<Action>): W | null {
    try {
      return loadWorld(this.#rules, run);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#store.refuse(run.key, error);
      return null;
    }
  }

  /** `replaces` is removed only if the write succeeds. */
  saveRun(key: string, run: SavedRun<Action>, replaces?: string): void {
    this.#store.put(key, encode(this.#runFormat, run));
    if (replaces) this.#store.remove(replaces);
  }

  removeRun(key: string): void {
    this.#store.remove(key);
  }
}
