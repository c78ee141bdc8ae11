/** Draws the enemies, their telegraphs, and all shots. */

import { castRay } from '../../../dungeon/walls.ts';
import { along, directionAt, fanOf, ringOf } from '../../../engine/math/angles.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { isBoss, KINDS } from '../rules/bestiary.ts';
import { moveOf, scriptOf } from '../rules/boss.ts';
import { bossShieldOf } from '../rules/damage.ts';
import { FALL_TICKS } from '../rules/enemies.ts';
import { BOSS_FALL_SHARE } from '../rules/sectors.ts';
import { type BitWorld, type Boss, ENEMY_STATES } from '../rules/world.ts';
import { drawCreature, type Pose } from './creatures.ts';
import { COLOURS, type Pens } from './layers.ts';

const FLASH_TICKS = 4;
const FALL_HEIGHT = 130;
const LOB_HEIGHT = 22;
const WIND_UP_COLOURS = { lunge: COLOURS.warning, spin: COLOURS.web, shoot: COLOURS.acid, lob: COLOURS.acid };
const CHARGE_TELEGRAPH_LENGTH = 110;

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
    let tint: Pose['tint'];
    if (clock < chillUntil[row]) tint = [COLOURS.shot, 0.45];
    else if (clock < venomUntil[row]) tint = [COLOURS.acid, 0.35];

    if (doing[row] === ENEMY_STATES.falling) {
      const fallTicks = isBoss(kind[row])
        ? ticksIn(scriptOf(world).introSeconds) * BOSS_FALL_SHARE
        : FALL_TICKS;
      const shareLeft = Math.min(1, (until[row] - clock) / fallTicks);
      height = FALL_HEIGHT * (isBoss(kind[row]) ? shareLeft : shareLeft * (2 - shareLeft));
      tint = [COLOURS.black, shareLeft];
      pens.overlay.dot(at, radius[row] + 2 + 5 * shareLeft, COLOURS.warning, 'ring', 0.6 * (1 - shareLeft));
      pens.bodies.stroke(
        { x: at.x, y: at.y - height },
        { x: at.x, y: 0 },
        0.5,
        0.5,
        COLOURS.web,
        'flat',
        0.3,
      );
    } else if (doing[row] === ENEMY_STATES.windingUp && attack) {
      const progress = 1 - Math.max(0, until[row] - clock) / ticksIn(attack.windUpSeconds || 1);
      const colour = WIND_UP_COLOURS[attack.type];
      tint = [colour, 0.3 + 0.5 * progress];
      pens.overlay.dot(at, radius[row] * 3.5, colour, 'glow', 0.6 * progress);
      if (attack.type === 'lunge')
        drawTelegraphLine(pens, world, at, facing, attack.speed * attack.seconds, progress);
    }
    if (boss && isBoss(kind[row])) tint = drawBossIndicators(pens, world, boss, row, at, clock) ?? tint;
    if (flashes && struckAt[row] > 0 && clock - struckAt[row] < FLASH_TICKS)
      tint = [COLOURS.white, isBoss(kind[row]) ? 0.4 : 0.9];
    drawCreature(pens, kind[row], {
      at,
      facing,
      height,
      tint,
      walkPhase: serial[row] + clock * (isMoving ? 0.1 + speed / 160 : 0.05),
    });
  }
}

/** Draws a dotted line that fills as the attack nears. The line stops at the first wall. */
function drawTelegraphLine(
  { overlay }: Pens,
  { walls }: BitWorld,
  from: Point,
  direction: Direction,
  length: number,
  progress: number,
): void {
  const clearLength = length * (castRay(walls, from, direction.x * length, direction.y * length)?.share ?? 1);
  for (let distance = 8; distance < clearLength; distance += 4) {
    overlay.dot(
      along(from, direction, distance),
      0.8,
      COLOURS.warning,
      'flat',
      distance < clearLength * progress ? 0.95 : 0.35,
    );
  }
}

