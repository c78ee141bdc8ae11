/** Which bound keys are down. Keys go by position, so WASD is ZQSD on a French keyboard. */

import { askForLegends, isForField, isForTextBox, isNotOurs, learnLegend } from '../ui/keys.ts';
import { type Bindings, type Control, DEFAULT_SETTINGS } from '../ui/settings.ts';
import type { KeyPress } from './game.ts';

export interface KeyListener {
  /** Asked first. Says whether it took the key. */
  pressed(key: KeyPress): boolean;
  pause(isEscape: boolean): void;
}

export class Keyboard {
  bindings: Bindings = DEFAULT_SETTINGS.keys;

  readonly #held = new Set<string>();

  constructor(
    { controls, menuKey }: { controls: readonly Control[]; menuKey?: string },
    listener: KeyListener,
  ) {
    addEventListener('keydown', (event) => {
      if (isNotOurs(event)) return;
      learnLegend(event);
      const { key, code } = event;
      const boundTo = (wanted: string) => controls.find((name) => this.bindings[name].includes(wanted));
      const control = boundTo(code) ?? (code === 'ShiftRight' ? boundTo('ShiftLeft') : undefined);
      // Escape always leads out, whatever else is bound.
      const isEscape = code === 'Escape';
      const isForText = isForTextBox(event) && !isEscape;
      if (!event.repeat && !(isForText && isInDialog(event)) && listener.pressed({ key, code, control })) {
        event.preventDefault();
        return;
      }
      const pauses = isEscape || ((control ? control === 'pause' : code === menuKey) && !isForText);
      const isForMenu = /^(Arrow|Space)/.test(code) && document.querySelector('dialog[open]') !== null;
      if (pauses && !event.repeat && !isForMenu) listener.pause(isEscape);
      if (isForField(event)) return;
      this.#held.add(code);
      const isBound = pauses || control !== undefined;
      const wouldScroll = code.startsWith('Arrow') || (code === 'Space' && event.target === document.body);
      // Or the keys would scroll a page that embeds the game.
      if (wouldScroll || (isBound && code !== 'Space')) event.preventDefault();
    });
    addEventListener('keyup', (event) => {
      // macOS sends no keyup for a key released while Command is down.
      if (event.key === 'Meta') this.#held.clear();
      else this.#held.delete(event.code);
    });
    // The release of a held key goes to whichever window has the focus by then.
    addEventListener('blur', () => this.#held.clear());
    // In a frame, a press that the game consumes would otherwise leave the keyboard with the parent.
    addEventListener('pointerdown', () => focus());
    askForLegends();
  }

  get x(): number {
    return this.#pressure('right') - this.#pressure('left');
  }

  get y(): number {
    return this.#pressure('down') - this.#pressure('up');
  }

  #pressure(control: Control): number {
    return this.bindings[control].some((code) => this.#held.has(code)) ? 1 : 0;
  }
}

function isInDialog({ target }: Event): boolean {
  return (target as Element).closest('dialog') !== null;
}
