/**
 * One game's records and saved runs. A run keeps the same key from its start to its end. A second tab or a
 * seed link therefore cannot overwrite another run, and an import cannot duplicate a run.
 */

import * as v from 'valibot';
import { encode, FileError, type Format } from '../../engine/replay/format.ts';
import { playedTicksOf } from '../../engine/replay/replay.ts';
import {
  loadWorld,
  type SavedRun,
  type SavedSnapshot,
  SNAPSHOT_FORMAT,
  savedRunFormat,
} from '../../engine/replay/saved-run.ts';
import { FIGURES, type Figures } from '../../engine/replay/timeline.ts';
import type { Rules, World } from '../../engine/sim/rules.ts';
import { COUNT } from '../../engine/sim/schema.ts';
import { ticksIn } from '../../engine/sim/time.ts';
import { newSeed } from '../seed.ts';
import { RECORDS_PREFIX, RUN_PREFIX, snapshotKeyOf } from './keys.ts';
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

const NO_RECORDS: Records = { runs: 0, bests: {} };
const RUN_WITH_VERSION = v.object({ replay: v.object({ rules: COUNT }) });

/** A run shorter than this, such as a glance at a seed link, is offered only if there is no longer run. */
export const SHORT_RUN_TICKS = ticksIn(30);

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
    this.#recordsKey = RECORDS_PREFIX + rules.id;
    this.#runPrefix = `${RUN_PREFIX}${rules.id}/`;
  }

  /** Reads what other tabs have stored, and finds out which runs they are playing. */
  async refresh(): Promise<void> {
    await this.#store.load();
    const locks = await navigator.locks?.query().catch(() => null);
    this.#lockedKeys = new Set(locks?.held?.map(({ name }) => name));
  }

  /** Keeps other tabs from offering a run, until the returned function is called or this tab closes. */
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
    this.#store.raise(this.#recordsKey, RECORDS_FORMAT, records);
  }

  newRunKey(): string {
    return this.#runPrefix + newSeed();
  }

  savedRun(key: string): StoredRun<Action> | undefined {
    // The version is checked first. Otherwise an action of newer rules would make the run look damaged.
    const stored = this.#store.all.get(key);
    if (v.is(RUN_WITH_VERSION, stored) && stored.replay.rules > this.#rules.version) {
      this.#store.refuse(key, new FileError('newer'));
      return undefined;
    }
    const run = this.#store.read(key, this.#runFormat);
    return run && { ...run, key };
  }

  /** The saved runs that no open tab is playing. The run that the player most likely wants comes first. */
  savedRuns(): StoredRun<Action>[] {
    const keys = this.#store.keysUnder(this.#runPrefix).filter((key) => !this.#lockedKeys.has(key));
    const lengthOf = ({ replay }: StoredRun<Action>) => Math.min(playedTicksOf(replay), SHORT_RUN_TICKS);
    return keys
      .flatMap((key) => this.savedRun(key) ?? [])
      .sort((a, b) => lengthOf(b) - lengthOf(a) || b.savedAtMs - a.savedAtMs);
  }

  snapshotOf(key: string): Promise<SavedSnapshot | undefined> {
    return this.#store.readSnapshot(key, SNAPSHOT_FORMAT);
  }

  /** Yields its progress. Returns null, but keeps the run's data, if the run cannot be continued. */
  *loadWorld(run: StoredRun<Action>, snapshot?: SavedSnapshot): Generator<number, W | null> {
    try {
      return yield* loadWorld(this.#rules, run.replay, snapshot);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#store.refuse(run.key, error);
      return null;
    }
  }

  saveRun(key: string, run: SavedRun<Action>): void {
    this.#store.put(key, encode(this.#runFormat, run));
  }

  /** Resolves once the database has taken or refused the snapshot. */
  saveSnapshot(key: string, snapshot: SavedSnapshot): Promise<void> {
    return this.#store.putSnapshot(key, encode(SNAPSHOT_FORMAT, snapshot));
  }

  /** Gives up a run that was never opened. The run enters the records with the figures from its last save. */
  giveUp({ key, number, records = {} }: StoredRun<Action>): void {
    this.raiseRecords({ runs: number, bests: records });
    this.removeRun(key);
  }

  removeRun(key: string): void {
    this.#store.remove(key);
    this.#store.remove(snapshotKeyOf(key));
  }
}
