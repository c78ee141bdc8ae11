/** The enemy state machine (falling, walking, winding up, attacking, resting), spawning and death. */

import { canSee } from '../../../dungeon/walls.ts';
import { directionTo, distanceBetween, fanOf, turned, turnedToward } from '../../../engine/math/angles.ts';
import { nextBetween, nextFraction } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { isBoss, KINDS, type RangedAttack, type Species } from './bestiary.ts';
import { healBit } from './bit.ts';
import { damageEnemy, hitEnemy, isLanded } from './damage.ts';
import { DIFFICULTIES } from './data.ts';
import { fireEnemyShots } from './enemy-shots.ts';
import { flankersOf, stepLengthOf, walk } from './movement.ts';
import { addPatch, isOnPatch } from './patches.ts';
import { launchRing } from './weapon.ts';
import { type BitWorld, ENEMY_STATES } from './world.ts';

type Attack = NonNullable<Species['attack']>;

export const FALL_TICKS = ticksIn(0.8);
/** The aim is locked for the last ticks of a wind-up, so that a side-step works. */
const AIM_LOCK_TICKS = ticksIn(0.25);
const FIRST_ATTACK_SECONDS = { min: 0.4, max: 1.6 };
const WEB_RADIUS = 26;
const BURST_RADIUS = 20;
const KILL_HEAL_HP = 1;
/** A kill freezes the game briefly (a hit-stop). `gapTicks` keeps these stops from making play stutter. */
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
  const delaySeconds = nextBetween(random, FIRST_ATTACK_SECONDS.min, FIRST_ATTACK_SECONDS.max);
  columns.readyAt[row] = clock + fallTicks + ticksIn(delaySeconds);
  return row;
}

export function moveEnemies(world: BitWorld): void {
  const { enemies, clock, stats, events } = world;
  const flankers = flankersOf(world);
  for (let row = 0; row < enemies.count; row++) {
    const { kind, doing, until, venomUntil, x, y } = enemies.columns;
    if (!isLanded(world, row)) {
      if (clock < until[row]) continue;
      doing[row] = ENEMY_STATES.walking;
      events.emit('land', x[row], y[row], kind[row]);
    }
    if (clock < venomUntil[row]) damageEnemy(world, row, perTick(stats.venom));
    if (stats.trail > 0 && isOnPatch(world, 'fire', enemies.positionOf(row)))
      damageEnemy(world, row, perTick(stats.trail));
    if (isBoss(kind[row])) continue;
    const { attack } = KINDS[kind[row]];
    if (!attack || !updateAttack(world, row, attack)) walk(world, row, flankers);
  }
}

/** Returns false if the enemy is free to walk. */
function updateAttack(world: BitWorld, row: number, attack: Attack): boolean {
  const { enemies, bit, walls, clock, events } = world;
  const { doing, until, readyAt, shotsLeft, serial } = enemies.columns;
  const from = enemies.positionOf(row);
  const enterState = (state: number, seconds: number) => {
    doing[row] = state;
    until[row] = clock + ticksIn(seconds);
  };

  if (doing[row] === ENEMY_STATES.walking) {
    if (clock < readyAt[row] || distanceBetween(from, bit) > attack.range) return false;
    if (attack.type !== 'spin' && !canSee(walls, from, bit)) return false;
    enterState(ENEMY_STATES.windingUp, attack.windUpSeconds);
    enemies.face(row, directionTo(from, bit));
    if (attack.type === 'lunge') events.emit('windUp', from.x, from.y);
  }
  if (doing[row] === ENEMY_STATES.windingUp) {
    if (until[row] - clock > AIM_LOCK_TICKS) enemies.face(row, directionTo(from, bit));
    if (clock < until[row]) return true;
    enterState(ENEMY_STATES.attacking, attack.type === 'lunge' ? attack.seconds : 0);
    if (attack.type === 'lunge') events.emit('lunge', from.x, from.y);
    else if (attack.type === 'spin') addPatch(world, 'web', from, WEB_RADIUS, serial[row]);
    else shotsLeft[row] = attack.burst?.[0] ?? 1;
  }
  if (doing[row] === ENEMY_STATES.attacking) {
    if (attack.type === 'lunge') {
      const maxTurn = perTick(attack.homingRadiansPerSecond ?? 0);
      enemies.face(row, turnedToward(enemies.facingOf(row), directionTo(from, bit), maxTurn));
      enemies.walk(walls, row, enemies.facingOf(row), stepLengthOf(world, row, attack.speed));
    } else if (attack.type !== 'spin' && clock >= until[row]) {
      shoot(world, row, attack);
      shotsLeft[row]--;
      if (shotsLeft[row] > 0) enterState(ENEMY_STATES.attacking, attack.burst?.[1] ?? 0);
    }
    if (clock < until[row]) return true;
    readyAt[row] = clock + ticksIn(attack.cooldownSeconds);
    enterState(ENEMY_STATES.resting, attack.type === 'lunge' ? attack.recoverySeconds : 0);
  }
  if (clock >= until[row]) doing[row] = ENEMY_STATES.walking;
  return true;
}

function shoot(
  world: BitWorld,
  row: number,
  { type, speed, range, fan = [1, 0], scatterRadians = 0, acidRadius }: RangedAttack,
): void {
  const { enemies, bit, walls, random } = world;
  const from = enemies.positionOf(row);
  if (!canSee(walls, from, bit)) return;
  const aim = turned(enemies.facingOf(row), nextBetween(random, -scatterRadians, scatterRadians));
  const isLob = type === 'lob';
  // An acid shot lands at the end of the attack's range. A plain shot flies until it hits something.
  const straightRange = acidRadius ? range : undefined;
  fireEnemyShots(world, from, fanOf(aim, ...fan), {
    speed,
    acidRadius,
    isLob,
    range: isLob ? distanceBetween(from, bit) : straightRange,
  });
}

export function removeDeadEnemies(world: BitWorld): void {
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
    if (nextFraction(random) < stats.healChance && bit.hp > 0) healBit(world, KILL_HEAL_HP);
    launchRing(world, at, stats.deathShots, true);
    if (stats.burst === 0) return;
    events.emit('burst', at.x, at.y, BURST_RADIUS);
    for (const other of enemies.overlapping(at, BURST_RADIUS))
      if (isLanded(world, other) && canSee(world.walls, at, enemies.positionOf(other)))
        hitEnemy(world, other, stats.burst);
  });
}
