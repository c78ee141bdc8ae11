/** The page of the pause menu on which keys are rebound. */

import { html, type TemplateResult } from 'lit-html';
import { type Control, controlBoundTo, DEFAULT_BINDINGS, rebind } from '../../engine/input/bindings.ts';
import { keyLabel, learnKeyLabel } from '../../engine/input/key-labels.ts';
import { canBeBound } from '../../engine/input/keys.ts';
import type { PageServices } from '../page-services.ts';
import { appText } from '../text/app-text.ts';
import { subpageText } from '../text/subpage-text.ts';
import { menuButton } from '../ui/menu.ts';

interface GameKeys {
  readonly controls: readonly Control[];
  readonly fixedKeys?: RegExp;
}

export class KeysPage {
  #listening: { readonly control: Control; readonly slot: number } | null = null;
  readonly #game: GameKeys;
  readonly #page: PageServices;

  constructor(game: GameKeys, page: PageServices) {
    this.#game = game;
    this.#page = page;
  }

  stopListening(): void {
    this.#listening = null;
  }

  template(): TemplateResult {
    const text = subpageText();
    const rows = this.#game.controls.map(
      (control) =>
        html`<span>${appText().controls[control]}</span>${[0, 1].map((slot) => this.#slot(control, slot))}`,
    );
    return html`
      <div class="menu-keys">${rows}</div>
      ${menuButton(text.defaultKeys, () => this.#page.settings.change({ keys: DEFAULT_BINDINGS }))}
    `;
  }

  #slot(control: Control, slot: number): TemplateResult {
    const { settings, messages, refresh } = this.#page;
    const keys = this.#page.bindings();
    const text = subpageText();
    const isListening = this.#listening?.control === control && this.#listening.slot === slot;
    const label = isListening ? text.pressKey : keyLabel(keys[control][slot]);
    const listen = (shouldListen: boolean) => {
      this.#listening = shouldListen ? { control, slot } : null;
      refresh();
    };
    const onClick = ({ currentTarget }: Event) => {
      // Safari does not focus a clicked button, and this button needs the focus to receive the key.
      (currentTarget as HTMLElement).focus();
      listen(!isListening);
    };
    const onKeyDown = (event: KeyboardEvent) => {
      if (!isListening || event.repeat) return;
      const isFixed = this.#game.fixedKeys?.test(event.code);
      // Otherwise the key would do its fixed job, which may be to close this page.
      if (isFixed) event.stopPropagation();
      if (isFixed || !canBeBound(event)) {
        messages.say(text.keyRefused);
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      learnKeyLabel(event);
      messages.say('');
      if (event.code !== 'Escape') {
        const previous = controlBoundTo(keys, event.code);
        const replacement = keyLabel(keys[control][slot]);
        if (previous && !this.#game.controls.includes(previous))
          messages.say(text.keySwappedElsewhere(replacement));
        else if (previous && previous !== control)
          messages.say(text.keySwapped(appText().controls[previous], replacement));
        settings.change({ keys: rebind(keys, control, slot, event.code) });
      }
      listen(false);
    };
    return html`
      <button
        type="button"
        class="menu-button"
        aria-label="${appText().controls[control]}: ${label}"
        aria-pressed=${isListening}
        ?disabled=${keys[control][slot] === 'Escape'}
        @click=${onClick}
        @keydown=${onKeyDown}
        @blur=${() => this.#listening && queueMicrotask(() => isListening && listen(false))}
      >
        ${label}
      </button>
    `;
  }
}
