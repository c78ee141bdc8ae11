/** When enemies appear, where they appear, and of which kind they are. */

import { nextBetween, nextDirection, nextFraction } from '../../../engine/math/random.ts';
import type { Direction } from '../../../engine/math/vector.ts';
import { perTick, TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { newestBreed } from './breeds.ts';
import { BRUTE, CRAWLER, SPAWN } from './data.ts';
import type { ViewExtent } from './view-extent.ts';
import type { CryptWorld } from './world.ts';

export function spawnIntervalAt(seconds: number): number {
  const remaining = Math.max(0, 1 - seconds / SPAWN.rampSeconds);
  const fall = SPAWN.firstIntervalSeconds - SPAWN.minIntervalSeconds;
  return SPAWN.minIntervalSeconds + fall * remaining;
}

export function spawnDueEnemies(world: CryptWorld): void {
  const { setup } = world;
  const seconds = world.tick / TICKS_PER_SECOND;
  const intervalTicks = ticksIn(setup.spawnIntervalSeconds ?? spawnIntervalAt(seconds));
  while (world.nextSpawnTick <= world.tick) {
    if (world.enemies.count >= SPAWN.maxEnemies) {
      // The spawn waits for room, and the wait builds up no backlog.
      world.nextSpawnTick = world.tick + 1;
      return;
    }
    spawnEnemy(world);
    world.nextSpawnTick += intervalTicks;
  }
}

export function spawnEnemy(world: CryptWorld, kind = drawEnemyKind(world)): void {
  const { player, spawnRandom } = world;
  const direction = nextDirection(spawnRandom);
  const margin = newestBreed(world, kind).radius + SPAWN.viewClearance;
  const nearest = Math.max(SPAWN.minDistance, distanceOutOfView(world.view, direction, margin));
  // An enemy that is larger than a brute may have no room out of view within the usual distance.
  const distance = nextBetween(spawnRandom, nearest, Math.max(nearest, SPAWN.maxDistance));
  addEnemy(world, kind, player.x + direction.x * distance, player.y + direction.y * distance);
}

export function drawEnemyKind({ spawnRandom, setup }: CryptWorld): number {
  return nextFraction(spawnRandom) < setup.bruteShare ? BRUTE : CRAWLER;
}

export function addEnemy(world: CryptWorld, kind: number, x: number, y: number): number {
  const { enemies } = world;
  const { radius, speed, hp } = newestBreed(world, kind);
  const row = enemies.add(x, y, radius, perTick(speed));
  enemies.table.columns.kind[row] = kind;
  enemies.table.columns.hp[row] = hp;
  return row;
}

/** The distance at which a ray from the player leaves the view, grown by `margin` on every side. */
function distanceOutOfView(view: ViewExtent, direction: Direction, margin: number): number {
  return Math.min(
    (view.halfWidth + margin) / Math.abs(direction.x),
    (view.halfHeight + margin) / Math.abs(direction.y),
  );
}
