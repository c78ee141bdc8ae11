/** What enemies do when a wind-up ends, and the shots that they fire. */

import { canSee, fits } from '../../../dungeon/walls.ts';
import { along, directionTo, distanceBetween, ringOf, turned } from '../../../engine/math/angles.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import {
  ARCHETYPE_IDS,
  ARCHETYPES_BY_KIND,
  type Attack,
  type AttackType,
  modifierBit,
} from './archetypes.ts';
import { copiesOf } from './casting.ts';
import { hasModifier, healEnemy, hurtSeeker } from './damage.ts';
import { enemyScaling, MAX_ENEMIES, pixelsPerTick, tiles } from './data.ts';
import { FIRST_SPELL } from './spells.ts';
import { ELEMENT_IDS } from './tags.ts';
import { DAMAGE_SOURCES, type GrimoireWorld } from './world.ts';

export const BERSERK = { hpFactor: 0.5, damageFactor: 2, speedFactor: 2 };
const CHARGE_TICKS = ticksIn(0.5);
const MAX_SUMMONS = 4;
const MAX_DARTS = 500;
const DART = { radiusPixels: 3, rangeTiles: 14 };
const RING = { darts: 10, rangeTiles: 9 };
const MIMIC_SPEED_FACTOR = 0.75;
const HEAL_SHARE = 0.15;
/** A Blinker appears `extraDistance` beyond where the Seeker will be in `leadTicks`. */
const BLINK = { leadTicks: 14, extraDistance: tiles(0.4) };
/** An enemy's serial sets the delay of its first attack, so that a group does not attack in unison. */
const ATTACK_STAGGER = { ticksPerSerial: 37, maxTicks: ticksIn(1.5) };
const SKITTER = ARCHETYPE_IDS.indexOf('fast_skitter');

export function addEnemy({ enemies, stage }: GrimoireWorld, kind: number, at: Point, modifiers = 0): number {
  const { hp, radiusPixels } = ARCHETYPES_BY_KIND[kind];
  const hpFactor = modifiers & modifierBit('berserk') ? BERSERK.hpFactor : 1;
  const row = enemies.add(at, radiusPixels, hp * enemyScaling(stage).hp * hpFactor);
  const { columns } = enemies;
  columns.kind[row] = kind;
  columns.modifiers[row] = modifiers;
  columns.maxHp[row] = columns.hp[row];
  columns.wait[row] = (columns.serial[row] * ATTACK_STAGGER.ticksPerSerial) % ATTACK_STAGGER.maxTicks;
  return row;
}

export function addSkitters(world: GrimoireWorld, at: Point, count: number): void {
  for (let added = 0; added < count && world.enemies.count < MAX_ENEMIES; added++) {
    const row = addEnemy(world, SKITTER, at);
    world.enemies.columns.isAwake[row] = 1;
  }
}

export function scaledDamage(world: GrimoireWorld, row: number, damage: number): number {
  return (
    damage *
    enemyScaling(world.stage).damage *
    (hasModifier(world, row, 'berserk') ? BERSERK.damageFactor : 1)
  );
}

export function fireDarts(
  world: GrimoireWorld,
  row: number,
  directions: readonly Direction[],
  { damage, tilesPerSecond }: Pick<Attack, 'damage' | 'tilesPerSecond'>,
  rangeTiles = DART.rangeTiles,
  look = 0,
): void {
  const { darts, enemies, events } = world;
  const from = enemies.positionOf(row);
  for (const direction of directions.slice(0, MAX_DARTS - darts.count)) {
    const dart = darts.fire(from, direction, {
      speed: pixelsPerTick(tilesPerSecond),
      damage: scaledDamage(world, row, damage),
      radius: DART.radiusPixels,
      ticks: tiles(rangeTiles) / pixelsPerTick(tilesPerSecond),
    });
    darts.columns.source[dart] = enemies.columns.kind[row];
    darts.columns.look[dart] = look;
  }
  events.emit('dart', from.x, from.y);
}

