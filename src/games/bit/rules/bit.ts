/** bit itself: walking, dashing, what its body does to enemies, and being hurt. */

import { isFiring, isMoving, movePlayer, steerPlayer } from '../../../dungeon/player-body.ts';
import { canSee } from '../../../dungeon/walls.ts';
import { along, directionAt, directionTo, ringOf } from '../../../engine/math/angles.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { KINDS } from './bestiary.ts';
import { BIT } from './data.ts';
import { addPatch, isOnPatch, SLOWED } from './patches.ts';
import { fireIfDue, launchRing } from './weapon.ts';
import { type BitCommand, type BitWorld, NO_CREATURE } from './world.ts';
import { isLanded, wound } from './wounds.ts';

export const WALK_SPEED = 66;
const DASHES_PER_SECOND = 0.75;
const TRAIL = { radius: 7, everyTicks: 2 };
const SILK_RADIUS = 20;
export const PET = { distance: 17, radius: 3, radiansPerSecond: 4, damage: 3 };
const GRAZE_TICKS = ticksIn(0.35);
const HURT_STOP_TICKS = 7;
/** A hit throws back whatever is this near, so that bit has a way out. */
const RECOIL = { range: 26, distance: 20 };
const ACID_DAMAGE = 1;

export function wantDash({ bit, clock }: BitWorld): void {
  bit.dashWantedUntil = clock + ticksIn(BIT.dashBufferSeconds);
}

export function controlBit(world: BitWorld, command: BitCommand): void {
  const { bit, stats, clock, walls } = world;
  steerPlayer(bit, command);
  bit.stamina = Math.min(stats.dashCharges, bit.stamina + perTick(DASHES_PER_SECOND * stats.stamina));
  if (clock <= bit.dashWantedUntil && bit.stamina >= 1 && bit.dashTicksLeft === 0) dash(world);
  if (bit.dashTicksLeft > 0 && stats.trail > 0 && clock % TRAIL.everyTicks === 0)
    addPatch(world, 'fire', bit, TRAIL.radius);
  const isWebbed = stats.sureFooted === 0 && isOnPatch(world, 'web', bit);
  movePlayer(
    walls,
    bit,
    command,
    perTick(WALK_SPEED * stats.speed * (isWebbed ? SLOWED : 1)),
    perTick(WALK_SPEED * BIT.dashFactor),
  );
  if (isFiring(command)) fireIfDue(world, !isMoving(command));
}

function dash(world: BitWorld): void {
  const { bit, stats, clock } = world;
  bit.stamina--;
  bit.dashWantedUntil = 0;
  bit.dashTicksLeft = ticksIn(BIT.dashSeconds * stats.dashLength);
  bit.safeUntil = Math.max(bit.safeUntil, clock + bit.dashTicksLeft + ticksIn(BIT.dashGraceSeconds));
  if (stats.silk > 0) addPatch(world, 'silk', bit, SILK_RADIUS);
  launchRing(world, bit, stats.dashShots);
  world.events.emit('dash', bit.x, bit.y);
}

/** `clock` may have a fraction. */
export function petsAround(centre: Point, count: number, clock: number): Point[] {
  return ringOf(directionAt(clock * perTick(PET.radiansPerSecond)), count).map((direction) =>
    along(centre, direction, PET.distance),
  );
}

export function meetEnemies(world: BitWorld): void {
  const { bit, stats, enemies, clock } = world;
  const graze = (at: Point, radius: number, damage: number) => {
    for (const row of enemies.overlapping(at, radius)) {
      if (
        !isLanded(world, row) ||
        clock < enemies.columns.grazeAt[row] ||
        !canSee(world.walls, bit, enemies.positionOf(row))
      )
        continue;
      enemies.columns.grazeAt[row] = clock + GRAZE_TICKS;
      wound(world, row, damage);
    }
  };
  if (bit.dashTicksLeft > 0 && stats.ram > 0) graze(bit, 2 * bit.radius, stats.ram);
  for (const pet of petsAround(bit, stats.orbitals, clock)) graze(pet, PET.radius, PET.damage);

  for (const row of enemies.overlapping(bit, BIT.hurtRadius - 1)) {
    const kind = enemies.columns.kind[row];
    if (isLanded(world, row)) hurtBit(world, KINDS[kind].damage ?? 1, kind);
  }
  if (stats.sureFooted === 0 && isOnPatch(world, 'acid', bit)) hurtBit(world, ACID_DAMAGE);
}

export function isSafe({ bit, clock }: BitWorld): boolean {
  return clock < bit.safeUntil;
}

export function hurtBit(world: BitWorld, amount: number, kind = NO_CREATURE): void {
  const { bit, stats, enemies, events } = world;
  if (isSafe(world)) return;
  bit.safeUntil = world.clock + ticksIn(stats.mercySeconds);
  launchRing(world, bit, stats.thornShots);
  for (const row of enemies.overlapping(bit, RECOIL.range))
    enemies.knockBack(row, directionTo(bit, enemies.positionOf(row)), RECOIL.distance);
  if (bit.shells > 0) {
    bit.shells--;
    events.emit('shrug', bit.x, bit.y);
    return;
  }
  // To a thousandth, or rounding could leave bit alive on a sliver that no heart shows.
  bit.hp = Math.max(0, Math.round((bit.hp - amount * stats.damageTaken) * 1000) / 1000);
  world.lastHurtBy = kind;
  world.stopTicks = HURT_STOP_TICKS;
  events.emit('hurt', bit.x, bit.y);
  if (bit.hp > 0 || stats.revivals === 0) return;
  stats.revivals--;
  bit.safeUntil = world.clock + ticksIn(BIT.entrySeconds);
  healBit(world, stats.maxHp / 2);
}

export function healBit({ bit, stats, events }: BitWorld, amount: number): void {
  if (bit.hp < stats.maxHp) events.emit('heal', bit.x, bit.y);
  bit.hp = Math.min(stats.maxHp, bit.hp + amount);
}
