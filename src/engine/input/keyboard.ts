/** Which keys are down, and which control each belongs to. */

import type { Point } from '../math/vector.ts';
import type { Bindings, Control } from './bindings.ts';
import { learnKeyLabel, loadKeyLabels } from './key-labels.ts';
import { isForField, isShortcutOrComposing } from './keys.ts';

export interface KeyPress {
  readonly event: KeyboardEvent;
  /** Which of the game's controls the key is bound to. */
  readonly control: Control | undefined;
}

export class Keyboard {
  readonly #bindings: () => Bindings;
  readonly #held = new Set<string>();

  constructor(controls: readonly Control[], bindings: () => Bindings, onKey: (press: KeyPress) => void) {
    this.#bindings = bindings;
    addEventListener('keydown', (event) => {
      if (isShortcutOrComposing(event)) return;
      learnKeyLabel(event);
      const { code } = event;
      const boundTo = (wanted: string) => controls.find((name) => bindings()[name].includes(wanted));
      const control = boundTo(code) ?? (code === 'ShiftRight' ? boundTo('ShiftLeft') : undefined);
      onKey({ event, control });
      if (isForField(event)) return;
      this.#held.add(code);
      const wouldScroll = code.startsWith('Arrow') || (code === 'Space' && event.target === document.body);
      // Or the keys would scroll a page that embeds the game. Space must still press a focused button.
      if (wouldScroll || (control && code !== 'Space')) event.preventDefault();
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
    loadKeyLabels();
  }

  get move(): Point {
    return { x: this.#axis('left', 'right'), y: this.#axis('up', 'down') };
  }

  #axis(negative: Control, positive: Control): number {
    const isHeld = (control: Control) => this.#bindings()[control].some((code) => this.#held.has(code));
    return Number(isHeld(positive)) - Number(isHeld(negative));
  }
}
