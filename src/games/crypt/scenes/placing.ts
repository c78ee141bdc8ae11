/** Where a scene's new enemies go, if its view is wider or its crypt wraps. */

import type { Point } from '../../../engine/math/vector.ts';
import { hasOwnView, moveSpawnsOut } from './draw-back.ts';
import type { SceneWorld } from './world.ts';
import { moveToRim } from './wrap.ts';

/** Moves the newest enemies from where the standard game spawns them to where the scene does. */
export function placeSpawns(world: SceneWorld, count: number): void {
  const { scene, enemies } = world;
  if (scene.wrap) {
    for (let row = enemies.table.length - count; row < enemies.table.length; row++) moveToRim(world, row);
    enemies.markMoved();
  } else if (hasOwnView(scene)) moveSpawnsOut(world, count, world.viewScale);
}

/**
 * In a crypt that wraps, the ground beyond the view is taken, so a formation replaces the enemies that stand
 * in its place. Otherwise the crowd would burst the formation apart. The enemies born in this tick stay, so
 * that two formations of the same time do not erase each other.
 */
export function makeRoom(
  { enemies, player, firstNewborn }: SceneWorld,
  offsets: readonly Point[],
  radius: number,
): void {
  for (const { x, y } of offsets) {
    const { rows, count } = enemies.inCircle(player.x + x, player.y + y, radius);
    for (let index = 0; index < count; index++)
      if (enemies.idOf(rows[index]) < firstNewborn) enemies.remove(rows[index]);
  }
}
