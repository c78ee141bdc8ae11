/** Fires bit's shots, and applies their effects when they hit. */

import { canSee } from '../../../dungeon/walls.ts';
import { directionTo, fanOf, ringOf, turned, turnedToward } from '../../../engine/math/angles.ts';
import { nextBetween, nextFraction } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { isBoss } from './bestiary.ts';
import { hitEnemy, isLanded } from './damage.ts';
import { DIFFICULTIES } from './data.ts';
import type { BitWorld } from './world.ts';

export const SHOT = { intervalSeconds: 0.3, speed: 190, range: 170, fanGapRadians: 0.16, knockBack: 5 };
const SHARD = { damageShare: 0.35, range: 45, radius: 1, gapRadians: 1.1 };
const FRENZY_RATE_BONUS = 0.5;
const CLOSE_RANGE = 40;
const FAR_RANGE = 90;
const RAGE_HP = 2;
const CRIT_FACTOR = 2;
const PARRY_MARGIN = 1;
const HOMING_RANGE = 60;
const SPARK_RANGE = 36;
const VENOM_TICKS = ticksIn(3);
/** A body up to this radius takes the whole knock-back. Larger bodies take less. */
const FULL_KNOCK_BACK_RADIUS = 5;

function launch({ shots, stats }: BitWorld, from: Point, direction: Direction, isShard = false): void {
  const speed = perTick(SHOT.speed * stats.shotSpeed);
  const row = shots.fire(from, direction, {
    speed,
    damage: stats.damage * stats.power * (isShard ? SHARD.damageShare : 1),
    radius: isShard ? SHARD.radius : stats.shotRadius,
    ticks: (isShard ? SHARD.range : SHOT.range * stats.range) / speed,
    sparesOverlapped: isShard,
  });
  shots.columns.isShard[row] = Number(isShard);
  shots.columns.pierce[row] = isShard ? 0 : stats.pierce;
  shots.columns.ricochets[row] = stats.ricochets;
}

export function launchRing(world: BitWorld, from: Point, count: number, areShards = false): void {
  for (const direction of ringOf(world.bit.aim, count)) launch(world, from, direction, areShards);
}

export function fireIfDue(world: BitWorld, isStill: boolean): void {
  const { bit, stats, clock, random } = world;
  if (clock < bit.nextShotAt) return;
  const rate =
    stats.fireRate *
    (1 + (isStill ? stats.stillRate : 0) + (clock < bit.frenzyUntil ? FRENZY_RATE_BONUS : 0));
  // While fire is held, carry the fraction of a tick over, so that the rate is not rounded to whole ticks.
  const due = clock - bit.nextShotAt < 1 ? bit.nextShotAt : clock;
  bit.nextShotAt = due + ticksIn(SHOT.intervalSeconds * DIFFICULTIES[world.difficulty].fireInterval) / rate;
  const aim = turned(bit.aim, nextBetween(random, -stats.scatter, stats.scatter));
  for (const direction of fanOf(aim, 1 + stats.extraShots, SHOT.fanGapRadians)) launch(world, bit, direction);
  for (const direction of fanOf(turned(aim, Math.PI), stats.rearShots, SHOT.fanGapRadians))
    launch(world, bit, direction);
  world.events.emit('shot', bit.x, bit.y);
}

export function updateShots(world: BitWorld): void {
  const { shots, enemies, walls, stats, events } = world;
  shots.update((row) => {
    if (stats.homing > 0) steerToTarget(world, row);
    const wall = shots.fly(walls, row);
    shots.columns.flown[row] += shots.columns.speed[row];
    if (stats.parry > 0) parry(world, row);
    for (const enemy of shots.entered(row, enemies)) {
      if (!isLanded(world, enemy)) continue;
      applyHit(world, row, enemy);
      if (shots.columns.pierce[row] === 0) return shots.expire(row);
      shots.columns.pierce[row]--;
    }
    if (!wall) return;
    events.emit('splash', shots.columns.x[row], shots.columns.y[row]);
    if (shots.columns.ricochets[row] === 0) return shots.expire(row);
    shots.columns.ricochets[row]--;
    shots.rebound(row, wall);
  });
}

function steerToTarget(world: BitWorld, row: number): void {
  const { shots, enemies, stats } = world;
  const from = shots.positionOf(row);
  const target = enemies.nearest(from, HOMING_RANGE, (enemy) => isLanded(world, enemy));
  if (target === undefined) return;
  shots.aim(
    row,
    turnedToward(
      shots.directionOf(row),
      directionTo(from, enemies.positionOf(target)),
      perTick(stats.homing),
    ),
  );
}

function parry({ shots, spit, events }: BitWorld, row: number): void {
  const at = shots.positionOf(row);
  for (let other = 0; other < spit.count; other++) {
    if (spit.isExpired(other) || spit.columns.lobTicks[other] > 0) continue;
    if (!spit.touches(other, at, shots.columns.radius[row] + PARRY_MARGIN)) continue;
    spit.expire(other);
    events.emit('splash', at.x, at.y);
  }
}

function applyHit(world: BitWorld, row: number, enemy: number): void {
  const { shots, enemies, stats, bit, clock, random } = world;
  const { hp, maxHp, kind, radius, venomUntil, chillUntil } = enemies.columns;
  const { flown, damage, isShard } = shots.columns;
  const at = enemies.positionOf(enemy);
  const direction = shots.directionOf(row);
  const bonus =
    (flown[row] < CLOSE_RANGE ? stats.closeBonus : 0) +
    (flown[row] > FAR_RANGE ? stats.farBonus : 0) +
    (hp[enemy] === maxHp[enemy] ? stats.ambushBonus : 0) +
    (isBoss(kind[enemy]) ? stats.bossBonus : 0) +
    (bit.hp <= RAGE_HP ? stats.rageBonus : 0);
  const critFactor = nextFraction(random) < stats.critChance ? CRIT_FACTOR : 1;
  hitEnemy(world, enemy, damage[row] * (1 + bonus) * critFactor);
  if (stats.venom > 0) venomUntil[enemy] = clock + VENOM_TICKS;
  if (!isBoss(kind[enemy])) {
    if (hp[enemy] < maxHp[enemy] * stats.execute) hp[enemy] = 0;
    chillUntil[enemy] = clock + ticksIn(stats.chillSeconds);
    enemies.knockBack(
      enemy,
      direction,
      SHOT.knockBack * stats.knockBack * Math.min(1, FULL_KNOCK_BACK_RADIUS / radius[enemy]),
    );
  }
  if (isShard[row]) return;

  for (const shard of fanOf(direction, stats.shards, SHARD.gapRadians)) launch(world, at, shard, true);
  if (stats.spark === 0) return;
  const neighbour = enemies.nearest(
    at,
    SPARK_RANGE,
    (other) =>
      other !== enemy && isLanded(world, other) && canSee(world.walls, at, enemies.positionOf(other)),
  );
  if (neighbour === undefined) return;
  hitEnemy(world, neighbour, stats.spark);
  world.events.emit(
    'spark',
    (at.x + enemies.columns.x[neighbour]) / 2,
    (at.y + enemies.columns.y[neighbour]) / 2,
  );
}
