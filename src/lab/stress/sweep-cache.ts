/**
 * Keeps the lab's last few finished sweeps in the browser, so that a reload does not lose them. This is only a
 * cache. A sweep is forgotten once the site has a new build, whose runs may go differently.
 */

import buildName from 'virtual:build-name';
import { type IDBPDatabase, openDB } from 'idb';
import type { StressReport } from './pure/report.ts';

const DATABASE = 'crypt-shuffle-sweeps';
const TABLE = 'reports';
const KEPT_SWEEPS = 5;

/** A browser that denies storage simply keeps nothing. */
export async function rememberSweep(report: StressReport): Promise<void> {
  await withDatabase(async (database) => {
    await database.add(TABLE, report);
    // Stopped sweeps are counted apart, so that they never push out a finished sweep.
    const [keys, reports] = await Promise.all([database.getAllKeys(TABLE), database.getAll(TABLE)]);
    const alike = keys.filter((_, index) => reports[index]?.complete === report.complete);
    for (const key of alike.slice(0, -KEPT_SWEEPS)) await database.delete(TABLE, key);
  });
}

/** The oldest sweep comes first. */
export async function rememberedSweeps(): Promise<StressReport[]> {
  const reports: StressReport[] = (await withDatabase((database) => database.getAll(TABLE))) ?? [];
  return reports.filter(({ build }) => build === buildName);
}

async function withDatabase<Result>(
  use: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result | null> {
  try {
    const database = await openDB(DATABASE, 1, {
      upgrade: (created) => created.createObjectStore(TABLE, { autoIncrement: true }),
    });
    return await use(database).finally(() => database.close());
  } catch {
    return null;
  }
}
