/** Passes a note from this page to the next page in the same tab, through `sessionStorage`. */

import * as v from 'valibot';
import { linkToGame } from './address.ts';
import type { PageContext } from './context.ts';
import { ifAvailable, tryToStore } from './storage/if-available.ts';
import { appText } from './text/app-text.ts';

const KEY = 'crypt-shuffle/handover';
const HANDOVER = v.object({
  /** The storage key of the run that the previous page was playing. */
  runKey: v.optional(v.string()),
  isAfterCrash: v.optional(v.boolean()),
  replay: v.optional(v.string()),
});

export type Handover = v.InferOutput<typeof HANDOVER>;

/** Returns the previous page's note and deletes it, so that a note is read only once. */
export function takeHandover(): Handover {
  const take = () => {
    const text = sessionStorage.getItem(KEY) ?? '{}';
    sessionStorage.removeItem(KEY);
    return v.parse(HANDOVER, JSON.parse(text));
  };
  return ifAvailable(take) ?? {};
}

export function reloadWith(handover: Handover): void {
  tryToStore('sessionStorage', KEY, handover);
  location.reload();
}

/**
 * Opens a replay in another game's page. If the browser cannot store both the replay and the current run, the
 * page stays open and a message tells the player which game the replay belongs to.
 */
export async function watchInOtherGame(
  { store, messages }: PageContext,
  id: string,
  title: string,
  replay: string,
): Promise<void> {
  if ((await store.flush()) && tryToStore('sessionStorage', KEY, { replay })) location.assign(linkToGame(id));
  else messages.say(appText().replayOfOtherGame(title));
}
