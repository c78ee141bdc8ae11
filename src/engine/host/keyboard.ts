/** Which bound keys are down. Keys go by position, so WASD is ZQSD on a French keyboard. */

import { askForLegends, isForField, isNotOurs, learnLegend } from '../ui/keys.ts';
import { type Bindings, type Control, DEFAULT_SETTINGS } from '../ui/settings.ts';

export class Keyboard {
  bindings: Bindings = DEFAULT_SETTINGS.keys;

  readonly #held = new Set<string>();

  constructor(onPause: (isEscape: boolean) => void) {
    addEventListener('keydown', (event) => {
      if (isNotOurs(event)) return;
      learnLegend(event);
      // Escape always leads out, whatever else is bound.
      const pauses = event.code === 'Escape' || this.bindings.pause.includes(event.code);
      const isForMenu = /^(Arrow|Space)/.test(event.code) && document.querySelector('dialog[open]') !== null;
      if (pauses && !event.repeat && !isForMenu) onPause(event.code === 'Escape');
      if (isForField(event)) return;
      this.#held.add(event.code);
      const isBound = pauses || Object.values(this.bindings).some((codes) => codes.includes(event.code));
      const wouldScroll =
        event.code.startsWith('Arrow') || (event.code === 'Space' && event.target === document.body);
      // Or the keys would scroll a page that embeds the game.
      if (wouldScroll || (isBound && event.code !== 'Space')) event.preventDefault();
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
