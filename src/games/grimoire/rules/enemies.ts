/** An enemy's tick: waking, statuses, movement, wind-ups, contact damage and death. */

import { playerPositionAgo } from '../../../dungeon/player-body.ts';
import { canSee } from '../../../dungeon/walls.ts';
import {
  directionAt,
  directionTo,
  distanceBetween,
  ringOf,
  turnedToward,
} from '../../../engine/math/angles.ts';
import { nextFraction } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { ARCHETYPE_IDS, ARCHETYPES_BY_KIND, type AttackType } from './archetypes.ts';
import { ATTACKS, addSkitters, areaAttack, BERSERK, fireDarts, scaledDamage } from './attacks.ts';
import { PULSE_TICKS } from './blasts.ts';
import { drainEnemy, hasModifier, hasStatus, healEnemy, hurtSeeker } from './damage.ts';
import { pixelsPerTick, SEEKER, tiles } from './data.ts';
import { chamberAt } from './layout.ts';
import { ELEMENT_IDS } from './tags.ts';
import { DAMAGE_SOURCES, type GrimoireWorld } from './world.ts';

/** An enemy wakes when it sees the Seeker within this range, or when the Seeker enters its chamber. */
const WAKE_RANGE = tiles(10);
/** With this many enemies or fewer left, all of them wake. */
export const WAKE_ALL_COUNT = 6;
/** An enemy stops tracking the Seeker for this last part of its wind-up. */
const AIM_LOCK_TICKS = ticksIn(0.2);
const CONTACT_COOLDOWN_TICKS = ticksIn(0.8);
/** These attacks cannot start, and are cancelled, while the Seeker is slower than RUNNING_SPEED. */
const NEEDS_RUNNING_TARGET: readonly AttackType[] = ['snipe', 'blink'];
const RUNNING_SPEED = pixelsPerTick(SEEKER.tilesPerSecond * 0.4);
const SLOW_SPEED_FACTOR = 0.4;
const FROZEN_COOLDOWN_RATE = 1 / 3;
const SWIFT_FACTOR = 4 / 3;
const TETHER = { tilesPerSecond: 4, minDistance: tiles(2) };
const SHIELD_RADIANS_PER_SECOND = 1.6;
/** A blinded enemy turns by this much every PULSE_TICKS. */
const BLIND_TURN_RADIANS = 2.4;
/** An enemy backs away inside this share of its keep-away distance. */
const RETREAT_SHARE = 0.6;
const BLEED_GROWTH_PER_PULSE = 1.15;
const REGENERATION_HP_PER_SECOND = 5;
const DASH_RADIUS_FACTOR = 2;
const VOLATILE = { darts: 8, damage: 7, tilesPerSecond: 9, rangeTiles: 3.2 };
const SPLIT_SKITTERS = 2;
/** A scroll's drop chance per point of threat on floor 1. It falls as later floors add enemies. */
const SCROLL_CHANCE_PER_THREAT = 0.18;

export function updateEnemies(world: GrimoireWorld): void {
  const { enemies, seeker, walls } = world;
  const chamber = chamberAt(seeker);
  for (let row = 0, count = enemies.count; row < count; row++) {
    const at = enemies.positionOf(row);
    const distance = distanceBetween(at, seeker);
    const { isAwake } = enemies.columns;
    if (!isAwake[row]) {
      isAwake[row] = Number(
        count <= WAKE_ALL_COUNT ||
          chamberAt(at) === chamber ||
          (distance < WAKE_RANGE && canSee(walls, at, seeker)),
      );
      continue;
    }
    applyDamageOverTimeAndRegen(world, row);
    if (hasStatus(world, row, 'tether') && distance > TETHER.minDistance)
      enemies.walk(walls, row, directionTo(at, seeker), pixelsPerTick(TETHER.tilesPerSecond));
    if (hasStatus(world, row, 'stun')) enemies.columns.strikeTick[row] = 0;
    else if (!updateAttack(world, row, at, distance)) walk(world, row, at, distance);
  }
}

function applyDamageOverTimeAndRegen(world: GrimoireWorld, row: number): void {
  const { burnRate, poisonRate, poisonStacks, bleedRate, bleed, ailment } = world.enemies.columns;
  const isBleeding = hasStatus(world, row, 'bleed');
  if (isBleeding && (bleed[row] - world.tick) % PULSE_TICKS === 0) bleedRate[row] *= BLEED_GROWTH_PER_PULSE;
  const damage =
    (hasStatus(world, row, 'burn') ? burnRate[row] : 0) +
    (hasStatus(world, row, 'poison') ? poisonRate[row] * poisonStacks[row] : 0) +
    (isBleeding ? bleedRate[row] : 0);
  if (damage > 0) drainEnemy(world, row, { damage, element: ELEMENT_IDS[ailment[row]] });
  if (hasModifier(world, row, 'regenerating')) healEnemy(world, row, perTick(REGENERATION_HP_PER_SECOND));
}

function swiftFactor(world: GrimoireWorld, row: number): number {
  return hasModifier(world, row, 'swift') ? SWIFT_FACTOR : 1;
}

function isFleeingOrBlind(world: GrimoireWorld, row: number): boolean {
  return hasStatus(world, row, 'flee') || hasStatus(world, row, 'blind');
}

