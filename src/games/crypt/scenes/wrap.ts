/**
 * A crypt that wraps. The swarm lives in a disc around the player. An enemy that falls behind the disc's rim
 * comes round at the opposite side, so there is no running away.
 */

import { nextBetween, nextDirection } from '../../../engine/math/random.ts';
import { SPAWN, VIEW_HALF_DIAGONAL } from '../rules/data.ts';
import type { CryptWorld } from '../rules/world.ts';

interface WrappingWorld extends CryptWorld {
  readonly scene: { readonly clearing: number };
  readonly viewScale: number;
  wrapRadius: number;
}

/** Wrapping reads every row, and the player gets only a few steps further in this many ticks. */
const TICKS_PER_WRAP = 4;
/** The bodies cover this share of the disc inside the rim. In a fuller disc, wrapped enemies would find no room. */
const FILL = 0.85;
/** New enemies arrive in a band of this width along the rim. */
const RIM_WIDTH = 200;

/** The distance beyond which no part of any enemy is in view, on a screen of any shape. */
export function distanceOutOfSight({ viewScale }: Pick<WrappingWorld, 'viewScale'>, radius: number): number {
  return VIEW_HALF_DIAGONAL * viewScale + radius + SPAWN.viewClearance;
}

export function wrapIfDue(world: WrappingWorld): void {
  if (world.tick % TICKS_PER_WRAP !== 0) return;
  measureWrapRadius(world);
  const { enemies, player, wrapRadius } = world;
  const { x, y } = enemies.table.columns;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  const nearest = distanceOutOfSight(world, enemies.largestRadius);
  for (let row = 0, end = enemies.table.length; row < end; row++) {
    const offsetX = x[row] - playerX;
    const offsetY = y[row] - playerY;
    const squared = offsetX * offsetX + offsetY * offsetY;
    if (!(squared > wrapRadius * wrapRadius)) continue;
    // The enemy comes in as far as it went out, so the enemies keep their spacing. An enemy that is
    // very far out is folded into the ring between the rim and the view.
    const distance = Math.sqrt(squared);
    const scale = (wrapRadius - ((distance - wrapRadius) % (wrapRadius - nearest))) / distance;
    x[row] = playerX - offsetX * scale;
    y[row] = playerY - offsetY * scale;
  }
  enemies.markMoved();
}

/** The disc grows with the swarm. It has room for the clearing and every body, beside a rim that is out of sight. */
export function measureWrapRadius(world: WrappingWorld): void {
  const { clearing } = world.scene;
  const { table, largestRadius } = world.enemies;
  const { x, radius } = table.columns;
  let squaredRadii = 0;
  for (let row = 0, end = table.length; row < end; row++)
    if (!Number.isNaN(x[row])) squaredRadii += radius[row] * radius[row];
  world.wrapRadius = Math.max(
    distanceOutOfSight(world, largestRadius) + RIM_WIDTH,
    Math.sqrt(squaredRadii / FILL + clearing * clearing) + RIM_WIDTH,
  );
}

/** Puts an enemy at a random place along the rim. The caller must call the swarm's `markMoved`. */
export function moveToRim({ enemies, player, spawnRandom, wrapRadius }: WrappingWorld, row: number): void {
  const direction = nextDirection(spawnRandom);
  const distance = nextBetween(spawnRandom, wrapRadius - RIM_WIDTH, wrapRadius);
  enemies.table.columns.x[row] = player.x - enemies.originX + direction.x * distance;
  enemies.table.columns.y[row] = player.y - enemies.originY + direction.y * distance;
}
