/** Turns the player's input into a command. */

import type { Input } from '../../../engine/input/input.ts';
import { viewExtent } from '../rules/view-extent.ts';
import type { CryptAction, CryptCommand, CryptWorld } from '../rules/world.ts';

/** Enemies spawn out of view, so a change in the screen's shape must reach the rules. */
export function cryptCommand(
  { view, phase }: CryptWorld,
  { moveX, moveY, screenWidth: width, screenHeight: height }: Input,
  actions: readonly CryptAction[],
): CryptCommand {
  const isKnown = viewExtent(width, height).halfWidth === view.halfWidth;
  if (isKnown || phase === 'gameOver') return { moveX, moveY, actions };
  return { moveX, moveY, actions: [{ type: 'resize', width, height }, ...actions] };
}
