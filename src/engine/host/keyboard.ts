/** Which movement keys are down. Keys go by position, so WASD is ZQSD on a French keyboard. */

import { isForField, isShortcut } from '../ui/keys.ts';

const BINDINGS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
};
const BOUND_CODES = new Set(Object.values(BINDINGS).flat());

export class Keyboard {
  readonly #held = new Set<string>();

  constructor() {
    addEventListener('keydown', (event) => {
      if (!BOUND_CODES.has(event.code) || isShortcut(event) || isForField(event)) return;
      this.#held.add(event.code);
      // Or the arrows would scroll a page that embeds the game.
      event.preventDefault();
    });
    addEventListener('keyup', (event) => {
      // macOS sends no keyup for a key released while Command is down.
      if (event.key === 'Meta') this.#held.clear();
      else this.#held.delete(event.code);
    });
    // The release of a held key goes to whichever window has the focus by then.
    addEventListener('blur', () => this.#held.clear());
  }

  get x(): number {
    return this.#pressure(BINDINGS.right) - this.#pressure(BINDINGS.left);
  }

  get y(): number {
    return this.#pressure(BINDINGS.down) - this.#pressure(BINDINGS.up);
  }

  #pressure(codes: readonly string[]): number {
    return codes.some((code) => this.#held.has(code)) ? 1 : 0;
  }
}