/** Returns false if the enemy is free to walk. */
function updateAttack(world: GrimoireWorld, row: number, at: Point, distance: number): boolean {
  const { enemies, seeker, walls, tick } = world;
  const { kind, wait, strikeTick } = enemies.columns;
  const { attack } = ARCHETYPES_BY_KIND[kind[row]];
  if (!attack) return false;
  const cooldownRate = (hasStatus(world, row, 'freeze') ? FROZEN_COOLDOWN_RATE : 1) * swiftFactor(world, row);
  wait[row] = Math.max(0, wait[row] - cooldownRate);
  if (
    NEEDS_RUNNING_TARGET.includes(attack.type) &&
    distanceBetween(seeker, playerPositionAgo(seeker, 1)) < RUNNING_SPEED
  ) {
    strikeTick[row] = 0;
    return false;
  }
  if (strikeTick[row] === 0) {
    const isInRange = distance >= tiles(attack.minRangeTiles) && distance <= tiles(attack.maxRangeTiles);
    if (wait[row] > 0 || !isInRange || isFleeingOrBlind(world, row) || !canSee(walls, at, seeker))
      return false;
    strikeTick[row] = tick + ticksIn(attack.windUpSeconds);
  }
  if (strikeTick[row] - tick > AIM_LOCK_TICKS) enemies.face(row, directionTo(at, seeker));
  if (tick < strikeTick[row]) return true;
  strikeTick[row] = 0;
  wait[row] = ticksIn(attack.cooldownSeconds);
  ATTACKS[attack.type](world, row, attack);
  return true;
}

function walk(world: GrimoireWorld, row: number, at: Point, distance: number): void {
  const { enemies, walls, tick } = world;
  const { kind, chargeUntil } = enemies.columns;
  const { tilesPerSecond, attack } = ARCHETYPES_BY_KIND[kind[row]];
  if (hasStatus(world, row, 'freeze') || hasStatus(world, row, 'root')) return;
  const slowFactor = hasStatus(world, row, 'slow') ? SLOW_SPEED_FACTOR : 1;
  if (attack && tick < chargeUntil[row]) {
    enemies.walk(walls, row, enemies.facingOf(row), pixelsPerTick(attack.tilesPerSecond) * slowFactor);
    return;
  }
  const heading = headingOf(world, row, at, distance);
  if (!heading) return;
  const isShielded = ARCHETYPE_IDS[kind[row]] === 'shield_bearer';
  enemies.face(
    row,
    isShielded ? turnedToward(enemies.facingOf(row), heading, perTick(SHIELD_RADIANS_PER_SECOND)) : heading,
  );
  const speedFactor =
    (hasModifier(world, row, 'berserk') ? BERSERK.speedFactor : 1) * swiftFactor(world, row);
  enemies.walk(walls, row, heading, pixelsPerTick(tilesPerSecond) * speedFactor * slowFactor);
}

/** Returns null if the enemy should stand still. */
function headingOf(world: GrimoireWorld, row: number, at: Point, distance: number): Direction | null {
  const { enemies, seeker, walls, paths, tick } = world;
  const { kind, radius, serial } = enemies.columns;
  if (hasStatus(world, row, 'flee')) return directionTo(seeker, at);
  if (hasStatus(world, row, 'blind'))
    return directionAt(serial[row] + BLIND_TURN_RADIANS * Math.floor(tick / PULSE_TICKS));
  const keepAwayDistance = tiles(ARCHETYPES_BY_KIND[kind[row]].keepAwayTiles ?? 0);
  if (distance < keepAwayDistance && canSee(walls, at, seeker))
    return distance < RETREAT_SHARE * keepAwayDistance ? directionTo(seeker, at) : null;
  return paths.heading(walls, at, seeker, radius[row]);
}

export function applyContactDamage(world: GrimoireWorld): void {
  const { enemies, seeker, tick, events } = world;
  const { kind, hp, maxHp, touchTick, cutTick, struckTick, x, y } = enemies.columns;
  const isDashing = seeker.dashTicksLeft > 0;
  for (const row of enemies.overlapping(seeker, seeker.radius * (isDashing ? DASH_RADIUS_FACTOR : 1))) {
    if (isDashing && cutTick[row] !== seeker.dashTick) {
      cutTick[row] = seeker.dashTick;
      struckTick[row] = tick;
      hp[row] -= maxHp[row] * SEEKER.dashDamageShare;
      events.emit('hit', x[row], y[row]);
    }
    const { contactDamage } = ARCHETYPES_BY_KIND[kind[row]];
    if (contactDamage === 0 || tick < touchTick[row] || hasStatus(world, row, 'stun')) continue;
    if (!hurtSeeker(world, scaledDamage(world, row, contactDamage), DAMAGE_SOURCES[kind[row]])) continue;
    touchTick[row] = tick + CONTACT_COOLDOWN_TICKS;
    if (hasModifier(world, row, 'vampiric')) healEnemy(world, row, maxHp[row]);
  }
}

export function removeDeadEnemies(world: GrimoireWorld): void {
  const { enemies, scrolls, random, events, stage } = world;
  enemies.removeDead((row) => {
    const kind = enemies.columns.kind[row];
    const { attack, threat } = ARCHETYPES_BY_KIND[kind];
    const at = enemies.positionOf(row);
    world.kills++;
    events.emit('kill', at.x, at.y, kind);
    if (attack?.type === 'explode') areaAttack(world, row, attack);
    if (hasModifier(world, row, 'volatile'))
      fireDarts(
        world,
        row,
        ringOf(directionTo(at, world.seeker), VOLATILE.darts),
        VOLATILE,
        VOLATILE.rangeTiles,
      );
    if (hasModifier(world, row, 'splitting')) addSkitters(world, at, SPLIT_SKITTERS);
    if (nextFraction(random) >= (SCROLL_CHANCE_PER_THREAT * threat) / Math.sqrt(stage)) return;
    const scroll = scrolls.add();
    scrolls.columns.x[scroll] = at.x;
    scrolls.columns.y[scroll] = at.y;
  });
}
