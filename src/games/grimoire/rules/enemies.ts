/** An enemy's tick: waking, suffering, walking, winding up, touching the Seeker, and dying. */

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
import { ARCHETYPE_IDS, KINDS, type Verb } from './archetypes.ts';
import { ATTACKS, addSkitters, fireDarts, scaled, shake } from './attacks.ts';
import { PULSE_TICKS } from './blasts.ts';
import { pace, SEEKER, tiles } from './data.ts';
import { hasModifier, healEnemy, hurtSeeker, suffers, wear } from './harm.ts';
import { chamberAt } from './layout.ts';
import { ELEMENT_IDS } from './tags.ts';
import { type GrimoireWorld, SOURCES } from './world.ts';

/** An enemy wakes when it sees the Seeker within this, or shares its chamber. */
const WAKING_RANGE = tiles(10);
/** When so few are left they all come looking. */
export const STRAGGLERS = 6;
const AIM_LOCK_TICKS = ticksIn(0.2);
const TOUCH_TICKS = ticksIn(0.8);
/** They neither begin nor finish on a Seeker who has stopped running. */
const NEED_A_RUNNER: readonly Verb[] = ['snipe', 'blink'];
const RUNNING_PACE = pace(SEEKER.speed * 0.4);
const SLOWED = 0.4;
const FROZEN_RECOVERY = 1 / 3;
const SWIFT = 4 / 3;
const REEL_SPEED = 4;
const SHIELD_TURN = 1.6;
const BLEED_GROWTH = 1.15;
const REGENERATION = 5;
const VOLATILE = { darts: 8, damage: 7, size: 9, range: 3.2 };
/** A scroll's chance for each point of threat that is slain, on the first floor. Later floors hold more and drop fewer. */
const SCROLL_CHANCE = 0.18;

export function moveEnemies(world: GrimoireWorld): void {
  const { enemies, seeker, walls } = world;
  const chamber = chamberAt(seeker);
  for (let row = 0, count = enemies.count; row < count; row++) {
    const at = enemies.positionOf(row);
    const distance = distanceBetween(at, seeker);
    const { isAwake } = enemies.columns;
    if (!isAwake[row]) {
      isAwake[row] = Number(
        count <= STRAGGLERS ||
          chamberAt(at) === chamber ||
          (distance < WAKING_RANGE && canSee(walls, at, seeker)),
      );
      continue;
    }
    ail(world, row);
    if (suffers(world, row, 'tether') && distance > tiles(2))
      enemies.walk(walls, row, directionTo(at, seeker), pace(REEL_SPEED));
    if (suffers(world, row, 'stun')) enemies.columns.strikeTick[row] = 0;
    else if (!attack(world, row, at, distance)) walk(world, row, at, distance);
  }
}

function ail(world: GrimoireWorld, row: number): void {
  const { burnRate, poisonRate, poisonStacks, bleedRate, bleed, ailment } = world.enemies.columns;
  const isBleeding = suffers(world, row, 'bleed');
  if (isBleeding && (bleed[row] - world.tick) % PULSE_TICKS === 0) bleedRate[row] *= BLEED_GROWTH;
  const damage =
    (suffers(world, row, 'burn') ? burnRate[row] : 0) +
    (suffers(world, row, 'poison') ? poisonRate[row] * poisonStacks[row] : 0) +
    (isBleeding ? bleedRate[row] : 0);
  if (damage > 0) wear(world, row, { damage, element: ELEMENT_IDS[ailment[row]] });
  if (hasModifier(world, row, 'regenerating')) healEnemy(world, row, perTick(REGENERATION));
}

function isDistracted(world: GrimoireWorld, row: number): boolean {
  return suffers(world, row, 'flee') || suffers(world, row, 'blind');
}

/** Returns false if the enemy is free to walk. */
function attack(world: GrimoireWorld, row: number, at: Point, distance: number): boolean {
  const { enemies, seeker, walls, tick } = world;
  const { kind, wait, strikeTick } = enemies.columns;
  const { attack: known } = KINDS[kind[row]];
  if (!known) return false;
  wait[row] = Math.max(
    0,
    wait[row] -
      (suffers(world, row, 'freeze') ? FROZEN_RECOVERY : 1) * (hasModifier(world, row, 'swift') ? SWIFT : 1),
  );
  if (
    NEED_A_RUNNER.includes(known.verb) &&
    distanceBetween(seeker, playerPositionAgo(seeker, 1)) < RUNNING_PACE
  ) {
    strikeTick[row] = 0;
    return false;
  }
  if (strikeTick[row] === 0) {
    const isInRange = distance >= tiles(known.range[0]) && distance <= tiles(known.range[1]);
    if (wait[row] > 0 || !isInRange || isDistracted(world, row) || !canSee(walls, at, seeker)) return false;
    strikeTick[row] = tick + ticksIn(known.windUp);
  }
  if (strikeTick[row] - tick > AIM_LOCK_TICKS) enemies.face(row, directionTo(at, seeker));
  if (tick < strikeTick[row]) return true;
  strikeTick[row] = 0;
  wait[row] = ticksIn(known.wait);
  ATTACKS[known.verb](world, row, known);
  return true;
}

