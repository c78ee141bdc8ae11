/** The second hand: aiming and firing by mouse, by a gamepad's right stick or by a second on-screen stick. */

import { AXIS_MAX, type Command, quantiseAxis } from '../sim/command.ts';
import type { Point } from '../sim/vector.ts';
import { legendOf } from '../ui/keys.ts';
import type { Bindings } from '../ui/settings.ts';
import { engineText } from '../ui/text.ts';
import { connectedPads, deflectionOf } from './gamepads.ts';
import { Joystick } from './joystick.ts';
import './twin-stick.css';

/** In the standard mapping. */
const PAD_BUTTONS = { 4: 'previous', 5: 'next', 6: 'dash', 7: 'dash', 8: 'select' } as const;
export type Press = (typeof PAD_BUTTONS)[keyof typeof PAD_BUTTONS];

/** A stick that is let go swings back through small deflections, which must not fire. */
const FIRING_PUSH = 0.25;

/** For a hint. Either Shift key does what the left one is bound to. */
export function legendOfDashing({ dash }: Bindings): string {
  return dash.map((code) => (code === 'ShiftLeft' ? 'Shift' : legendOf(code))).join(' or ');
}

export class TwinStick {
  /** In shares of the canvas, from its middle. Null until the mouse has moved, and once a stick takes over. */
  pointer: Point | null = null;

  readonly #stick = new Joystick();
  #isHeld = false;
  /** A click that begins and ends between two steps still fires. */
  #wasClicked = false;
  #presses: Press[] = [];
  #padButtonsDown = new Set<string>();

  constructor(stage: HTMLElement) {
    const dashButton = Object.assign(document.createElement('div'), {
      className: 'dash-button',
      textContent: engineText().controls.dash,
      ariaHidden: 'true',
    });
    dashButton.addEventListener('pointerdown', () => this.#presses.push('dash'));
    this.#stick.element.classList.add('aim-stick');
    stage.append(this.#stick.element, dashButton);
    stage.dataset.hands = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';

    const follow = (event: PointerEvent) => {
      const isTouch = event.pointerType === 'touch';
      stage.dataset.hands = isTouch ? 'touch' : 'mouse';
      const box = stage.querySelector('canvas')?.getBoundingClientRect();
      this.pointer =
        box && !isTouch
          ? {
              x: (event.clientX - box.left) / box.width - 0.5,
              y: (event.clientY - box.top) / box.height - 0.5,
            }
          : null;
    };
    addEventListener('pointermove', follow);
    addEventListener('pointerdown', follow);
    // Mouse events, since pointer events leave out a button that goes down while another is held.
    addEventListener('mousedown', ({ button, target }) => {
      if (!this.pointer || (target as Element).closest('button, dialog, .replay-bar')) return;
      if (button === 0) this.#isHeld = this.#wasClicked = true;
      else if (button === 2) this.#presses.push('dash');
    });
    addEventListener('mouseup', ({ button }) => {
      if (button === 0) this.#isHeld = false;
    });
    addEventListener('blur', () => {
      this.#isHeld = false;
    });
    stage.addEventListener(
      'contextmenu',
      (event) => (event.target as Element).closest('dialog') || event.preventDefault(),
    );
  }

  /**
   * Once a step. `toOffset` turns the pointer into an offset from the player, of which `reach` makes a full deflection.
   * The aim is zero unless the player is firing.
   */
  aim(toOffset: (pointer: Point) => Point, reach: number): Required<Pick<Command<never>, 'aimX' | 'aimY'>> {
    const fires = this.#isHeld || this.#wasClicked;
    this.#wasClicked = false;
    const sticks = [this.#stick, ...connectedPads().map(({ axes }) => deflectionOf(axes[2], axes[3]))];
    const pushed = sticks.find(({ x, y }) => Math.hypot(x, y) > FIRING_PUSH);
    if (pushed) this.pointer = null;
    const offset = pushed ?? (fires && this.pointer ? toOffset(this.pointer) : null);
    if (!offset) return { aimX: 0, aimY: 0 };
    // Never shorter than one unit, so that a click on the player fires too.
    const length = Math.hypot(offset.x, offset.y);
    const scale = Math.max(1 / AXIS_MAX, Math.min(1, pushed ? length : length / reach)) / length;
    return length === 0
      ? { aimX: 1, aimY: 0 }
      : { aimX: quantiseAxis(offset.x * scale), aimY: quantiseAxis(offset.y * scale) };
  }

  /** Once a step: what has been pressed since the last. */
  takePresses(): Press[] {
    const pads = connectedPads();
    const down = Object.entries(PAD_BUTTONS).filter(([index]) =>
      pads.some(({ buttons }) => buttons[Number(index)]?.pressed),
    );
    const fresh = down.filter(([index]) => !this.#padButtonsDown.has(index)).map(([, press]) => press);
    this.#padButtonsDown = new Set(down.map(([index]) => index));
    return [...this.#presses.splice(0), ...fresh];
  }
}