/** Returns the boss's tint during a telegraph. */
function drawBossIndicators(
  pens: Pens,
  world: BitWorld,
  boss: Boss,
  row: number,
  at: Point,
  clock: number,
): Pose['tint'] {
  const { overlay } = pens;
  const radius = world.enemies.columns.radius[row];
  if (bossShieldOf(world, row) > 0) {
    overlay.dot(at, radius + 9, COLOURS.gold, 'ring');
    overlay.dot(at, radius + 9, COLOURS.gold, 'flat', 0.14);
    for (const direction of ringOf(directionAt(clock * 0.02), 8))
      overlay.dot(along(at, direction, radius + 8.5), 1.8, COLOURS.gold);
  }
  const move = moveOf(world);
  if (!move) return undefined;
  const progress = (clock - boss.shownAt) / (boss.startsAt - boss.shownAt);
  if (move.telegraph === 'shrinkingRings') {
    for (const ring of [0, 1, 2])
      overlay.dot(at, radius + 70 * (1 - ((clock / 40 + ring / 3) % 1)), COLOURS.shot, 'ring', 0.45);
  }
  if (progress >= 1) return undefined;
  if (move.telegraph === 'line') {
    const side = { x: -boss.aim.y, y: boss.aim.x };
    for (const offset of [-radius, 0, radius])
      drawTelegraphLine(
        pens,
        world,
        along(at, side, offset * 0.8),
        boss.aim,
        CHARGE_TELEGRAPH_LENGTH,
        progress,
      );
  } else if (move.telegraph === 'wedge') {
    for (const direction of fanOf(boss.aim, 5, 0.24))
      drawTelegraphLine(pens, world, at, direction, 60, progress);
  } else if (move.telegraph === 'growingRing') {
    overlay.dot(at, radius + 26, COLOURS.enemyShot, 'ring', 0.5);
    overlay.dot(at, radius + 26 * progress, COLOURS.enemyShot, 'ring');
  } else if (move.telegraph === 'eggs') {
    for (const direction of ringOf(boss.aim, 5))
      overlay.dot(along(at, direction, radius + 4), 1 + 2.5 * progress, COLOURS.bit, 'solid');
  }
  overlay.dot(at, radius * 2.6, COLOURS.warning, 'glow', 0.35 * progress);
  return [COLOURS.warning, 0.45 * progress];
}

export function drawShots({ ground, overlay }: Pens, { shots, spit }: BitWorld, lagTicks: number): void {
  for (let row = 0; row < shots.count; row++) {
    const at = shots.positionAgo(row, lagTicks);
    const radius = shots.columns.radius[row];
    overlay.dot(at, 4 * radius, COLOURS.shot, 'glow', 0.35);
    overlay.stroke(at, along(at, shots.directionOf(row), -3 * radius), radius * 0.8, 0.5, COLOURS.shot);
  }
  const { lobTicks, ticksLeft, speed, acid } = spit.columns;
  for (let row = 0; row < spit.count; row++) {
    const groundPosition = spit.positionAgo(row, lagTicks);
    const colour = acid[row] > 0 ? COLOURS.acid : COLOURS.enemyShot;
    const shareLeft = lobTicks[row] > 0 ? Math.min(1, (ticksLeft[row] + lagTicks) / lobTicks[row]) : 0;
    const at = { x: groundPosition.x, y: groundPosition.y - 4 * LOB_HEIGHT * shareLeft * (1 - shareLeft) };
    if (lobTicks[row] > 0) {
      ground.dot(groundPosition, 2, COLOURS.black, 'flat', 0.5);
      overlay.dot(
        along(spit.positionOf(row), spit.directionOf(row), ticksLeft[row] * speed[row]),
        acid[row],
        colour,
        'ring',
        0.8 - 0.5 * shareLeft,
      );
    }
    overlay.dot(at, 8, colour, 'glow', 0.4);
    overlay.dot(at, 3.2, COLOURS.black);
    overlay.dot(at, 2.4, colour);
    overlay.dot(at, 1, COLOURS.white);
  }
}
