/** What a page has before any game starts in it. */

import type { Language } from '../ui/language.ts';
import type { Link } from '../ui/pause-menu.ts';
import type { Messages } from './messages.ts';
import type { Preferences } from './preferences.ts';
import type { Store } from './store.ts';
import type { Updates } from './updates.ts';

/** What the page's address asked for, and what `main` adds. */
export interface Launch {
  readonly stage: HTMLElement;
  readonly seed: string | undefined;
  readonly language: Language | undefined;
  readonly links: readonly Link[];
  readonly updates: Updates;
}

/** What a game may use for as long as the page is open, from one run to the next. */
export interface Page {
  readonly stage: HTMLElement;
  /** A game's own keys begin with its id and a slash. */
  readonly store: Store;
  readonly messages: Messages;
  /** Renders the game's HTML and the menus again, after a change that came from no step. */
  refresh(): void;
}

export interface Visit extends Launch {
  readonly store: Store;
  readonly preferences: Preferences;
  readonly messages: Messages;
}

/** This page's address, with the given seed or none. */
export function linkTo(seed: string | undefined): string {
  const url = new URL(location.href);
  if (seed === undefined) url.searchParams.delete('seed');
  else url.searchParams.set('seed', seed);
  return url.href;
}
