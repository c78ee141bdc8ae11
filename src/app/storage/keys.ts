/** The key prefixes that the app itself uses. A game's own keys begin with the game's id. */

export const RECORDS_PREFIX = 'records/';
export const RUN_PREFIX = 'run/';
export const SET_ASIDE_PREFIX = 'damaged/';
/** The prefix of secrets and caches. No export holds such a key, and no import writes such a key. */
export const UNEXPORTED_PREFIX = 'device/';
/** A snapshot may be large, so a page reads only the snapshot that it is about to open. */
export const SNAPSHOT_PREFIX = `${UNEXPORTED_PREFIX}snapshot/`;

export function snapshotKeyOf(runKey: string): string {
  return SNAPSHOT_PREFIX + runKey;
}
