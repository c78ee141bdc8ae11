/** The stored settings of the directors: the chosen director, models, addresses, time limits and keys. */

import * as v from 'valibot';
import type { PageContext } from '../../../app/context.ts';
import { UNEXPORTED_PREFIX } from '../../../app/storage/keys.ts';
import { StoredOptions } from '../../../app/storage/stored-options.ts';

export const DIRECTOR_LABELS = { builtIn: 'Built-in', gemini: 'Gemini', local: 'Local model' } as const;
export type DirectorId = keyof typeof DIRECTOR_LABELS;
export const TIME_LIMITS_SECONDS = [15, 30, 60, 120, 300] as const;

const OPTIONS = v.object({
  director: v.picklist(Object.keys(DIRECTOR_LABELS) as DirectorId[]),
  textModel: v.string(),
  imageModel: v.string(),
  paintsIcons: v.boolean(),
  localAddress: v.string(),
  localModel: v.string(),
});
export type DirectorOptions = v.InferOutput<typeof OPTIONS>;
export const DEFAULT_OPTIONS: DirectorOptions = {
  director: 'builtIn',
  textModel: 'gemini-flash-latest',
  imageModel: 'gemini-3.1-flash-lite-image',
  paintsIcons: false,
  localAddress: '',
  localModel: '',
};
const STORED_OPTIONS = {
  key: 'grimoire/options',
  format: { name: 'grimoire-options', version: 1, schema: OPTIONS },
  defaults: DEFAULT_OPTIONS,
};

const SECONDS = v.picklist(TIME_LIMITS_SECONDS);
const TIME_LIMITS = v.object({ gemini: SECONDS, local: SECONDS });
type TimeLimits = v.InferOutput<typeof TIME_LIMITS>;
const STORED_TIME_LIMITS = {
  key: 'grimoire/time-limits',
  format: { name: 'grimoire-time-limits', version: 1, schema: TIME_LIMITS },
  // A local model may have to load first, and then write about 400 tokens on a CPU.
  defaults: { gemini: 30, local: 120 } as const,
};

/** The proxy's address is never exported or imported, so that a file cannot redirect the player's key. */
const STORED_PROXY = {
  key: `${UNEXPORTED_PREFIX}grimoire/proxy`,
  format: { name: 'grimoire-proxy', version: 1, schema: v.object({ address: v.string() }) },
  defaults: { address: '' },
};

const ACCESS = v.object({ key: v.string(), address: v.string() });
/** An API key, and the address that the key belongs to. */
export type Access = v.InferOutput<typeof ACCESS>;

/** An API key, which is held only in memory unless the player asks to store it. */
class StoredKey {
  readonly #page: PageContext;
  readonly #storeKey: string;
  readonly #options: StoredOptions<Access>;

  constructor(page: PageContext, name: string) {
    this.#page = page;
    this.#storeKey = `${UNEXPORTED_PREFIX}grimoire/${name}`;
    this.#options = new StoredOptions(page, {
      key: this.#storeKey,
      format: { name: 'grimoire-key', version: 1, schema: ACCESS },
      defaults: { key: '', address: '' },
    });
  }

  get value(): Access {
    return this.#options.value;
  }

  get isKept(): boolean {
    return this.#options.isStored;
  }

  set(access: Access, isKept: boolean): void {
    if (isKept) {
      this.#options.change(access);
      return;
    }
    this.#page.store.remove(this.#storeKey);
    this.#options.changeWithoutStoring(access);
  }
}

export type ModelDirectorId = Exclude<DirectorId, 'builtIn'>;

export class DirectorSettings {
  readonly options: StoredOptions<DirectorOptions>;
  readonly timeLimits: StoredOptions<TimeLimits>;

  readonly #proxy: StoredOptions<typeof STORED_PROXY.defaults>;
  readonly #keys: Readonly<Record<ModelDirectorId, StoredKey>>;

  constructor(page: PageContext) {
    this.options = new StoredOptions(page, STORED_OPTIONS);
    this.timeLimits = new StoredOptions<TimeLimits>(page, STORED_TIME_LIMITS);
    this.#proxy = new StoredOptions(page, STORED_PROXY);
    this.#keys = { gemini: new StoredKey(page, 'key'), local: new StoredKey(page, 'local-key') };
  }

  accessTo(director: ModelDirectorId): Access {
    const { key, address } = this.#keys[director].value;
    if (director === 'gemini') return { key, address: address || this.#proxy.value.address };
    // An import can change the local address, so use the key only with the address that it was entered for.
    const { localAddress } = this.options.value;
    return { key: address === localAddress ? key : '', address: localAddress };
  }

  keepsKey(director: ModelDirectorId): boolean {
    return this.#keys[director].isKept;
  }

  /** The address is stored even if the key is not. Otherwise a retyped key could go to a different server. */
  setAccess(director: ModelDirectorId, changes: Partial<Access>, keepsKey = this.keepsKey(director)): void {
    const access = { ...this.accessTo(director), ...changes };
    this.#keys[director].set(access, keepsKey);
    if (director === 'gemini') this.#proxy.change({ address: access.address });
    else this.options.change({ localAddress: access.address });
  }
}
