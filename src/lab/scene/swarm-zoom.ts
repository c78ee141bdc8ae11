/** Finds the zoom at which the whole swarm is in view. */

import { clamp } from '../../engine/math/clamp.ts';
import { lengthOf } from '../../engine/math/vector.ts';
import type { Camera } from '../../engine/render/camera.ts';
import type { SceneWorld } from '../../games/crypt/scenes/world.ts';
import { RowList } from '../../swarm/index.ts';
import { KNOBS } from './settings.ts';

/** This margin clears the HUD and both panels at 1280 × 720. */
const MARGIN = 1.25;

/** Returns a value for the knob `zoom`. A small swarm is never magnified. */
export function zoomToFit({ enemies, player, viewScale }: SceneWorld, camera: Camera): number {
  let radius = 0;
  for (const row of enemies.all(new RowList())) {
    const distance = lengthOf(enemies.xOf(row) - player.x, enemies.yOf(row) - player.y);
    if (distance > radius) radius = distance;
  }
  const { halfWidth, halfHeight, zoom } = camera;
  const fitting = (Math.min(halfWidth, halfHeight) * zoom * viewScale) / (radius * MARGIN);
  return Number(clamp(fitting, KNOBS.zoom.min, 1).toPrecision(2));
}
