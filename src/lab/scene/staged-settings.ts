/**
 * Holds the settings on the stage and the user's own settings. The two differ only while a run of a sweep is
 * being watched.
 */

import { isSameScene, type Settings } from './settings.ts';

export class StagedSettings {
  #shown: Readonly<Settings>;
  #watched: { readonly name: string; readonly own: Readonly<Settings> } | null = null;

  constructor(settings: Settings) {
    this.#shown = settings;
  }

  get shown(): Readonly<Settings> {
    return this.#shown;
  }

  /** The scene that the controls edit and the address holds. */
  get own(): Readonly<Settings> {
    return this.#watched?.own ?? this.#shown;
  }

  get watchedName(): string | null {
    return this.#watched?.name ?? null;
  }

  /** Changes what is on the stage, and leaves a scene that is waiting behind a watched run as it is. */
  show(changes: Partial<Settings>): void {
    this.#shown = { ...this.#shown, ...changes };
  }

  /**
   * Applies a user's change. A change of the view applies to a watched run too. A change of the scene ends the
   * watching, and this method then returns true.
   */
  edit(changes: Partial<Settings>): boolean {
    const own = { ...this.own, ...changes };
    const altersScene = (settings: Settings) => !isSameScene({ ...settings, ...changes }, settings);
    if (this.#watched && [this.own, this.#shown].some(altersScene)) {
      this.#shown = own;
      this.#watched = null;
      return true;
    }
    this.#watched &&= { ...this.#watched, own };
    this.show(changes);
    return false;
  }

  /** Sets the user's own scene aside, so that `show` can put the named run on the stage. */
  beginWatching(name: string): void {
    this.#watched = { name, own: this.own };
  }

  endWatching(): void {
    this.#shown = this.own;
    this.#watched = null;
  }
}
