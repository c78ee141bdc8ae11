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

export function fireDueShots(world: CryptWorld): void {
  const { player, enemies, shots, stats, tick } = world;
  if (world.nextShotTick > tick) return;

  const target = enemies.nearest(player.x, player.y, stats.range);
  if (target === NO_ROW) {
    // The shot stays ready, and the wait builds up no backlog.
    world.nextShotTick = tick + 1;
    return;
  }

  const offsetX = enemies.worldX(target) - player.x;
  const offsetY = enemies.worldY(target) - player.y;
  const distance = lengthOf(offsetX, offsetY);
  for (; world.nextShotTick <= tick; world.nextShotTick += ticksIn(stats.fireIntervalSeconds)) {
    const row = shots.add();
    const { x, y, directionX, directionY, firedTick } = shots.columns;
    x[row] = player.x;
    y[row] = player.y;
    // A target exactly on the player gives no direction, and a shot in any direction will hit that target.
    directionX[row] = distance > 0 ? offsetX / distance : player.facingX;
    directionY[row] = distance > 0 ? offsetY / distance : player.facingY;
    firedTick[row] = tick;
  }
}

export function flyShots(world: CryptWorld): void {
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
    damageEnemy(world, victim);
    shots.remove(row);
  }
  shots.compact();
}

function damageEnemy(world: CryptWorld, victim: number): void {
  const { enemies, stats } = world;
  const { hp, struckTick } = enemies.table.columns;
  if (hp[victim] > stats.damage) {
    hp[victim] -= stats.damage;
    struckTick[victim] = world.tick;
    return;
  }
  const x = enemies.worldX(victim);
  const y = enemies.worldY(victim);
  const { xp } = breedOf(world, victim);
  enemies.remove(victim);
  world.kills++;
  world.events.emit('kill', x, y);
  if (xp > 0) dropEssence(world, x, y, xp);
}
