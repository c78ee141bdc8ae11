/** The state of the player's devices for one tick. */

import { clamp } from '../math/clamp.ts';
import type { Point } from '../math/vector.ts';
import { AXIS_MAX, quantiseAxis } from '../sim/command.ts';
import type { PadButton } from './gamepads.ts';

export interface Input {
  /** Movement as a command's axes, combined from the keys, the on-screen stick and the gamepads. */
  readonly moveX: number;
  readonly moveY: number;
  /** The deflection of the on-screen aiming stick, the right stick or the aiming keys, if any is pushed. */
  readonly aimStick: Point | null;
  /**
   * The mouse's offset from the canvas's centre, in fractions of the canvas's width and height. Null unless
   * the player is aiming with the mouse.
   */
  readonly pointer: Point | null;
  readonly isMouseDown: boolean;
  /** The next three fields cover the time since the last tick. */
  readonly wasClicked: boolean;
  readonly wasDashPressed: boolean;
  readonly padPresses: readonly PadButton[];
  /** The size of the canvas in CSS pixels. */
  readonly screenWidth: number;
  readonly screenHeight: number;
}

export interface Aim {
  readonly aimX: number;
  readonly aimY: number;
}

export const NO_AIM: Aim = { aimX: 0, aimY: 0 };

/**
 * Returns a command's aim, which is zero unless the player is firing. `toOffset` converts the pointer into an
 * offset from the player. An offset of length `reach` gives a full deflection.
 */
export function aimOf(input: Input, toOffset: (pointer: Point) => Point, reach: number): Aim {
  const { aimStick, pointer, isMouseDown, wasClicked } = input;
  if (aimStick) return quantiseAim(aimStick, 1);
  return pointer && (isMouseDown || wasClicked) ? quantiseAim(toOffset(pointer), reach) : NO_AIM;
}

/** A zero offset aims to the right, so that a click exactly on the player still fires. */
function quantiseAim({ x, y }: Point, reach: number): Aim {
  const length = Math.hypot(x, y);
  if (length === 0) return { aimX: 1, aimY: 0 };
  const scale = clamp(length / reach, 1 / AXIS_MAX, 1) / length;
  return { aimX: quantiseAxis(x * scale), aimY: quantiseAxis(y * scale) };
}
