/** When enemies appear, where they appear, and of which kind they are. */

import { nextBetween, nextDirection, nextFraction } from '../../../engine/math/random.ts';
import type { Direction } from '../../../engine/math/vector.ts';
import { perTick, TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { BRUTE, CRAWLER, ENEMY_KINDS, type EnemyKind, SPAWN } from './data.ts';
import type { ViewExtent } from './view-extent.ts';
import type { CryptWorld } from './world.ts';

export function spawnIntervalAt(seconds: number): number {
  const remaining = Math.max(0, 1 - seconds / SPAWN.rampSeconds);
  const fall = SPAWN.firstIntervalSeconds - SPAWN.minIntervalSeconds;
  return SPAWN.minIntervalSeconds + fall * remaining;
}

export function spawnDueEnemies(world: CryptWorld): void {
  const { setup } = world;
  world.firstNewborn = world.enemies.births;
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

export function spawnEnemy(world: CryptWorld): void {
  const { player, spawnRandom } = world;
  const kind = drawEnemyKind(world);
  const direction = nextDirection(spawnRandom);
  const margin = ENEMY_KINDS[kind].radius + SPAWN.viewClearance;
  const nearest = Math.max(SPAWN.minDistance, distanceOutOfView(world.view, direction, margin));
  const distance = nextBetween(spawnRandom, nearest, SPAWN.maxDistance);
  addEnemy(world, kind, player.x + direction.x * distance, player.y + direction.y * distance);
}

export function drawEnemyKind({ spawnRandom, setup }: CryptWorld): EnemyKind {
  return nextFraction(spawnRandom) < setup.bruteShare ? BRUTE : CRAWLER;
}

export function addEnemy({ enemies }: CryptWorld, kind: EnemyKind, x: number, y: number): number {
  const { radius, speed, hp } = ENEMY_KINDS[kind];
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
