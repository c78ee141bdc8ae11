/** The automatic attack: firing, flight, hits and kills. */

import { lengthOf } from '../../../engine/math/vector.ts';
import { NO_ROW } from '../../../engine/sim/spatial-hash.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { breedOf } from './breeds.ts';
import { SHOT } from './data.ts';
import { dropEssence } from './essences.ts';
import type { CryptWorld } from './world.ts';

/** A faster shot covers its tick in several strides. Otherwise it could pass through a small enemy. */
const LONGEST_STRIDE = perTick(SHOT.speed);
const LIFE_TICKS = ticksIn(SHOT.lifeSeconds);

/** Chooses the enemy that a tick's shot is fired at. `shot` counts from 0, and `nearest` is in range. */
export type Aim = (shot: number, nearest: number) => number;

export function fireDueShots(world: CryptWorld, aim?: Aim): void {
  const { player, enemies, stats, tick } = world;
  if (world.nextShotTick > tick) return;

  const nearest = enemies.nearest(player.x, player.y, stats.range);
  if (nearest === NO_ROW) {
    // The shot stays ready, and the wait builds up no backlog.
    world.nextShotTick = tick + 1;
    return;
  }
  for (let shot = 0; world.nextShotTick <= tick; shot++) {
    fireAt(world, aim ? aim(shot, nearest) : nearest);
    world.nextShotTick += ticksIn(stats.fireIntervalSeconds);
  }
}

function fireAt({ player, enemies, shots, tick }: CryptWorld, target: number): void {
  const offsetX = enemies.xOf(target) - player.x;
  const offsetY = enemies.yOf(target) - player.y;
  const distance = lengthOf(offsetX, offsetY);
  const row = shots.add();
  const { x, y, directionX, directionY, firedTick } = shots.columns;
  x[row] = player.x;
  y[row] = player.y;
  // A target exactly on the player gives no direction, and a shot in any direction will hit that target.
  directionX[row] = distance > 0 ? offsetX / distance : player.facingX;
  directionY[row] = distance > 0 ? offsetY / distance : player.facingY;
  firedTick[row] = tick;
}

/** `damage` is the whole number of HP that a hit takes. */
export function flyShots(world: CryptWorld, damage: number): void {
  const { enemies, shots, tick } = world;
  const stepLength = perTick(world.setup.shotSpeed);
  const strides = Math.ceil(stepLength / LONGEST_STRIDE);
  const strideLength = stepLength / strides;
  const { x, y, directionX, directionY, firedTick } = shots.columns;
  for (let row = 0; row < shots.length; row++) {
    if (tick - firedTick[row] >= LIFE_TICKS) {
      shots.remove(row);
      continue;
    }
    let victim = NO_ROW;
    for (let stride = 0; stride < strides && victim === NO_ROW; stride++) {
      x[row] += directionX[row] * strideLength;
      y[row] += directionY[row] * strideLength;
      victim = enemies.oldestOverlap(x[row], y[row], SHOT.radius);
    }
    if (victim === NO_ROW) continue;
    world.events.emit('hit', x[row], y[row]);
    damageEnemy(world, victim, damage);
    shots.remove(row);
  }
  shots.compact();
}

function damageEnemy(world: CryptWorld, victim: number, damage: number): void {
  const { enemies } = world;
  const { hp, struckTick } = enemies.table.columns;
  if (hp[victim] > damage) {
    hp[victim] -= damage;
    struckTick[victim] = world.tick;
    return;
  }
  const x = enemies.xOf(victim);
  const y = enemies.yOf(victim);
  const { xp } = breedOf(world, victim);
  enemies.remove(victim);
  world.kills++;
  world.events.emit('kill', x, y);
  if (xp > 0) dropEssence(world, x, y, xp);
}
