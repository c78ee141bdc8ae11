/** How much of the screen the panel takes. On a phone the panel is a sheet, whose handle can be pulled or tapped. */

import { html, type TemplateResult } from 'lit-html';

/** On a wide screen, `half` is the open panel and `full` is not offered. */
const SIZES = ['closed', 'half', 'full'] as const;
type SheetSize = (typeof SIZES)[number];

/** A shorter pull is a tap. */
const MIN_PULL_PIXELS = 24;
/** A pull over this share of the screen's height moves the sheet by two sizes. */
const LONG_PULL_SHARE = 0.6;

export class Sheet {
  size: SheetSize = 'half';

  readonly #refresh: () => void;
  #pulledFromY: number | null = null;
  #wasPulled = false;

  constructor(refresh: () => void) {
    this.#refresh = refresh;
  }

  /** The panel follows the finger by the CSS variable `--pull`, and takes a size when the finger lifts. */
  handle(): TemplateResult {
    const isFull = this.size === 'full';
    const onClick = () => {
      if (!this.#wasPulled) this.#moveBy(isFull ? -1 : 1);
      this.#wasPulled = false;
    };
    return html`
      <button type="button" class="lab-handle" aria-label=${isFull ? 'Make the panel smaller' : 'Make the panel larger'} @click=${onClick}
        @pointerdown=${this.#onPointerDown} @pointermove=${this.#onPointerMove} @pointerup=${this.#onPointerUp} @pointercancel=${this.#onPointerUp}></button>
    `;
  }

  hideButton(): TemplateResult {
    const isOpen = this.size !== 'closed';
    return html`<button type="button" aria-expanded=${isOpen} @click=${() => this.#moveBy(isOpen ? -SIZES.length : 1)}>${isOpen ? 'Hide' : 'Show'}</button>`;
  }

  open(): void {
    if (this.size === 'closed') this.#moveBy(1);
  }

  lower(): void {
    if (this.size === 'full') this.#moveBy(-1);
  }

  #moveBy(steps: number): void {
    this.size = SIZES[Math.max(0, Math.min(SIZES.length - 1, SIZES.indexOf(this.size) + steps))];
    this.#refresh();
  }

  readonly #onPointerDown = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pulledFromY = event.clientY;
    this.#wasPulled = false;
  };

  readonly #onPointerMove = (event: PointerEvent): void => {
    if (this.#pulledFromY !== null)
      panelOf(event).style.setProperty('--pull', `${this.#pulledFromY - event.clientY}px`);
  };

  readonly #onPointerUp = (event: PointerEvent): void => {
    const pull = event.type === 'pointerup' ? (this.#pulledFromY ?? event.clientY) - event.clientY : 0;
    this.#pulledFromY = null;
    panelOf(event).style.removeProperty('--pull');
    this.#wasPulled = Math.abs(pull) >= MIN_PULL_PIXELS;
    if (this.#wasPulled)
      this.#moveBy(Math.sign(pull) * (Math.abs(pull) > LONG_PULL_SHARE * innerHeight ? 2 : 1));
  };
}

function panelOf({ currentTarget }: Event): HTMLElement {
  return (currentTarget as Element).parentElement as HTMLElement;
}
