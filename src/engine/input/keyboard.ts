/** Tracks which keys are down, and which control each key is bound to. */

import type { Point } from '../math/vector.ts';
import type { Bindings, Control } from './bindings.ts';
import { learnKeyLabel, loadKeyLabels } from './key-labels.ts';
import { isForField, isShortcutOrComposing } from './keys.ts';
import { watchLostInput } from './lost-input.ts';

export interface KeyPress {
  readonly event: KeyboardEvent;
  readonly control: Control | undefined;
}

export class Keyboard {
  readonly #bindings: () => Bindings;
  readonly #held = new Set<string>();
  /** The controls that were pressed since the last read, even if they have been released again. */
  readonly #tapped = new Set<Control>();

  constructor(controls: readonly Control[], bindings: () => Bindings, onKey: (press: KeyPress) => void) {
    this.#bindings = bindings;
    addEventListener('keydown', (event) => {
      // On Windows, pressing Alt alone would move the focus to the browser's menu.
      if (event.key === 'Alt') event.preventDefault();
      if (isShortcutOrComposing(event)) return;
      learnKeyLabel(event);
      const { code } = event;
      const boundTo = (wanted: string) => controls.find((name) => bindings()[name].includes(wanted));
      const control = boundTo(code) ?? (code === 'ShiftRight' ? boundTo('ShiftLeft') : undefined);
      onKey({ event, control });
      if (isForField(event)) return;
      this.#held.add(code);
      if (control && !(event.target as Element).closest?.('dialog')) this.#tapped.add(control);
      const wouldScroll = code.startsWith('Arrow') || (code === 'Space' && event.target === document.body);
      // Stop the keys from scrolling a page that embeds the game. Space must still press a focused button.
      if (wouldScroll || (control && code !== 'Space')) event.preventDefault();
    });
    addEventListener('keyup', (event) => {
      if (event.key === 'Alt') event.preventDefault();
      // macOS sends no keyup for a key released while Command is down.
      if (event.key === 'Meta') this.#held.clear();
      else this.#held.delete(event.code);
    });
    watchLostInput(() => this.#held.clear());
    // A cancelled press does not focus an iframe, so the embedding page would keep receiving the keys.
    addEventListener('pointerdown', () => focus());
    loadKeyLabels();
  }

  read(): { move: Point; aim: Point } {
    const isHeld = (control: Control) => this.#bindings()[control].some((code) => this.#held.has(code));
    // A tap that begins and ends between two ticks still fires.
    const fires = (control: Control) => isHeld(control) || this.#tapped.has(control);
    const axis = (isOn: typeof isHeld, negative: Control, positive: Control) =>
      Number(isOn(positive)) - Number(isOn(negative));
    const move = { x: axis(isHeld, 'left', 'right'), y: axis(isHeld, 'up', 'down') };
    const aim = { x: axis(fires, 'aimLeft', 'aimRight'), y: axis(fires, 'aimUp', 'aimDown') };
    this.#tapped.clear();
    return { move, aim };
  }
}
