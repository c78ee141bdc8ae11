/** The player's settings: kept in the store, and put into effect. */

import type { Comfort } from '../render/commotion.ts';
import { type Language, setLanguage } from '../ui/language.ts';
import { DEFAULT_SETTINGS, prefersReducedMotion, SETTINGS_FORMAT, type Settings } from '../ui/settings.ts';
import type { Store } from './store.ts';

export const SETTINGS_KEY = 'settings';

export function useLanguage(language: Language): void {
  setLanguage(language);
  document.documentElement.lang = language;
}

export function comfortOf({ shake, particles }: Settings = DEFAULT_SETTINGS): Comfort {
  const isCalm = prefersReducedMotion();
  return { shakes: shake && !isCalm, flashes: !isCalm, particleShare: particles };
}

export class Preferences {
  settings: Settings = DEFAULT_SETTINGS;

  readonly #store: Store;
  readonly #onlyLanguage: Language | undefined;

  /** A language in the address holds for this visit, and is not stored. */
  constructor(store: Store, language?: Language, onlyLanguage?: Language) {
    this.#store = store;
    this.#onlyLanguage = onlyLanguage;
    this.reload();
    this.#use({ ...this.settings, language: language ?? this.settings.language });
  }

  reload(): void {
    this.#use(this.#store.read(SETTINGS_KEY, SETTINGS_FORMAT) ?? this.settings);
  }

  change(changes: Partial<Settings>): void {
    this.#use({ ...this.settings, ...changes });
    this.#store.update(SETTINGS_KEY, SETTINGS_FORMAT, (old = DEFAULT_SETTINGS) => ({ ...old, ...changes }));
  }

  #use(settings: Settings): void {
    this.settings = settings;
    useLanguage(this.#onlyLanguage ?? settings.language);
  }
}
