/** An enemy's life: falling in, walking, winding up, attacking, resting and dying. */

import { canSee } from '../../../dungeon/walls.ts';
import { directionTo, distanceBetween, fanOf, turned, turnedToward } from '../../../engine/math/angles.ts';
import { nextBetween, nextFraction } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { isBoss, KINDS, type Species, type Volley } from './bestiary.ts';
import { healBit } from './bit.ts';
import { DIFFICULTIES } from './data.ts';
import { hiveOf, paceOf, walk } from './gaits.ts';
import { addPatch, isOnPatch } from './patches.ts';
import { spitAt } from './spit.ts';
import { launchRing } from './weapon.ts';
import { type BitWorld, DOING } from './world.ts';
import { isLanded, wear, wound } from './wounds.ts';

type Attack = NonNullable<Species['attack']>;

export const FALL_TICKS = ticksIn(0.8);
/** For the last of a wind-up its aim is fixed, so that a side-step works. */
const AIM_LOCK_TICKS = ticksIn(0.25);
const FIRST_ATTACK_SECONDS = { least: 0.4, most: 1.6 };
const WEB_RADIUS = 26;
const BURST_RADIUS = 20;
/** A kill stops time for a moment, but a swarm's worth must not make it stutter. */
const KILL_STOP = { ticks: 2, bossTicks: 30, gapTicks: 20 };

export function addEnemy(world: BitWorld, kind: number, at: Point, fallTicks = FALL_TICKS): number {
  const { enemies, clock, random } = world;
  const { enemyHp, bossHp } = DIFFICULTIES[world.difficulty];
  const hp = KINDS[kind].hp * (isBoss(kind) ? bossHp : enemyHp);
  const row = enemies.add(at, KINDS[kind].radius, hp);
  const { columns } = enemies;
  columns.kind[row] = kind;
  columns.maxHp[row] = hp;
  columns.until[row] = clock + fallTicks;
  columns.readyAt[row] =
    clock + fallTicks + ticksIn(nextBetween(random, FIRST_ATTACK_SECONDS.least, FIRST_ATTACK_SECONDS.most));
  return row;
}

export function moveEnemies(world: BitWorld): void {
  const { enemies, clock, stats, events } = world;
  const hive = hiveOf(world);
  for (let row = 0; row < enemies.count; row++) {
    const { kind, doing, until, venomUntil, x, y } = enemies.columns;
    if (!isLanded(world, row)) {
      if (clock < until[row]) continue;
      doing[row] = DOING.walking;
      events.emit('land', x[row], y[row], kind[row]);
    }
    if (clock < venomUntil[row]) wear(world, row, perTick(stats.venom));
    if (stats.trail > 0 && isOnPatch(world, 'fire', enemies.positionOf(row)))
      wear(world, row, perTick(stats.trail));
    if (isBoss(kind[row])) continue;
    const { attack } = KINDS[kind[row]];
    if (!attack || !carryOn(world, row, attack)) walk(world, row, hive);
  }
}

/** Takes an attack one tick further. Returns false if the enemy is free to walk. */
function carryOn(world: BitWorld, row: number, attack: Attack): boolean {
  const { enemies, bit, walls, clock, events } = world;
  const { doing, until, readyAt, shotsLeft, serial } = enemies.columns;
  const from = enemies.positionOf(row);
  const begin = (next: number, seconds: number) => {
    doing[row] = next;
    until[row] = clock + ticksIn(seconds);
  };

  if (doing[row] === DOING.walking) {
    if (clock < readyAt[row] || distanceBetween(from, bit) > attack.range) return false;
    if (attack.verb !== 'spin' && !canSee(walls, from, bit)) return false;
    begin(DOING.windingUp, attack.windUpSeconds);
    enemies.face(row, directionTo(from, bit));
    if (attack.verb === 'lunge') events.emit('windUp', from.x, from.y);
  }
  if (doing[row] === DOING.windingUp) {
    if (until[row] - clock > AIM_LOCK_TICKS) enemies.face(row, directionTo(from, bit));
    if (clock < until[row]) return true;
    begin(DOING.attacking, attack.verb === 'lunge' ? attack.seconds : 0);
    if (attack.verb === 'lunge') events.emit('lunge', from.x, from.y);
    else if (attack.verb === 'spin') addPatch(world, 'web', from, WEB_RADIUS, serial[row]);
    else shotsLeft[row] = attack.burst?.[0] ?? 1;
  }
  if (doing[row] === DOING.attacking) {
    if (attack.verb === 'lunge') {
      enemies.face(
        row,
        turnedToward(enemies.facingOf(row), directionTo(from, bit), perTick(attack.homing ?? 0)),
      );
      enemies.walk(walls, row, enemies.facingOf(row), paceOf(world, row, attack.speed));
    } else if (attack.verb !== 'spin' && clock >= until[row]) {
      shoot(world, row, attack);
      if (--shotsLeft[row] > 0) begin(DOING.attacking, attack.burst?.[1] ?? 0);
    }
    if (clock < until[row]) return true;
    readyAt[row] = clock + ticksIn(attack.waitSeconds);
    begin(DOING.resting, attack.verb === 'lunge' ? attack.cooldownSeconds : 0);
  }
  if (clock >= until[row]) doing[row] = DOING.walking;
  return true;
}

function shoot(
  world: BitWorld,
  row: number,
  { verb, speed, range, fan = [1, 0], scatter = 0, acid }: Volley,
): void {
  const { enemies, bit, walls, random } = world;
  const from = enemies.positionOf(row);
  if (!canSee(walls, from, bit)) return;
  const aim = turned(enemies.facingOf(row), nextBetween(random, -scatter, scatter));
  const isLob = verb === 'lob';
  spitAt(world, from, fanOf(aim, ...fan), {
    speed,
    acid,
    isLob,
    range: isLob ? distanceBetween(from, bit) : acid && range,
  });
}

export function buryEnemies(world: BitWorld): void {
  const { enemies, patches, bit, stats, clock, events, random } = world;
  enemies.removeDead((row) => {
    const { kind, serial } = enemies.columns;
    const at = enemies.positionOf(row);
    world.kills++;
    events.emit('kill', at.x, at.y, kind[row]);
    patches.removeWhere((patch) => patches.columns.owner[patch] === serial[row]);
    if (isBoss(kind[row]) || clock >= world.lastStopAt + KILL_STOP.gapTicks) {
      world.stopTicks = Math.max(world.stopTicks, isBoss(kind[row]) ? KILL_STOP.bossTicks : KILL_STOP.ticks);
      world.lastStopAt = clock;
    }

    bit.frenzyUntil = clock + ticksIn(stats.frenzySeconds);
    bit.stamina = Math.min(stats.dashCharges, bit.stamina + stats.dashRefund);
    if (nextFraction(random) < stats.healChance && bit.hp > 0) healBit(world, 1);
    launchRing(world, at, stats.deathShots, true);
    if (stats.burst === 0) return;
    events.emit('burst', at.x, at.y, BURST_RADIUS);
    for (const other of enemies.overlapping(at, BURST_RADIUS))
      if (isLanded(world, other) && canSee(world.walls, at, enemies.positionOf(other)))
        wound(world, other, stats.burst);
  });
}
