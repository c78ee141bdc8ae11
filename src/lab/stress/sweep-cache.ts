/**
 * Keeps the lab's last few sweeps in the browser, so that a reload does not lose them. This is only a
 * cache. A sweep is forgotten once the site has a new build, whose runs may go differently.
 */

import buildName from 'virtual:build-name';
import { type IDBPDatabase, openDB } from 'idb';
import type { StressReport } from './pure/report.ts';

const DATABASE = 'crypt-shuffle-sweeps';
const TABLE = 'reports';
const KEPT_SWEEPS = 5;

/** A report replaces the earlier report of the sweep that began at the same time. */
export async function rememberSweep(beganAtMs: number, report: StressReport): Promise<void> {
  await withDatabase((database) => database.put(TABLE, report, beganAtMs));
}

/** The oldest sweep comes first. */
export async function rememberedSweeps(): Promise<StressReport[]> {
  const reports: StressReport[] = (await withDatabase((database) => database.getAll(TABLE))) ?? [];
  return reports.filter(({ build }) => build === buildName);
}

/** Unfinished sweeps are counted apart, so that they never push out a finished sweep. */
export async function forgetOldSweeps(): Promise<void> {
  await withDatabase(async (database) => {
    const { store, done } = database.transaction(TABLE, 'readwrite');
    const [keys, reports] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const surplus = [true, false].flatMap((complete) =>
      keys.filter((_, index) => reports[index]?.complete === complete).slice(0, -KEPT_SWEEPS),
    );
    await Promise.all([...surplus.map((key) => store.delete(key)), done]);
  });
}

/** A browser that denies storage simply keeps nothing. */
async function withDatabase<Result>(
  use: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result | null> {
  try {
    const database = await openDB(DATABASE, 1, {
      upgrade: (created) => created.createObjectStore(TABLE),
    });
    return await use(database).finally(() => database.close());
  } catch {
    return null;
  }
}
