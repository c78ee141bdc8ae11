/** The player's walk. */

import { lengthOf } from '../../../engine/math/vector.ts';
import { AXIS_MAX } from '../../../engine/sim/command.ts';
import { perTick } from '../../../engine/sim/time.ts';
import type { CryptCommand, CryptWorld } from './world.ts';

export function movePlayer({ player, stats }: CryptWorld, { moveX, moveY }: CryptCommand): void {
  const deflection = lengthOf(moveX, moveY);
  // A diagonal is cut back to full speed. A stick that is pushed only part of the way gives a slower walk.
  const fullDeflection = Math.max(deflection, AXIS_MAX);
  player.movedX = (moveX / fullDeflection) * perTick(stats.speed);
  player.movedY = (moveY / fullDeflection) * perTick(stats.speed);
  player.x += player.movedX;
  player.y += player.movedY;
  if (deflection > 0) {
    player.facingX = moveX / deflection;
    player.facingY = moveY / deflection;
  }
}
