/** The on-screen stick, for mouse and touch. */

import { watchLostInput } from './lost-input.ts';

/** The knob's travel and the dead zone, as shares of the base's radius. */
const KNOB_TRAVEL = 0.56;
const DEAD_ZONE = 0.07;

interface Drag {
  readonly pointerId: number;
  /** The base is measured once for each drag, so that dragging never forces a layout. */
  readonly base: DOMRect;
}

export class Joystick {
  /** The stick's deflection, as a vector whose length is at most 1. */
  x = 0;
  y = 0;
  readonly element = document.createElement('div');

  readonly #knob = document.createElement('div');
  #drag: Drag | null = null;

  constructor() {
    const { element } = this;
    element.className = 'joystick';
    element.ariaHidden = 'true';
    this.#knob.className = 'joystick-knob';
    element.append(this.#knob);

    element.addEventListener('pointerdown', (event) => this.#press(event));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    // Listen on the window, because a dialog that opens during a drag makes the stick itself inert.
    addEventListener('pointermove', (event) => this.#move(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => {
        if (event.pointerId === this.#drag?.pointerId) this.#release();
      });
    }
    watchLostInput(() => this.#release());
  }

  #press(event: PointerEvent): void {
    if (this.#drag || event.button !== 0) return;
    this.#drag = { pointerId: event.pointerId, base: this.element.getBoundingClientRect() };
    this.element.classList.add('held');
    this.#move(event);
  }

  #move({ pointerId, clientX, clientY, buttons }: PointerEvent): void {
    if (pointerId !== this.#drag?.pointerId) return;
    // The button was released where the page could not see it.
    if ((buttons & 1) === 0) {
      this.#release();
      return;
    }
    const { left, top, width } = this.#drag.base;
    const radius = width / 2;
    const offsetX = clientX - (left + radius);
    const offsetY = clientY - (top + radius);
    const distance = Math.hypot(offsetX, offsetY);
    const travel = radius * KNOB_TRAVEL;
    const scale = distance < radius * DEAD_ZONE ? 0 : 1 / Math.max(distance, travel);
    this.x = offsetX * scale;
    this.y = offsetY * scale;
    this.#knob.style.translate = `${this.x * travel}px ${this.y * travel}px`;
  }

  #release(): void {
    this.#drag = null;
    this.x = 0;
    this.y = 0;
    this.element.classList.remove('held');
    this.#knob.style.translate = '';
  }
}
