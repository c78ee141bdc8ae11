/** After a death, the camera draws back until the whole swarm fits beside or above the last dialog. */

import { clamp } from '../../../../engine/math/clamp.ts';
import type { Point } from '../../../../engine/math/vector.ts';
import type { Frame } from '../../../../engine/render/frame.ts';
import { viewExtent } from '../../rules/view-extent.ts';
import type { CryptLayers } from '../../view/layers.ts';
import { ENDING_TICKS, type HordeWorld } from '../rules/index.ts';

export interface Framing {
  readonly zoom: number;
  /** The offset from the player to the middle of the picture. */
  readonly offset: Point;
}

/** The area beside or above the dialog of horde.css, in shares of the screen. */
export const FREE_AREAS = {
  landscape: { left: 0.03, right: 0.53, top: 0.05, bottom: 0.95 },
  portrait: { left: 0.04, right: 0.96, top: 0.03, bottom: 0.47 },
};
/** The camera rests on the place of death for this long first. */
const HOLD_TICKS = 30;

export function endingFraming(
  world: HordeWorld,
  { camera, lagTicks }: Pick<Frame<CryptLayers>, 'camera' | 'lagTicks'>,
): Framing {
  const elapsed = clamp((world.endingTicks - lagTicks - HOLD_TICKS) / (ENDING_TICKS - HOLD_TICKS), 0, 1);
  if (elapsed === 0) return { zoom: 1, offset: { x: 0, y: 0 } };
  const progress = elapsed * elapsed * (3 - 2 * elapsed);

  const view = viewExtent(camera.pixelWidth, camera.pixelHeight);
  const [width, height] = [view.halfWidth, view.halfHeight].map((half) => 2 * half * world.viewScale);
  const free = camera.pixelWidth > camera.pixelHeight ? FREE_AREAS.landscape : FREE_AREAS.portrait;
  const swarm = boundsOf(world);
  const widening = Math.max(
    1,
    (swarm.right - swarm.left) / (width * (free.right - free.left)),
    (swarm.bottom - swarm.top) / (height * (free.bottom - free.top)),
  );
  const zoom = widening ** -progress;
  // The player's place glides across the screen in a straight line, whatever the zoom does.
  const shift = (swarmMiddle: number, freeMiddle: number, side: number) =>
    (progress * (swarmMiddle / widening - (freeMiddle - 0.5) * side)) / zoom;
  return {
    zoom,
    offset: {
      x: shift((swarm.left + swarm.right) / 2, (free.left + free.right) / 2, width),
      y: shift((swarm.top + swarm.bottom) / 2, (free.top + free.bottom) / 2, height),
    },
  };
}

/** The box around the player and every enemy, relative to the player. */
function boundsOf({ enemies, player }: HordeWorld) {
  const { x, y } = enemies.table.columns;
  const [playerX, playerY] = [player.x - enemies.originX, player.y - enemies.originY];
  let [left, right, top, bottom] = [playerX, playerX, playerY, playerY];
  for (let row = 0, end = enemies.table.length; row < end; row++) {
    if (x[row] < left) left = x[row];
    if (x[row] > right) right = x[row];
    if (y[row] < top) top = y[row];
    if (y[row] > bottom) bottom = y[row];
  }
  return { left: left - playerX, right: right - playerX, top: top - playerY, bottom: bottom - playerY };
}
