/** The services that last as long as a game's page: storage, settings, messages and sound. */

import { createNanoEvents } from 'nanoevents';
import { Mixer } from '../engine/audio/mixer.ts';
import type { Sound } from '../engine/audio/sound.ts';
import type { Bindings } from '../engine/input/bindings.ts';
import { completeBindings, DEFAULT_BINDINGS } from '../engine/input/bindings.ts';
import type { EffectSettings } from '../engine/render/effects.ts';
import type { PageContext } from './context.ts';
import { Messages } from './messages.ts';
import { effectSettingsOf, SETTINGS } from './settings.ts';
import { Store } from './storage/store.ts';
import { StoredOptions } from './storage/stored-options.ts';
import { appText } from './text/app-text.ts';

export class PageServices implements PageContext {
  /** `change` is emitted whenever the HTML must be rendered again or the settings applied again. */
  readonly events = createNanoEvents<{ change(): void }>();

  readonly refresh = (): void => this.events.emit('change');
  readonly messages = new Messages(this.refresh);
  readonly store = new Store();
  readonly settings = new StoredOptions(this, SETTINGS);
  readonly mixer = new Mixer();

  /** A cache of the completed bindings, which are read several times in each tick. */
  #bindings = { from: {}, complete: DEFAULT_BINDINGS };

  readonly effectSettings = (): EffectSettings => effectSettingsOf(this.settings.value);
  readonly bindings = (): Bindings => {
    const { keys } = this.settings.value;
    if (keys !== this.#bindings.from) this.#bindings = { from: keys, complete: completeBindings(keys) };
    return this.#bindings.complete;
  };
  readonly play = (sound: Sound, cents?: number): void => this.mixer.play(sound, cents);

  constructor() {
    this.store.events.on('fault', (fault) => this.messages.tellOnce(fault, () => appText().storage[fault]));
    this.store.events.on('lateLoad', this.refresh);
  }
}
