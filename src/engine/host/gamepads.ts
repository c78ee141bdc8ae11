/** Every connected gamepad as one: a direction in play, and steps and presses in menus. */

import { frontMenu, moveFocus, steer } from '../ui/focus.ts';

/** In the standard mapping. */
const BUTTONS = { confirm: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
/** Wide enough for a worn stick at rest. */
const DEAD_ZONE = 0.2;
const MENU_PUSH = 0.55;

export interface GamepadListener {
  any(): void;
  start(): void;
  back(): void;
}

export class Gamepads {
  x = 0;
  y = 0;

  readonly #listener: GamepadListener;
  #wasDown = new Set<number>();
  #wasPushed = false;

  constructor(listener: GamepadListener) {
    this.#listener = listener;
  }

  /** Once a frame: gamepads send no events. */
  poll(): void {
    const down = new Set<number>();
    this.x = 0;
    this.y = 0;
    for (const { axes, buttons } of connectedPads()) {
      for (const [index, { pressed }] of buttons.entries()) if (pressed) down.add(index);
      const { x, y } = deflectionOf(axes[0], axes[1]);
      this.x += x;
      this.y += y;
    }
    this.x += Number(down.has(BUTTONS.right)) - Number(down.has(BUTTONS.left));
    this.y += Number(down.has(BUTTONS.down)) - Number(down.has(BUTTONS.up));

    const isNew = (button: number) => down.has(button) && !this.#wasDown.has(button);
    const isPushed = Math.hypot(this.x, this.y) > MENU_PUSH;
    if ([...down].some(isNew)) this.#listener.any();
    if (isNew(BUTTONS.start)) this.#listener.start();
    else if (isNew(BUTTONS.back)) this.#listener.back();
    else if (isNew(BUTTONS.confirm)) this.#confirm();
    else if (isPushed && !this.#wasPushed) this.#steer();
    this.#wasDown = down;
    this.#wasPushed = isPushed;
  }

  #confirm(): void {
    const menu = frontMenu();
    if (menu?.contains(document.activeElement)) (document.activeElement as HTMLElement).click();
    else if (menu) moveFocus(menu, 1);
  }

  #steer(): void {
    const menu = frontMenu();
    if (!menu) return;
    if (Math.abs(this.x) > Math.abs(this.y)) steer(menu, Math.sign(this.x), 0);
    else steer(menu, 0, Math.sign(this.y));
  }
}

/** Rescaled, so that the slightest deflection begins at the edge of the dead zone. */
export function deflectionOf(x: number, y: number): { x: number; y: number } {
  const push = Math.hypot(x || 0, y || 0);
  const scale = push > DEAD_ZONE ? Math.min(1, (push - DEAD_ZONE) / (1 - DEAD_ZONE)) / push : 0;
  return { x: x * scale || 0, y: y * scale || 0 };
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A frame that is denied gamepads throws, and a page served over plain HTTP may lack the function.
    return [];
  }
}
