/** What enemies do when a wind-up ends, and the shots that they fire. */

import { canSee, fits } from '../../../dungeon/walls.ts';
import { along, directionTo, distanceBetween, ringOf, turned } from '../../../engine/math/angles.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { ARCHETYPE_IDS, type Archetype, bitOf, KINDS, type Verb } from './archetypes.ts';
import { copiesOf } from './casting.ts';
import { growthOn, MAX_ENEMIES, pace, tiles } from './data.ts';
import { hasModifier, healEnemy, hurtSeeker } from './harm.ts';
import { FIRST_SPELL } from './spells.ts';
import { ELEMENT_IDS } from './tags.ts';
import { type GrimoireWorld, SOURCES } from './world.ts';

type Attack = NonNullable<Archetype['attack']>;

const CHARGE_TICKS = ticksIn(0.5);
const MAX_SUMMONS = 4;
const MAX_DARTS = 500;
const DART = { radius: 3, range: 14 };
const RING_DARTS = 10;
const HEAL_SHARE = 0.15;
/** How far ahead of the Seeker a Blinker appears. */
const AMBUSH_TICKS = 14;
const SKITTER = ARCHETYPE_IDS.indexOf('fast_skitter');

export function addEnemy({ enemies, stage }: GrimoireWorld, kind: number, at: Point, modifiers = 0): number {
  const { hp, radius } = KINDS[kind];
  const row = enemies.add(at, radius, hp * growthOn(stage).hp * (modifiers & bitOf('berserk') ? 0.5 : 1));
  const { columns } = enemies;
  columns.kind[row] = kind;
  columns.modifiers[row] = modifiers;
  columns.maxHp[row] = columns.hp[row];
  // By its serial, so that a group does not attack in step.
  columns.wait[row] = (columns.serial[row] * 37) % ticksIn(1.5);
  return row;
}

export function addSkitters(world: GrimoireWorld, at: Point, count: number): void {
  for (let born = 0; born < count && world.enemies.count < MAX_ENEMIES; born++) {
    const row = addEnemy(world, SKITTER, at);
    world.enemies.columns.isAwake[row] = 1;
  }
}

export function scaled(world: GrimoireWorld, row: number, damage: number): number {
  return damage * growthOn(world.stage).damage * (hasModifier(world, row, 'berserk') ? 2 : 1);
}

export function fireDarts(
  world: GrimoireWorld,
  row: number,
  directions: readonly Direction[],
  { damage, size }: Pick<Attack, 'damage' | 'size'>,
  range = DART.range,
  look = 0,
): void {
  const { darts, enemies, events } = world;
  const from = enemies.positionOf(row);
  for (const direction of directions.slice(0, MAX_DARTS - darts.count)) {
    const dart = darts.fire(from, direction, {
      speed: pace(size),
      damage: scaled(world, row, damage),
      radius: DART.radius,
      ticks: tiles(range) / pace(size),
    });
    darts.columns.source[dart] = enemies.columns.kind[row];
    darts.columns.look[dart] = look;
  }
  events.emit('dart', from.x, from.y);
}

/** Hurts the Seeker within the attack's radius, unless a wall is between them. */
export function shake(world: GrimoireWorld, row: number, { size, damage }: Attack): void {
  const { enemies, seeker, walls, events } = world;
  const at = enemies.positionOf(row);
  events.emit('boom', at.x, at.y, tiles(size));
  if (distanceBetween(at, seeker) > tiles(size) || !canSee(walls, at, seeker)) return;
  hurtSeeker(world, scaled(world, row, damage), SOURCES[enemies.columns.kind[row]]);
}

function ahead({ seeker }: GrimoireWorld, ticks: number): Point {
  return along(
    seeker,
    { x: seeker.x - seeker.lastX, y: seeker.y - seeker.lastY },
    seeker.dashTicksLeft > 0 ? 0 : ticks,
  );
}

export const ATTACKS: Readonly<Record<Verb, (world: GrimoireWorld, row: number, attack: Attack) => void>> = {
  charge({ enemies, tick }, row) {
    enemies.columns.chargeUntil[row] = tick + CHARGE_TICKS;
  },
  shoot: (world, row, attack) => fireDarts(world, row, [world.enemies.facingOf(row)], attack),
  ring: (world, row, attack) =>
    fireDarts(world, row, ringOf(world.enemies.facingOf(row), RING_DARTS), attack, 9),
  slam: shake,
  // Its death is the explosion.
  explode({ enemies }, row) {
    enemies.columns.hp[row] = 0;
  },
  snipe(world, row, attack) {
    const from = world.enemies.positionOf(row);
    fireDarts(
      world,
      row,
      [directionTo(from, ahead(world, distanceBetween(from, world.seeker) / pace(attack.size)))],
      attack,
    );
  },
  mimic(world, row, { damage }) {
    const part = world.slots[world.active]?.parts[0] ?? FIRST_SPELL;
    const directions = copiesOf(part).map(({ turn }) => turned(world.enemies.facingOf(row), turn));
    fireDarts(
      world,
      row,
      directions,
      { damage, size: part.speed * 0.75 },
      DART.range,
      1 + ELEMENT_IDS.indexOf(part.element),
    );
  },
  heal(world, row, { size }) {
    const { enemies, events } = world;
    const { kind, maxHp, x, y } = enemies.columns;
    events.emit('mend', x[row], y[row], tiles(size));
    // Never each other, or a flock of them could outlast any spell.
    for (const other of enemies.overlapping(enemies.positionOf(row), tiles(size)))
      if (kind[other] !== kind[row]) healEnemy(world, other, maxHp[other] * HEAL_SHARE);
  },
  summon(world, row, { size }) {
    const { summons, x, y } = world.enemies.columns;
    if (summons[row] === MAX_SUMMONS) return;
    summons[row]++;
    world.events.emit('blink', x[row], y[row]);
    addSkitters(world, world.enemies.positionOf(row), size);
  },
  blink(world, row, attack) {
    const { enemies, walls, seeker, events } = world;
    const { x, y, lastX, lastY, radius } = enemies.columns;
    const to = along(ahead(world, AMBUSH_TICKS), seeker.heading, tiles(0.4));
    if (!fits(walls, to, radius[row]) || !canSee(walls, seeker, to)) return;
    events.emit('blink', x[row], y[row]);
    [x[row], y[row], lastX[row], lastY[row]] = [to.x, to.y, to.x, to.y];
    shake(world, row, attack);
  },
};

export function flyDarts(world: GrimoireWorld): void {
  const { darts, walls, seeker } = world;
  darts.update((row) => {
    const { damage, source } = darts.columns;
    if (
      darts.fly(walls, row) ||
      (darts.touches(row, seeker, seeker.radius) && hurtSeeker(world, damage[row], SOURCES[source[row]]))
    )
      darts.expire(row);
  });
}
