/** A game's own options, kept in the store. */

import type { Format } from '../sim/format.ts';
import type { Page } from './visit.ts';

export class Kept<Body extends object> {
  readonly #page: Page;
  readonly #key: string;
  readonly #format: Format<Body>;
  #value: Body;
  /** What `#value` was read from, so that an import or another tab's change is noticed. */
  #stored: unknown;

  constructor(page: Page, key: string, format: Format<Body>, defaults: Body) {
    this.#page = page;
    this.#key = key;
    this.#format = format;
    this.#value = defaults;
  }

  get value(): Readonly<Body> {
    const { store } = this.#page;
    if (store.all.get(this.#key) !== this.#stored) {
      this.#stored = store.all.get(this.#key);
      this.#value = store.read(this.#key, this.#format) ?? this.#value;
    }
    return this.#value;
  }

  change(changes: Partial<Body>): void {
    const before = this.value;
    this.#value = { ...before, ...changes };
    this.#page.store.update(this.#key, this.#format, (old = before) => ({ ...old, ...changes }));
    this.#page.refresh();
  }
}
