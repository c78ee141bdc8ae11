/** The player's devices as one tick sees them. */

import { clamp } from '../math/clamp.ts';
import type { Point } from '../math/vector.ts';
import { AXIS_MAX, quantiseAxis } from '../sim/command.ts';
import type { PadButton } from './gamepads.ts';

export interface Input {
  /** A command's axes, from the keys, the on-screen stick and the gamepads together. */
  readonly moveX: number;
  readonly moveY: number;
  /** The second stick's deflection: on the screen, on a gamepad, or the aiming keys. Null unless it is pushed. */
  readonly aimStick: Point | null;
  /** The mouse, in shares of the canvas from its middle. Null unless it is what the player aims with. */
  readonly pointer: Point | null;
  readonly isMouseDown: boolean;
  /** These three are since the last tick. */
  readonly wasClicked: boolean;
  readonly wasDashPressed: boolean;
  readonly padPresses: readonly PadButton[];
  /** In CSS pixels. */
  readonly screenWidth: number;
  readonly screenHeight: number;
}

export interface Aim {
  readonly aimX: number;
  readonly aimY: number;
}

export const NO_AIM: Aim = { aimX: 0, aimY: 0 };

/**
 * A command's aim, which is zero unless the player is firing. `toOffset` turns the pointer into an offset
 * from the player, and an offset of `reach` is a full deflection.
 */
export function aimOf(input: Input, toOffset: (pointer: Point) => Point, reach: number): Aim {
  const { aimStick, pointer, isMouseDown, wasClicked } = input;
  if (aimStick) return quantiseAim(aimStick, 1);
  return pointer && (isMouseDown || wasClicked) ? quantiseAim(toOffset(pointer), reach) : NO_AIM;
}

/** Never zero, so that a click on the player fires too. */
function quantiseAim({ x, y }: Point, reach: number): Aim {
  const length = Math.hypot(x, y);
  if (length === 0) return { aimX: 1, aimY: 0 };
  const scale = clamp(length / reach, 1 / AXIS_MAX, 1) / length;
  return { aimX: quantiseAxis(x * scale), aimY: quantiseAxis(y * scale) };
}
