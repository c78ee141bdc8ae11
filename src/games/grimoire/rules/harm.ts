/** Damage and healing, both ways. */

import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { ARCHETYPE_IDS, bitOf, type Modifier } from './archetypes.ts';
import { ELEMENT_IDS, type Element } from './tags.ts';
import { type GrimoireWorld, SOURCES, type Source, type Status } from './world.ts';

export interface Blow {
  readonly damage: number;
  readonly element: Element;
  /** The way that it was travelling. Without one, no shield can stop it. */
  readonly direction?: Direction;
  readonly ignoresGuard?: boolean;
}

const ARMOUR = 0.5;
const ARMOUR_AGAINST_ARCANE = 0.75;
/** It covers what comes from within about 65° of the front. */
const SHIELD = { factor: 0.25, cosine: 0.42 };
const WEAKNESS = 1.5;
/** What is left of an immunity against a Seeker who has no other element to turn to. */
const PARTIAL_IMMUNITY = 0.4;
const SHIELD_BEARER = ARCHETYPE_IDS.indexOf('shield_bearer');

export function hasModifier({ enemies }: GrimoireWorld, row: number, modifier: Modifier): boolean {
  return (enemies.columns.modifiers[row] & bitOf(modifier)) !== 0;
}

export function suffers({ enemies, tick }: GrimoireWorld, row: number, status: Status): boolean {
  return tick < enemies.columns[status][row];
}

export function afflict(
  { enemies, tick }: GrimoireWorld,
  row: number,
  status: Status,
  seconds: number,
): void {
  const ends = enemies.columns[status];
  ends[row] = Math.max(ends[row], tick + ticksIn(seconds));
}

/** The share of a blow that gets through. */
export function exposureTo(
  world: GrimoireWorld,
  row: number,
  { element, direction, ignoresGuard }: Omit<Blow, 'damage'>,
): number {
  const { enemies, manifest, slots } = world;
  let share = 1;
  if (element === manifest.immune_element && hasModifier(world, row, 'elemental_immune')) {
    share = slots.some((spell) => spell?.parts.some((part) => part.element !== element))
      ? 0
      : PARTIAL_IMMUNITY;
  }
  if (ignoresGuard) return share;
  if (hasModifier(world, row, 'armored')) share *= element === 'arcane' ? ARMOUR_AGAINST_ARCANE : ARMOUR;
  const facing = enemies.facingOf(row);
  const isHeadOn = direction && -(direction.x * facing.x + direction.y * facing.y) > SHIELD.cosine;
  return isHeadOn && enemies.columns.kind[row] === SHIELD_BEARER ? share * SHIELD.factor : share;
}

/** With no flinch or sound. Returns the HP that it took. */
export function wear(world: GrimoireWorld, row: number, blow: Blow): number {
  const { hp, isAwake } = world.enemies.columns;
  const taken = Math.min(
    Math.max(0, hp[row]),
    blow.damage * exposureTo(world, row, blow) * (suffers(world, row, 'weak') ? WEAKNESS : 1),
  );
  hp[row] -= taken;
  isAwake[row] = 1;
  world.tally.dealt[ELEMENT_IDS.indexOf(blow.element)] += taken;
  if (blow.element === 'light' && taken > 0 && hp[row] <= 0) healSeeker(world, 1);
  return taken;
}

export function wound(world: GrimoireWorld, row: number, blow: Blow): number {
  const { x, y, struckTick } = world.enemies.columns;
  const isBlocked = exposureTo(world, row, blow) < ARMOUR;
  if (!isBlocked) struckTick[row] = world.tick;
  world.events.emit(isBlocked ? 'blocked' : 'hit', x[row], y[row], ELEMENT_IDS.indexOf(blow.element));
  return wear(world, row, blow);
}

export function woundArea(world: GrimoireWorld, at: Point, radius: number, blow: Blow, spared = -1): void {
  for (const row of world.enemies.overlapping(at, radius)) if (row !== spared) wound(world, row, blow);
}

export function healEnemy(world: GrimoireWorld, row: number, amount: number): void {
  const { hp, maxHp } = world.enemies.columns;
  if (hp[row] > 0 && !suffers(world, row, 'unhealed')) hp[row] = Math.min(maxHp[row], hp[row] + amount);
}

export function healSeeker({ seeker }: GrimoireWorld, amount: number): void {
  if (seeker.hp > 0) seeker.hp = Math.min(seeker.maxHp, seeker.hp + amount);
}

/** Whatever protects it. */
export function drainSeeker({ seeker, tally }: GrimoireWorld, amount: number, source: Source): void {
  const taken = Math.min(seeker.hp, amount);
  seeker.hp -= taken;
  tally.taken[SOURCES.indexOf(source)] += taken;
}

/** Says whether it landed. */
export function hurtSeeker(world: GrimoireWorld, amount: number, source: Source): boolean {
  const { seeker, tick, events } = world;
  if (tick < seeker.safeUntil) return false;
  drainSeeker(world, amount, source);
  events.emit('hurt', seeker.x, seeker.y, amount);
  return true;
}
