/** What a twin-stick game adds to the page: the mouse, a second on-screen stick, and a button to dash with. */

import type { Point } from '../math/vector.ts';
import { Joystick } from './joystick.ts';
import { watchLostInput } from './lost-input.ts';

export interface AimState {
  /** The on-screen stick's deflection. */
  readonly stick: Point;
  readonly isMouseDown: boolean;
  /** Both since the last read, so that a press that ends between two ticks still counts. */
  readonly wasClicked: boolean;
  readonly wasDashPressed: boolean;
}

const MOUSE_BUTTONS = { left: 0, right: 2 };

export class AimDevices {
  #pointer: Point | null = null;
  readonly #stick = new Joystick();
  #isMouseDown = false;
  #wasClicked = false;
  #wasDashPressed = false;

  constructor(root: HTMLElement, canvas: HTMLCanvasElement, dashLabel: string) {
    const dashButton = Object.assign(document.createElement('div'), {
      className: 'dash-button',
      textContent: dashLabel,
      ariaHidden: 'true',
    });
    dashButton.addEventListener('pointerdown', () => {
      this.#wasDashPressed = true;
    });
    this.#stick.element.classList.add('aim-stick');
    root.append(this.#stick.element, dashButton);
    root.dataset.pointer = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';

    const follow = ({ pointerType, clientX, clientY, buttons }: PointerEvent) => {
      // It was let go where the page could not see.
      if ((buttons & 1) === 0) this.#isMouseDown = false;
      const isTouch = pointerType === 'touch';
      root.dataset.pointer = isTouch ? 'touch' : 'mouse';
      const { left, top, width, height } = canvas.getBoundingClientRect();
      this.#pointer = isTouch
        ? null
        : { x: (clientX - left) / width - 0.5, y: (clientY - top) / height - 0.5 };
    };
    addEventListener('pointermove', follow);
    addEventListener('pointerdown', follow);
    // Mouse events, since pointer events leave out a button that goes down while another is held.
    addEventListener('mousedown', (event) => this.#press(event));
    addEventListener('mouseup', ({ button }) => {
      if (button === MOUSE_BUTTONS.left) this.#isMouseDown = false;
    });
    watchLostInput(() => {
      this.#isMouseDown = false;
    });
    root.addEventListener('contextmenu', (event) => {
      if (!(event.target as Element).closest('dialog')) event.preventDefault();
    });
  }

  /** In shares of the canvas, from its middle. Null until the mouse has moved, and once a stick takes over. */
  get pointer(): Point | null {
    return this.#pointer;
  }

  forgetPointer(): void {
    this.#pointer = null;
  }

  read(): AimState {
    const state = {
      stick: this.#stick,
      isMouseDown: this.#isMouseDown,
      wasClicked: this.#wasClicked,
      wasDashPressed: this.#wasDashPressed,
    };
    this.#wasClicked = false;
    this.#wasDashPressed = false;
    return state;
  }

  #press({ button, target }: MouseEvent): void {
    if (!this.#pointer || (target as Element).closest('button, dialog, [role="group"]')) return;
    if (button === MOUSE_BUTTONS.right) this.#wasDashPressed = true;
    if (button !== MOUSE_BUTTONS.left) return;
    this.#isMouseDown = true;
    this.#wasClicked = true;
  }
}