function walk(world: GrimoireWorld, row: number, at: Point, distance: number): void {
  const { enemies, walls, tick } = world;
  const { kind, chargeUntil } = enemies.columns;
  const { speed, attack: known } = KINDS[kind[row]];
  if (suffers(world, row, 'freeze') || suffers(world, row, 'root')) return;
  const slowness = suffers(world, row, 'slow') ? SLOWED : 1;
  if (known && tick < chargeUntil[row]) {
    enemies.walk(walls, row, enemies.facingOf(row), pace(known.size) * slowness);
    return;
  }
  const heading = headingOf(world, row, at, distance);
  if (!heading) return;
  const isShielded = ARCHETYPE_IDS[kind[row]] === 'shield_bearer';
  enemies.face(
    row,
    isShielded ? turnedToward(enemies.facingOf(row), heading, perTick(SHIELD_TURN)) : heading,
  );
  const eagerness =
    (hasModifier(world, row, 'berserk') ? 2 : 1) * (hasModifier(world, row, 'swift') ? SWIFT : 1);
  enemies.walk(walls, row, heading, pace(speed) * eagerness * slowness);
}

/** Null to stand still. */
function headingOf(world: GrimoireWorld, row: number, at: Point, distance: number): Direction | null {
  const { enemies, seeker, walls, paths, tick } = world;
  const { kind, radius, serial } = enemies.columns;
  if (suffers(world, row, 'flee')) return directionTo(seeker, at);
  if (suffers(world, row, 'blind')) return directionAt(serial[row] + 2.4 * Math.floor(tick / PULSE_TICKS));
  const keeps = tiles(KINDS[kind[row]].keeps ?? 0);
  if (distance < keeps && canSee(walls, at, seeker))
    return distance < 0.6 * keeps ? directionTo(seeker, at) : null;
  return paths.heading(walls, at, seeker, radius[row]);
}

export function touchSeeker(world: GrimoireWorld): void {
  const { enemies, seeker, tick, events } = world;
  const { kind, hp, maxHp, touchTick, cutTick, struckTick, x, y } = enemies.columns;
  const isDashing = seeker.dashTicksLeft > 0;
  for (const row of enemies.overlapping(seeker, seeker.radius * (isDashing ? 2 : 1))) {
    if (isDashing && cutTick[row] !== seeker.dashTick) {
      [cutTick[row], struckTick[row]] = [seeker.dashTick, tick];
      hp[row] -= maxHp[row] * SEEKER.paperCut;
      events.emit('hit', x[row], y[row]);
    }
    const { damage } = KINDS[kind[row]];
    if (damage === 0 || tick < touchTick[row] || suffers(world, row, 'stun')) continue;
    if (!hurtSeeker(world, scaled(world, row, damage), SOURCES[kind[row]])) continue;
    touchTick[row] = tick + TOUCH_TICKS;
    if (hasModifier(world, row, 'vampiric')) healEnemy(world, row, maxHp[row]);
  }
}

export function buryEnemies(world: GrimoireWorld): void {
  const { enemies, scrolls, random, events, stage } = world;
  enemies.removeDead((row) => {
    const kind = enemies.columns.kind[row];
    const { attack: known, threat } = KINDS[kind];
    const at = enemies.positionOf(row);
    world.kills++;
    events.emit('kill', at.x, at.y, kind);
    if (known?.verb === 'explode') shake(world, row, known);
    if (hasModifier(world, row, 'volatile'))
      fireDarts(world, row, ringOf(directionTo(at, world.seeker), VOLATILE.darts), VOLATILE, VOLATILE.range);
    if (hasModifier(world, row, 'splitting')) addSkitters(world, at, 2);
    if (nextFraction(random) >= (SCROLL_CHANCE * threat) / Math.sqrt(stage)) return;
    const scroll = scrolls.add();
    [scrolls.columns.x[scroll], scrolls.columns.y[scroll]] = [at.x, at.y];
  });
}
