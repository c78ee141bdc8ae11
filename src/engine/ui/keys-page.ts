/** The page of the pause menu on which keys are rebound. */

import { html, type TemplateResult } from 'lit-html';
import { canBeBound, learnLegend, legendOf } from './keys.ts';
import { menuButton } from './menu.ts';
import { type Control, DEFAULT_SETTINGS, holderOf, rebind } from './settings.ts';
import type { SettingsModel } from './settings-page.ts';
import { engineText } from './text.ts';

export interface KeysModel extends SettingsModel {
  readonly controls: readonly Control[];
  readonly fixedKeys?: RegExp;
  say(message: string): void;
}

export class KeysPage {
  /** The slot that takes the next key. */
  #listening: { readonly control: Control; readonly slot: number } | null = null;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  stopListening(): void {
    this.#listening = null;
  }

  template(model: KeysModel): TemplateResult {
    const text = engineText();
    const rows = model.controls.map(
      (control) =>
        html`<span>${text.controls[control]}</span>${[0, 1].map((slot) => this.#slot(model, control, slot))}`,
    );
    return html`
      <div class="menu-keys">${rows}</div>
      ${menuButton(text.defaultKeys, () => model.changeSettings({ keys: DEFAULT_SETTINGS.keys }))}
    `;
  }

  #slot(
    { settings, changeSettings, say, fixedKeys }: KeysModel,
    control: Control,
    slot: number,
  ): TemplateResult {
    const text = engineText();
    const isListening = this.#listening?.control === control && this.#listening.slot === slot;
    const label = isListening ? text.pressKey : legendOf(settings.keys[control][slot]);
    const listen = (shouldListen: boolean) => {
      this.#listening = shouldListen ? { control, slot } : null;
      this.#onChange();
    };
    const onClick = ({ currentTarget }: Event) => {
      // Safari does not focus a button that is clicked, and the key must come here.
      (currentTarget as HTMLElement).focus();
      listen(!isListening);
    };
    const onKeyDown = (event: KeyboardEvent) => {
      if (!isListening || event.repeat) return;
      const isFixed = fixedKeys?.test(event.code);
      // Or it would do its job, which may be to close this page.
      if (isFixed) event.stopPropagation();
      if (isFixed || !canBeBound(event)) {
        say(text.keyRefused);
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      learnLegend(event);
      say('');
      // Escape backs out, as it does everywhere.
      if (event.code !== 'Escape') {
        // The loser may be a control of another game's, which this page does not show.
        const loser = holderOf(settings.keys, event.code);
        if (loser && loser !== control)
          say(text.keySwapped(text.controls[loser], legendOf(settings.keys[control][slot])));
        changeSettings({ keys: rebind(settings.keys, control, slot, event.code) });
      }
      listen(false);
    };
    return html`
      <button
        type="button"
        class="menu-button"
        aria-label="${text.controls[control]}: ${label}"
        aria-pressed=${isListening}
        ?disabled=${settings.keys[control][slot] === 'Escape'}
        @click=${onClick}
        @keydown=${onKeyDown}
        @blur=${() => this.#listening && queueMicrotask(() => isListening && listen(false))}
      >
        ${label}
      </button>
    `;
  }
}
