/** Which page of the pause menu is open. */

import { createNanoEvents } from 'nanoevents';

/** `offer` asks whether to continue a saved run, and `abandon` whether to give up the present one. */
export type MenuPage = 'offer' | 'main' | 'settings' | 'keys' | 'files' | 'abandon';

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
    this.show(this.#page === 'main' || this.#page === 'offer' ? null : 'main');
  }
}
