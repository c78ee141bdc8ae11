/** The extra devices of a twin-stick game: the mouse, a second on-screen stick and a dash button. */

import type { Point } from '../math/vector.ts';
import { Joystick } from './joystick.ts';
import { watchLostInput } from './lost-input.ts';

export interface AimState {
  /** The on-screen stick's deflection. */
  readonly stick: Point;
  readonly isMouseDown: boolean;
  /** These two flags cover the time since the last read, so a press between two ticks still counts. */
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
      // The button may have been released where the page could not see it.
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
    // Use mouse events, because no `pointerdown` is sent for a button pressed while another is held.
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

  /**
   * The mouse's offset from the canvas's centre, in fractions of the canvas's width and height. Null until
   * the mouse has moved, and after a stick takes over the aiming.
   */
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