/** Hurts the Seeker within the attack's radius, unless a wall is between them. */
export function areaAttack(world: GrimoireWorld, row: number, { radiusTiles, damage }: Attack): void {
  const { enemies, seeker, walls, events } = world;
  const at = enemies.positionOf(row);
  events.emit('boom', at.x, at.y, tiles(radiusTiles));
  if (distanceBetween(at, seeker) > tiles(radiusTiles) || !canSee(walls, at, seeker)) return;
  hurtSeeker(world, scaledDamage(world, row, damage), DAMAGE_SOURCES[enemies.columns.kind[row]]);
}

function predictSeekerPosition({ seeker }: GrimoireWorld, ticks: number): Point {
  const velocity = { x: seeker.x - seeker.lastX, y: seeker.y - seeker.lastY };
  return along(seeker, velocity, seeker.dashTicksLeft > 0 ? 0 : ticks);
}

export const ATTACKS: Readonly<
  Record<AttackType, (world: GrimoireWorld, row: number, attack: Attack) => void>
> = {
  charge({ enemies, tick }, row) {
    enemies.columns.chargeUntil[row] = tick + CHARGE_TICKS;
  },
  shoot: (world, row, attack) => fireDarts(world, row, [world.enemies.facingOf(row)], attack),
  ring: (world, row, attack) =>
    fireDarts(world, row, ringOf(world.enemies.facingOf(row), RING.darts), attack, RING.rangeTiles),
  slam: areaAttack,
  // `removeDeadEnemies` sets off the explosion.
  explode({ enemies }, row) {
    enemies.columns.hp[row] = 0;
  },
  snipe(world, row, attack) {
    const from = world.enemies.positionOf(row);
    const flightTicks = distanceBetween(from, world.seeker) / pixelsPerTick(attack.tilesPerSecond);
    fireDarts(world, row, [directionTo(from, predictSeekerPosition(world, flightTicks))], attack);
  },
  mimic(world, row, { damage }) {
    const part = world.slots[world.active]?.parts[0] ?? FIRST_SPELL;
    const directions = copiesOf(part).map(({ turn }) => turned(world.enemies.facingOf(row), turn));
    fireDarts(
      world,
      row,
      directions,
      { damage, tilesPerSecond: part.speed * MIMIC_SPEED_FACTOR },
      DART.rangeTiles,
      1 + ELEMENT_IDS.indexOf(part.element),
    );
  },
  heal(world, row, { radiusTiles }) {
    const { enemies, events } = world;
    const { kind, maxHp, x, y } = enemies.columns;
    events.emit('mend', x[row], y[row], tiles(radiusTiles));
    // Healers do not heal each other. Otherwise a group of them could out-heal any spell.
    for (const other of enemies.overlapping(enemies.positionOf(row), tiles(radiusTiles)))
      if (kind[other] !== kind[row]) healEnemy(world, other, maxHp[other] * HEAL_SHARE);
  },
  summon(world, row, { summonCount }) {
    const { summons, x, y } = world.enemies.columns;
    if (summons[row] === MAX_SUMMONS) return;
    summons[row]++;
    world.events.emit('blink', x[row], y[row]);
    addSkitters(world, world.enemies.positionOf(row), summonCount);
  },
  blink(world, row, attack) {
    const { enemies, walls, seeker, events } = world;
    const { x, y, lastX, lastY, radius } = enemies.columns;
    const to = along(predictSeekerPosition(world, BLINK.leadTicks), seeker.heading, BLINK.extraDistance);
    if (!fits(walls, to, radius[row]) || !canSee(walls, seeker, to)) return;
    events.emit('blink', x[row], y[row]);
    x[row] = to.x;
    y[row] = to.y;
    lastX[row] = to.x;
    lastY[row] = to.y;
    areaAttack(world, row, attack);
  },
};

export function updateDarts(world: GrimoireWorld): void {
  const { darts, walls, seeker } = world;
  darts.update((row) => {
    const { damage, source } = darts.columns;
    if (
      darts.fly(walls, row) ||
      (darts.touches(row, seeker, seeker.radius) &&
        hurtSeeker(world, damage[row], DAMAGE_SOURCES[source[row]]))
    )
      darts.expire(row);
  });
}
