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
 * in its place. Otherwise the crowd would burst the formation apart.
 */
export function makeRoom({ scene, enemies }: SceneWorld, places: readonly Point[], radius: number): void {
  if (!scene.wrap) return;
  for (const { x, y } of places) {
    const { rows, count } = enemies.inCircle(x, y, radius);
    for (let index = 0; index < count; index++) enemies.remove(rows[index]);
  }
}
