/** Damage, healing and statuses, for enemies and the Seeker. */

import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { ARCHETYPE_IDS, type Modifier, modifierBit } from './archetypes.ts';
import { ELEMENT_IDS, type Element } from './tags.ts';
import { DAMAGE_SOURCES, type DamageSource, type GrimoireWorld, type Status } from './world.ts';

export interface DamageInfo {
  readonly damage: number;
  readonly element: Element;
  /** The direction in which the damage travels. Shields block only damage that has a direction. */
  readonly direction?: Direction;
  readonly ignoresArmourAndShield?: boolean;
}

const ARMOUR_FACTOR = 0.5;
const ARCANE_ARMOUR_FACTOR = 0.75;
/** A shield covers about 65° on each side of the direction that the enemy faces. */
const SHIELD = { factor: 0.25, cosine: 0.42 };
const WEAKNESS_FACTOR = 1.5;
/** The share of damage that an immune enemy still takes when all the Seeker's spells have that element. */
export const PARTIAL_IMMUNITY_FACTOR = 0.4;
const LIGHT_HEAL_PER_KILL = 1;
const SHIELD_BEARER = ARCHETYPE_IDS.indexOf('shield_bearer');

export function hasModifier({ enemies }: GrimoireWorld, row: number, modifier: Modifier): boolean {
  return (enemies.columns.modifiers[row] & modifierBit(modifier)) !== 0;
}

export function hasStatus({ enemies, tick }: GrimoireWorld, row: number, status: Status): boolean {
  return tick < enemies.columns[status][row];
}

export function applyStatus(
  { enemies, tick }: GrimoireWorld,
  row: number,
  status: Status,
  seconds: number,
): void {
  const endTicks = enemies.columns[status];
  endTicks[row] = Math.max(endTicks[row], tick + ticksIn(seconds));
}

/** The share of the damage that gets past the enemy's immunity, armour and shield. */
export function damageMultiplier(
  world: GrimoireWorld,
  row: number,
  { element, direction, ignoresArmourAndShield }: Omit<DamageInfo, 'damage'>,
): number {
  const { enemies, manifest, slots } = world;
  let share = 1;
  if (element === manifest.immune_element && hasModifier(world, row, 'elemental_immune')) {
    const hasOtherElement = slots.some((spell) => spell?.parts.some((part) => part.element !== element));
    share = hasOtherElement ? 0 : PARTIAL_IMMUNITY_FACTOR;
  }
  if (ignoresArmourAndShield) return share;
  if (hasModifier(world, row, 'armored'))
    share *= element === 'arcane' ? ARCANE_ARMOUR_FACTOR : ARMOUR_FACTOR;
  const facing = enemies.facingOf(row);
  const isHeadOn = direction && -(direction.x * facing.x + direction.y * facing.y) > SHIELD.cosine;
  return isHeadOn && enemies.columns.kind[row] === SHIELD_BEARER ? share * SHIELD.factor : share;
}

/** Deals damage with no hit flash or event. Returns the HP removed. */
export function drainEnemy(world: GrimoireWorld, row: number, damageInfo: DamageInfo): number {
  const { hp, isAwake } = world.enemies.columns;
  const taken = Math.min(
    Math.max(0, hp[row]),
    damageInfo.damage *
      damageMultiplier(world, row, damageInfo) *
      (hasStatus(world, row, 'weak') ? WEAKNESS_FACTOR : 1),
  );
  hp[row] -= taken;
  isAwake[row] = 1;
  world.tally.dealt[ELEMENT_IDS.indexOf(damageInfo.element)] += taken;
  if (damageInfo.element === 'light' && taken > 0 && hp[row] <= 0) healSeeker(world, LIGHT_HEAL_PER_KILL);
  return taken;
}

/** Deals damage with a hit flash and an event. Returns the HP removed. */
export function hitEnemy(world: GrimoireWorld, row: number, damageInfo: DamageInfo): number {
  const { x, y, struckTick } = world.enemies.columns;
  const isBlocked = damageMultiplier(world, row, damageInfo) < ARMOUR_FACTOR;
  if (!isBlocked) struckTick[row] = world.tick;
  world.events.emit(isBlocked ? 'blocked' : 'hit', x[row], y[row], ELEMENT_IDS.indexOf(damageInfo.element));
  return drainEnemy(world, row, damageInfo);
}

export function hitEnemiesInRadius(
  world: GrimoireWorld,
  at: Point,
  radius: number,
  damageInfo: DamageInfo,
  excludedRow = -1,
): void {
  for (const row of world.enemies.overlapping(at, radius))
    if (row !== excludedRow) hitEnemy(world, row, damageInfo);
}

export function healEnemy(world: GrimoireWorld, row: number, amount: number): void {
  const { hp, maxHp } = world.enemies.columns;
  if (hp[row] > 0 && !hasStatus(world, row, 'unhealed')) hp[row] = Math.min(maxHp[row], hp[row] + amount);
}

export function healSeeker({ seeker }: GrimoireWorld, amount: number): void {
  if (seeker.hp > 0) seeker.hp = Math.min(seeker.maxHp, seeker.hp + amount);
}

/** Removes HP even while the Seeker is invulnerable, and emits no event. */
export function drainSeeker({ seeker, tally }: GrimoireWorld, amount: number, source: DamageSource): void {
  const taken = Math.min(seeker.hp, amount);
  seeker.hp -= taken;
  tally.taken[DAMAGE_SOURCES.indexOf(source)] += taken;
}

/** Returns false if the Seeker is invulnerable. */
export function hurtSeeker(world: GrimoireWorld, amount: number, source: DamageSource): boolean {
  const { seeker, tick, events } = world;
  if (tick < seeker.safeUntil) return false;
  drainSeeker(world, amount, source);
  events.emit('hurt', seeker.x, seeker.y, amount);
  return true;
}
