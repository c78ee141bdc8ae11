/** A set of options under one key of the store, such as the settings or a game's own options. */

import type { Format } from '../../engine/replay/format.ts';
import type { PageContext } from '../context.ts';

export interface OptionsDefinition<Body> {
  readonly key: string;
  readonly format: Format<Body>;
  readonly defaults: Body;
}

export class StoredOptions<Body extends object> {
  readonly #page: Pick<PageContext, 'store' | 'refresh'>;
  readonly #definition: OptionsDefinition<Body>;
  #value: Body;
  /** The entry that `#value` was read from. A different entry means an import or another tab's change. */
  #entry: unknown;
  #unstored: Partial<Body> = {};

  constructor(page: Pick<PageContext, 'store' | 'refresh'>, definition: OptionsDefinition<Body>) {
    this.#page = page;
    this.#definition = definition;
    this.#value = definition.defaults;
  }

  get value(): Readonly<Body> {
    const { store } = this.#page;
    const { key, format } = this.#definition;
    if (store.all.get(key) !== this.#entry) {
      this.#entry = store.all.get(key);
      this.#value = { ...(store.read(key, format) ?? this.#value), ...this.#unstored };
    }
    return this.#value;
  }

  get isStored(): boolean {
    return this.#page.store.all.has(this.#definition.key);
  }

  change(changes: Partial<Body>): void {
    const { key, format, defaults } = this.#definition;
    this.#value = { ...this.value, ...changes };
    for (const name in changes) delete this.#unstored[name];
    this.#page.store.assign(key, format, { ...defaults, ...changes }, Object.keys(changes));
    this.#page.refresh();
  }

  /** Overrides the stored values until the page closes, or until `change` sets the same options. */
  changeWithoutStoring(changes: Partial<Body>): void {
    this.#value = { ...this.value, ...changes };
    Object.assign(this.#unstored, changes);
    this.#page.refresh();
  }

  /** Drops the overrides, and goes back to the stored values. */
  reload(): void {
    this.#unstored = {};
    this.#entry = undefined;
    this.#page.refresh();
  }
}
