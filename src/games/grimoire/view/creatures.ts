/** Draws the enemies, with their modifiers, statuses and attack telegraphs, and the Seeker. */

import { castRay } from '../../../dungeon/walls.ts';
import { along, directionAt, fanOf, ringOf } from '../../../engine/math/angles.ts';
import { clamp } from '../../../engine/math/clamp.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { ARCHETYPE_IDS, ARCHETYPES_BY_KIND, type Modifier } from '../rules/archetypes.ts';
import { hasModifier, hasStatus } from '../rules/damage.ts';
import { tiles } from '../rules/data.ts';
import { ELEMENT_IDS } from '../rules/tags.ts';
import type { GrimoireWorld, Status } from '../rules/world.ts';
import { drawFigure, type Pose } from './figures.ts';
import type { DrawContext } from './layers.ts';
import { ELEMENT_COLOURS, ELEMENT_PALETTE, PALETTE } from './palette.ts';

const FLASH_TICKS = 5;
/** The first status that applies tints the figure. */
const STATUS_TINTS: readonly (readonly [Status, number])[] = [
  ['freeze', 0xb8f0ff],
  ['burn', ELEMENT_COLOURS.fire],
  ['poison', ELEMENT_COLOURS.venom],
  ['bleed', 0xc01030],
  ['slow', 0x6090ff],
  ['weak', 0xb678ff],
  ['blind', 0x202020],
];
const MODIFIER_TINTS: readonly (readonly [Modifier, number])[] = [
  ['berserk', 0xff2020],
  ['volatile', 0xffa020],
  ['vampiric', 0x800040],
  ['regenerating', 0x40e070],
  ['swift', 0x80f0ff],
  ['splitting', 0xf0e0a0],
];

export function drawEnemies(context: DrawContext, world: GrimoireWorld, flashes: boolean): void {
  const { frame, ground, timeTicks } = context;
  const { camera, lagTicks } = frame;
  const { enemies, tick } = world;
  const { kind, radius, x, y, lastX, serial, isAwake, struckTick } = enemies.columns;
  const rows = enemies.rows.filter((row) => camera.sees(x[row] - camera.x, y[row] - camera.y, tiles(3)));
  for (const row of rows.sort((a, b) => y[a] - y[b])) {
    const at = enemies.positionAgo(row, lagTicks);
    const status = STATUS_TINTS.find(([name]) => hasStatus(world, row, name));
    const modifier = MODIFIER_TINTS.find(([name]) => hasModifier(world, row, name));
    const windUpShare = drawTelegraph(context, world, row, at);
    let tint: Pose['tint'] = status ? [status[1], 0.5] : modifier && [modifier[1], 0.28];
    if (windUpShare > 0) tint = [0xff4040, 0.6 * windUpShare];
    if (flashes && struckTick[row] > 0 && tick - struckTick[row] < FLASH_TICKS) tint = [0xffffff, 0.85];
    const bob = hasStatus(world, row, 'freeze')
      ? 0
      : Math.sin(timeTicks * (isAwake[row] ? 0.25 : 0.05) + serial[row]);
    ground.stroke(
      { x: at.x - radius[row] / 2, y: at.y + radius[row] },
      { x: at.x + radius[row] / 2, y: at.y + radius[row] },
      3,
      3,
      PALETTE.black,
      'flat',
      0.35,
    );
    drawFigure(
      frame,
      ARCHETYPE_IDS[kind[row]],
      { x: at.x, y: at.y + radius[row] + 2 },
      {
        scale: 0.55 + radius[row] * 0.11 + (ARCHETYPES_BY_KIND[kind[row]].threat >= 3 ? 0.3 : 0),
        lean: 0.12 * clamp(x[row] - lastX[row], -1.5, 1.5),
        stretch: 1 + 0.06 * bob - 0.18 * windUpShare,
        tint,
      },
    );
    drawIndicators(context, world, row, at);
  }
}

