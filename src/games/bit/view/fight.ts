/** Draws the enemies with their warnings, and everything that flies. */

import { castRay } from '../../../dungeon/walls.ts';
import { along, directionAt, fanOf, ringOf } from '../../../engine/math/angles.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { isBoss, KINDS } from '../rules/bestiary.ts';
import { moveOf, scriptOf } from '../rules/boss.ts';
import { FALL_TICKS } from '../rules/enemies.ts';
import { BOSS_FALL_SHARE } from '../rules/sectors.ts';
import { type BitWorld, type Boss, DOING } from '../rules/world.ts';
import { bossGuard } from '../rules/wounds.ts';
import { drawCreature, type Stance } from './creatures.ts';
import { INK, type Pens } from './layers.ts';

const FLASH_TICKS = 4;
const FALL_HEIGHT = 130;
const LOB_HEIGHT = 22;
const CHARGE_SHOWN = 110;

export function drawEnemies(pens: Pens, world: BitWorld, lagTicks: number, flashes: boolean): void {
  const { enemies, boss } = world;
  const clock = world.clock - lagTicks;
  const { kind, doing, until, struckAt, venomUntil, chillUntil, serial, radius, x, y, lastX, lastY } =
    enemies.columns;
  for (let row = 0; row < enemies.count; row++) {
    const { attack, speed } = KINDS[kind[row]];
    const at = enemies.positionAgo(row, lagTicks);
    const facing = enemies.facingOf(row);
    const isMoving = x[row] !== lastX[row] || y[row] !== lastY[row];
    let height = 0;
    let tint: Stance['tint'] =
      clock < chillUntil[row] ? [INK.shot, 0.45] : clock < venomUntil[row] ? [INK.acid, 0.35] : undefined;

    if (doing[row] === DOING.falling) {
      const fallTicks = isBoss(kind[row])
        ? ticksIn(scriptOf(world).introSeconds) * BOSS_FALL_SHARE
        : FALL_TICKS;
      const left = Math.min(1, (until[row] - clock) / fallTicks);
      height = FALL_HEIGHT * (isBoss(kind[row]) ? left : left * (2 - left));
      tint = [INK.black, left];
      pens.glints.dot(at, radius[row] + 2 + 5 * left, INK.warning, 'ring', 0.6 * (1 - left));
      pens.bodies.stroke({ x: at.x, y: at.y - height }, { x: at.x, y: 0 }, 0.5, 0.5, INK.web, 'flat', 0.3);
    } else if (doing[row] === DOING.windingUp && attack) {
      const wound = 1 - Math.max(0, until[row] - clock) / ticksIn(attack.windUpSeconds || 1);
      const paint = attack.verb === 'lunge' ? INK.warning : attack.verb === 'spin' ? INK.web : INK.acid;
      tint = [paint, 0.3 + 0.5 * wound];
      pens.glints.dot(at, radius[row] * 3.5, paint, 'glow', 0.6 * wound);
      if (attack.verb === 'lunge') drawLine(pens, world, at, facing, attack.speed * attack.seconds, wound);
    }
    if (boss && isBoss(kind[row])) tint = drawBossSigns(pens, world, boss, row, at, clock) ?? tint;
    if (flashes && struckAt[row] > 0 && clock - struckAt[row] < FLASH_TICKS)
      tint = [INK.white, isBoss(kind[row]) ? 0.4 : 0.9];
    drawCreature(pens, kind[row], {
      at,
      facing,
      height,
      tint,
      gait: serial[row] + clock * (isMoving ? 0.1 + speed / 160 : 0.05),
    });
  }
}

/** A dotted line that fills as the attack nears. It stops at the first wall. */
function drawLine(
  { glints }: Pens,
  { walls }: BitWorld,
  from: Point,
  direction: Direction,
  length: number,
  share: number,
): void {
  const free = length * (castRay(walls, from, direction.x * length, direction.y * length)?.share ?? 1);
  for (let distance = 8; distance < free; distance += 4) {
    glints.dot(
      along(from, direction, distance),
      0.8,
      INK.warning,
      'flat',
      distance < free * share ? 0.95 : 0.35,
    );
  }
}

