/** Which page of the pause menu is open. */

import { createNanoEvents } from 'nanoevents';

/**
 * `offer` asks whether to continue a saved run. `discard` confirms giving up the offered run, and `abandon`
 * confirms giving up the present run.
 */
export type MenuPage = 'offer' | 'discard' | 'main' | 'settings' | 'keys' | 'files' | 'abandon';

const PARENTS: Record<MenuPage, MenuPage | null> = {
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

  get isOffering(): boolean {
    return this.#page === 'offer' || this.#page === 'discard';
  }

  /** Opens the menu during play. Unlike `show`, it also emits `open`. */
  open(page: MenuPage = 'main'): void {
    this.events.emit('open');
    this.show(page);
  }

  show(page: MenuPage | null): void {
    this.#page = page;
    this.events.emit('change');
  }

  /** Goes to the parent page. On a top page, it closes the menu. */
  back(): void {
    this.show(this.#page && PARENTS[this.#page]);
  }
}
