/** Which page of the pause menu is open. */

import { createNanoEvents } from 'nanoevents';

/**
 * `rebuilding` waits for a saved run to be played again, and `offer` asks whether to continue one. `discard` confirms
 * giving up the offered run, and `abandon` the present one.
 */
export type MenuPage =
  'rebuilding' | 'offer' | 'discard' | 'main' | 'settings' | 'keys' | 'files' | 'abandon';

const PARENTS: Record<MenuPage, MenuPage | null> = {
  rebuilding: null,
  offer: null,
  discard: 'offer',
  main: null,
  settings: 'main',
  keys: 'main',
  files: 'main',
  abandon: 'main',
};

export class MenuState {
  readonly events = createNanoEvents<{ open(): void; change(): void }>();

  #page: MenuPage | null = null;

  get page(): MenuPage | null {
    return this.#page;
  }

  get isOpen(): boolean {
    return this.#page !== null;
  }

  /** From play. */
  open(page: MenuPage = 'main'): void {
    this.events.emit('open');
    this.show(page);
  }

  show(page: MenuPage | null): void {
    this.#page = page;
    this.events.emit('change');
  }

  /** One page up, and from the first page back to the game. */
  back(): void {
    this.show(this.#page && PARENTS[this.#page]);
  }
}
