/** The player's character, who is called bit: walking, dashing, contact damage and being hurt. */

import { isFiring, isMoving, movePlayer, steerPlayer } from '../../../dungeon/player-body.ts';
import { canSee } from '../../../dungeon/walls.ts';
import { along, directionAt, directionTo, ringOf } from '../../../engine/math/angles.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { KINDS } from './bestiary.ts';
import { hitEnemy, isLanded } from './damage.ts';
import { BIT } from './data.ts';
import { addPatch, isOnPatch, SLOW_FACTOR } from './patches.ts';
import { fireIfDue, launchRing } from './weapon.ts';
import { type BitCommand, type BitWorld, NO_CREATURE } from './world.ts';

/** The walking speed in pixels a second. */
export const WALK_SPEED = 66;
const DASHES_PER_SECOND = 0.75;
const TRAIL = { radius: 7, everyTicks: 2 };
const SILK_RADIUS = 20;
export const ORBITAL = { distance: 17, radius: 3, radiansPerSecond: 4, damage: 3 };
/** An enemy takes damage from orbitals and dashes at most this often. */
const CONTACT_COOLDOWN_TICKS = ticksIn(0.35);
const HURT_STOP_TICKS = 7;
/** When bit is hit, nearby enemies are knocked back so that bit can escape. */
const HURT_KNOCK_BACK = { range: 26, distance: 20 };
const ACID_DAMAGE = 1;
const DEFAULT_CONTACT_DAMAGE = 1;
/** An enemy must come a pixel nearer than a shot to hurt bit. */
const CONTACT_RADIUS = BIT.hurtRadius - 1;
const RAM_RADIUS_FACTOR = 2;
const REVIVAL_HP_SHARE = 0.5;
const HP_ROUNDING = 1000;

export function bufferDash({ bit, clock }: BitWorld): void {
  bit.dashWantedUntil = clock + ticksIn(BIT.dashBufferSeconds);
}

export function updateBit(world: BitWorld, command: BitCommand): void {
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
    perTick(WALK_SPEED * stats.speed * (isWebbed ? SLOW_FACTOR : 1)),
    perTick(WALK_SPEED * BIT.dashSpeedFactor),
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

/** `clock` may have a fraction, so that a view can draw between ticks. */
export function orbitalPositions(centre: Point, count: number, clock: number): Point[] {
  return ringOf(directionAt(clock * perTick(ORBITAL.radiansPerSecond)), count).map((direction) =>
    along(centre, direction, ORBITAL.distance),
  );
}

export function resolveContacts(world: BitWorld): void {
  const { bit, stats, enemies, clock } = world;
  const damageAround = (at: Point, radius: number, damage: number) => {
    for (const row of enemies.overlapping(at, radius)) {
      if (!isLanded(world, row) || clock < enemies.columns.grazeAt[row]) continue;
      if (!canSee(world.walls, bit, enemies.positionOf(row))) continue;
      enemies.columns.grazeAt[row] = clock + CONTACT_COOLDOWN_TICKS;
      hitEnemy(world, row, damage);
    }
  };
  if (bit.dashTicksLeft > 0 && stats.ram > 0) damageAround(bit, RAM_RADIUS_FACTOR * bit.radius, stats.ram);
  for (const orbital of orbitalPositions(bit, stats.orbitals, clock))
    damageAround(orbital, ORBITAL.radius, ORBITAL.damage);

  for (const row of enemies.overlapping(bit, CONTACT_RADIUS)) {
    const kind = enemies.columns.kind[row];
    if (isLanded(world, row)) hurtBit(world, KINDS[kind].damage ?? DEFAULT_CONTACT_DAMAGE, kind);
  }
  if (stats.sureFooted === 0 && isOnPatch(world, 'acid', bit)) hurtBit(world, ACID_DAMAGE);
}

export function isInvulnerable({ bit, clock }: BitWorld): boolean {
  return clock < bit.safeUntil;
}

export function hurtBit(world: BitWorld, amount: number, kind = NO_CREATURE): void {
  const { bit, stats, enemies, events } = world;
  if (isInvulnerable(world)) return;
  bit.safeUntil = world.clock + ticksIn(stats.mercySeconds);
  launchRing(world, bit, stats.thornShots);
  for (const row of enemies.overlapping(bit, HURT_KNOCK_BACK.range))
    enemies.knockBack(row, directionTo(bit, enemies.positionOf(row)), HURT_KNOCK_BACK.distance);
  if (bit.shells > 0) {
    bit.shells--;
    events.emit('shrug', bit.x, bit.y);
    return;
  }
  // Otherwise floating-point error could leave bit alive with too little HP for the HUD to show.
  const hpLeft = bit.hp - amount * stats.damageTaken;
  bit.hp = Math.max(0, Math.round(hpLeft * HP_ROUNDING) / HP_ROUNDING);
  world.lastHurtBy = kind;
  world.stopTicks = HURT_STOP_TICKS;
  events.emit('hurt', bit.x, bit.y);
  if (bit.hp > 0 || stats.revivals === 0) return;
  stats.revivals--;
  bit.safeUntil = world.clock + ticksIn(BIT.entrySafeSeconds);
  healBit(world, stats.maxHp * REVIVAL_HP_SHARE);
}

export function healBit({ bit, stats, events }: BitWorld, amount: number): void {
  if (bit.hp < stats.maxHp) events.emit('heal', bit.x, bit.y);
  bit.hp = Math.min(stats.maxHp, bit.hp + amount);
}
