/**
 * Asks the browser not to delete the site's data. Safari deletes the data after seven days without a visit,
 * and other browsers do so when the disk is nearly full.
 */

let hasAsked = false;

/**
 * Asks at most once in a visit. Firefox shows the player a question, so call this only when there is
 * something to lose and the player has time to answer.
 */
export function askForPersistentStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => false);
}

/** A page on plain HTTP has no `navigator.storage`, and a sandboxed iframe is refused an answer. */
export async function isStoragePersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