/** Returns the boss's tint, if it is showing a move. */
function drawBossSigns(
  pens: Pens,
  world: BitWorld,
  boss: Boss,
  row: number,
  at: Point,
  clock: number,
): Stance['tint'] {
  const { glints } = pens;
  const radius = world.enemies.columns.radius[row];
  if (bossGuard(world, row) > 0) {
    glints.dot(at, radius + 9, INK.lamp, 'ring');
    glints.dot(at, radius + 9, INK.lamp, 'flat', 0.14);
    for (const direction of ringOf(directionAt(clock * 0.02), 8))
      glints.dot(along(at, direction, radius + 8.5), 1.8, INK.lamp);
  }
  const move = moveOf(world);
  if (!move) return undefined;
  const share = (clock - boss.shownAt) / (boss.startsAt - boss.shownAt);
  if (move.tell === 'draw') {
    for (const ring of [0, 1, 2])
      glints.dot(at, radius + 70 * (1 - ((clock / 40 + ring / 3) % 1)), INK.shot, 'ring', 0.45);
  }
  if (share >= 1) return undefined;
  if (move.tell === 'line') {
    const side = { x: -boss.aim.y, y: boss.aim.x };
    for (const offset of [-radius, 0, radius])
      drawLine(pens, world, along(at, side, offset * 0.8), boss.aim, CHARGE_SHOWN, share);
  } else if (move.tell === 'wedge') {
    for (const direction of fanOf(boss.aim, 5, 0.24)) drawLine(pens, world, at, direction, 60, share);
  } else if (move.tell === 'swell') {
    glints.dot(at, radius + 26, INK.spit, 'ring', 0.5);
    glints.dot(at, radius + 26 * share, INK.spit, 'ring');
  } else if (move.tell === 'eggs') {
    for (const direction of ringOf(boss.aim, 5))
      glints.dot(along(at, direction, radius + 4), 1 + 2.5 * share, INK.bit, 'solid');
  }
  glints.dot(at, radius * 2.6, INK.warning, 'glow', 0.35 * share);
  return [INK.warning, 0.45 * share];
}

export function drawShots({ ground, glints }: Pens, { shots, spit }: BitWorld, lagTicks: number): void {
  for (let row = 0; row < shots.count; row++) {
    const at = shots.positionAgo(row, lagTicks);
    const radius = shots.columns.radius[row];
    glints.dot(at, 4 * radius, INK.shot, 'glow', 0.35);
    glints.stroke(at, along(at, shots.directionOf(row), -3 * radius), radius * 0.8, 0.5, INK.shot);
  }
  const { lobTicks, ticksLeft, speed, acid } = spit.columns;
  for (let row = 0; row < spit.count; row++) {
    const below = spit.positionAgo(row, lagTicks);
    const paint = acid[row] > 0 ? INK.acid : INK.spit;
    const left = lobTicks[row] > 0 ? Math.min(1, (ticksLeft[row] + lagTicks) / lobTicks[row]) : 0;
    const at = { x: below.x, y: below.y - 4 * LOB_HEIGHT * left * (1 - left) };
    if (lobTicks[row] > 0) {
      ground.dot(below, 2, INK.black, 'flat', 0.5);
      glints.dot(
        along(spit.positionOf(row), spit.directionOf(row), ticksLeft[row] * speed[row]),
        acid[row],
        paint,
        'ring',
        0.8 - 0.5 * left,
      );
    }
    glints.dot(at, 8, paint, 'glow', 0.4);
    glints.dot(at, 3.2, INK.black);
    glints.dot(at, 2.4, paint);
    glints.dot(at, 1, INK.white);
  }
}
