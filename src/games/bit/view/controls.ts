/** Turns the player's input into a command. */

import type { RunContext } from '../../../app/context.ts';
import type { Controls } from '../../../app/game.ts';
import { aimOf, NO_AIM } from '../../../engine/input/input.ts';
import { along } from '../../../engine/math/angles.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { PICTURE } from '../rules/data.ts';
import { isWaiting } from '../rules/step.ts';
import type { BitAction, BitWorld } from '../rules/world.ts';

/** The mouse offset in pixels that gives a full deflection. It is short, as only the direction matters. */
const AIM_REACH = 16;

/** Converts a position in shares of the canvas, measured from its centre, to the picture's pixels. */
export function toPicturePixels({ x, y }: Point): Point {
  return { x: (x + 0.5) * PICTURE.width, y: (y + 0.5) * PICTURE.height };
}

export function bitInput({ act }: RunContext<BitAction>): Controls<BitWorld, BitAction> {
  // The rules ignore the aim during a hit-stop, so keep a click until the hit-stop is over.
  let hasUnusedClick = false;
  return {
    command(world, input, actions) {
      const { moveX, moveY, wasDashPressed, padPresses } = input;
      const isHitStop = world.stopTicks > 0;
      const wasClicked = input.wasClicked || hasUnusedClick;
      hasUnusedClick = wasClicked && isHitStop;
      const toOffset = (pointer: Point) => along(toPicturePixels(pointer), world.bit, -1);
      const aim = isHitStop ? NO_AIM : aimOf({ ...input, wasClicked }, toOffset, AIM_REACH);
      const dashes =
        (wasDashPressed || padPresses.some((button) => button.endsWith('Bumper'))) && !isWaiting(world);
      return { moveX, moveY, ...aim, actions: dashes ? [...actions, { type: 'dash' }] : actions };
    },
    pressed(world, { control }) {
      const dashes = control === 'dash' && !isWaiting(world);
      if (dashes) act({ type: 'dash' });
      return dashes;
    },
  };
}