/** Returns how far through its wind-up the enemy is, or 0. */
function drawTelegraph(
  { ground }: DrawContext,
  { enemies, walls, tick }: GrimoireWorld,
  row: number,
  at: Point,
): number {
  const { attack } = ARCHETYPES_BY_KIND[enemies.columns.kind[row]];
  const strikeTick = enemies.columns.strikeTick[row];
  if (!attack || strikeTick === 0) return 0;
  const share = 1 - (strikeTick - tick) / ticksIn(attack.windUpSeconds);
  if (attack.type === 'slam' || attack.type === 'explode') {
    ground.dot(at, tiles(attack.radiusTiles), PALETTE.danger, 'ring', 0.9);
    ground.dot(at, tiles(attack.radiusTiles) * share, PALETTE.danger, 'flat', 0.22);
  } else if (attack.type === 'charge' || attack.type === 'snipe') {
    const { x, y } = enemies.facingOf(row);
    const range = tiles(attack.maxRangeTiles);
    const length = range * (castRay(walls, at, x * range, y * range)?.share ?? 1);
    const width = attack.type === 'charge' ? 5 : 0.6;
    ground.stroke(
      at,
      along(at, { x, y }, length),
      width,
      width,
      PALETTE.danger,
      'flat',
      (attack.type === 'charge' ? 0.3 : 0.8) * share,
    );
  } else {
    ground.dot(at, 22 - 12 * share, attack.type === 'heal' ? PALETTE.heal : PALETTE.danger, 'ring', share);
  }
  return share;
}

function drawIndicators(
  { ground, overlay, timeTicks }: DrawContext,
  world: GrimoireWorld,
  row: number,
  at: Point,
): void {
  const { enemies, manifest } = world;
  const { kind, radius, hp, maxHp } = enemies.columns;
  const size = radius[row];
  if (hasModifier(world, row, 'elemental_immune'))
    ground.dot(at, size + 7, ELEMENT_PALETTE[ELEMENT_IDS.indexOf(manifest.immune_element)], 'ring', 0.9);
  if (hasModifier(world, row, 'armored'))
    for (const side of [-1, 1])
      overlay.dot({ x: at.x + side * (size + 1), y: at.y - 2 }, 3, PALETTE.paper, 'solid');
  if (ARCHETYPE_IDS[kind[row]] === 'shield_bearer') {
    const rim = fanOf(enemies.facingOf(row), 5, 0.55).map((direction) => along(at, direction, size + 6));
    for (const [index, point] of rim.slice(1).entries())
      overlay.stroke(rim[index], point, 1.2, 1.2, PALETTE.paper);
  }
  if (hasStatus(world, row, 'root') || hasStatus(world, row, 'tether'))
    ground.stroke(
      at,
      hasStatus(world, row, 'root') ? at : world.seeker,
      size * 0.2,
      0.5,
      PALETTE.paper,
      'flat',
      0.6,
    );
  if (hasStatus(world, row, 'stun') || hasStatus(world, row, 'flee') || hasStatus(world, row, 'root')) {
    for (const { x, y } of ringOf(directionAt(timeTicks * 0.15), 3))
      overlay.dot({ x: at.x + 6 * x, y: at.y - size - 7 + 2 * y }, 1.2, PALETTE.paper);
  }
  if (hp[row] === maxHp[row]) return;
  const left = { x: at.x - 6, y: at.y + size + 5 };
  overlay.stroke(left, { ...left, x: left.x + 12 }, 1.4, 1.4, PALETTE.black);
  overlay.stroke(left, { ...left, x: left.x + (12 * hp[row]) / maxHp[row] }, 0.7, 0.7, PALETTE.danger);
}

export function drawSeeker(
  { frame, ground, overlay, timeTicks }: DrawContext,
  world: GrimoireWorld,
  at: Point,
  aim: Direction,
  hurtFlash: number,
): void {
  const { seeker, slots, active, tick } = world;
  const colour = ELEMENT_PALETTE[ELEMENT_IDS.indexOf(slots[active]?.parts[0].element ?? 'arcane')];
  const isWalking = seeker.x !== seeker.lastX || seeker.y !== seeker.lastY;
  const feet = { x: at.x, y: at.y + 7 };
  ground.dot(at, 90, PALETTE.paper, 'glow', 0.13);
  ground.dot(
    { x: at.x, y: at.y + 2 },
    9,
    tick >= seeker.dashTick ? PALETTE.paper : PALETTE.black,
    'ring',
    0.7,
  );
  for (const trailPixels of seeker.dashTicksLeft > 0 ? [20, 10] : [])
    drawFigure(frame, 'seeker', along(feet, seeker.heading, -trailPixels), {
      scale: 1.2,
      opacity: 4 / trailPixels,
      tint: [0xffffff, 0.6],
    });
  drawFigure(frame, 'seeker', feet, {
    scale: 1.2,
    lean: 0.1 * clamp(seeker.x - seeker.lastX, -2, 2),
    stretch: 1 + 0.05 * Math.sin(timeTicks * (isWalking ? 0.35 : 0.07)),
    tint: [0xff3040, 0.8 * hurtFlash],
  });
  const focus = along(at, aim, 13);
  overlay.dot(focus, 9, colour, 'glow', 0.7);
  overlay.dot(focus, 1.8, PALETTE.white);
}
