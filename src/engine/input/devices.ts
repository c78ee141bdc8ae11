/** The one place where the keyboard, the mouse, touch and the gamepads are read. */

import { createNanoEvents } from 'nanoevents';
import { type Point, sumOf } from '../math/vector.ts';
import type { Surface } from '../render/surface.ts';
import { quantiseAxis } from '../sim/command.ts';
import { AimDevices } from './aim-devices.ts';
import type { Bindings, Control } from './bindings.ts';
import { newlyPressed, PAD_AT_REST, type PadButton, pollGamepads } from './gamepads.ts';
import type { Input } from './input.ts';
import { Joystick } from './joystick.ts';
import { Keyboard, type KeyPress } from './keyboard.ts';

export interface DeviceOptions {
  /** `up` adds an on-screen stick. `aimUp` adds a second stick, a dash button and mouse aiming. */
  readonly controls: readonly Control[];
  readonly dashLabel: string;
  bindings(): Bindings;
}

/** Events for menus and shortcuts, which cannot wait for a tick because time may be stopped. */
export interface DeviceEvents {
  key(press: KeyPress): void;
  padButton(button: PadButton): void;
  /** The left stick or the d-pad has just been pushed. One of `x` and `y` is 1 or -1, and the other is 0. */
  padDirection(x: number, y: number): void;
}

/** A released stick springs back through deflections smaller than this, which must not fire. */
const AIM_THRESHOLD = 0.25;
const DIRECTION_THRESHOLD = 0.55;
const PAD_IDLE_MS = 60_000;

export class Devices {
  readonly events = createNanoEvents<DeviceEvents>();

  readonly #surface: Surface;
  readonly #keyboard: Keyboard;
  readonly #joystick = new Joystick();
  readonly #aim: AimDevices | null;
  #pad = PAD_AT_REST;
  #padAtLastRead = PAD_AT_REST;
  #padUsedAtMs = Number.NEGATIVE_INFINITY;

  constructor(root: HTMLElement, surface: Surface, { controls, dashLabel, bindings }: DeviceOptions) {
    this.#surface = surface;
    this.#keyboard = new Keyboard(controls, bindings, (press) => this.events.emit('key', press));
    this.#aim = controls.includes('aimUp') ? new AimDevices(root, surface.canvas, dashLabel) : null;
    if (controls.includes('up')) root.append(this.#joystick.element);
  }

  /** The current mouse position, for drawing, which may happen more often than ticks. */
  get pointer(): Point | null {
    return this.#aim?.pointer ?? null;
  }

  get isGamepadInUse(): boolean {
    return performance.now() - this.#padUsedAtMs < PAD_IDLE_MS;
  }

  /** Call this once in every frame, even while the game is paused. */
  poll(): void {
    const before = this.#pad;
    this.#pad = pollGamepads();
    for (const button of newlyPressed(before, this.#pad)) this.events.emit('padButton', button);
    const { move, down } = this.#pad;
    if (down.length > 0 || isPushed(move, 0)) this.#padUsedAtMs = performance.now();
    if (!isPushed(move, DIRECTION_THRESHOLD) || isPushed(before.move, DIRECTION_THRESHOLD)) return;
    if (Math.abs(move.x) > Math.abs(move.y)) this.events.emit('padDirection', Math.sign(move.x), 0);
    else this.events.emit('padDirection', 0, Math.sign(move.y));
  }

  /** Call this once for each command. */
  read(): Input {
    const pad = this.#pad;
    const keys = this.#keyboard.read();
    const move = sumOf([keys.move, this.#joystick, pad.move]);
    const aim = this.#aim?.read();
    const aimStick =
      [aim?.stick, pad.aim, keys.aim].find((stick) => stick && isPushed(stick, AIM_THRESHOLD)) ?? null;
    if (aimStick) this.#aim?.forgetPointer();
    const padPresses = newlyPressed(this.#padAtLastRead, pad);
    this.#padAtLastRead = pad;
    return {
      moveX: quantiseAxis(move.x),
      moveY: quantiseAxis(move.y),
      aimStick,
      pointer: this.pointer,
      isMouseDown: aim?.isMouseDown ?? false,
      wasClicked: aim?.wasClicked ?? false,
      wasDashPressed: aim?.wasDashPressed || padPresses.some((button) => button.endsWith('Trigger')),
      padPresses,
      screenWidth: this.#surface.width,
      screenHeight: this.#surface.height,
    };
  }
}

function isPushed({ x, y }: Point, threshold: number): boolean {
  return Math.hypot(x, y) > threshold;
}
