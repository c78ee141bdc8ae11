/** Asking the browser not to delete the site's data. Safari does after seven days without a visit, and others when the disk is low. */

let hasAsked = false;

/** Once in a visit. Firefox shows the player a question, so the caller waits until there is something to lose and time to answer. */
export function askForPersistentStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => false);
}

/** Plain HTTP has no `navigator.storage`, and a sandboxed frame is refused. */
export async function isStoragePersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
