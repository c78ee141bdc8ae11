/** Draws the enemies, with their modifiers, statuses and attack telegraphs. */

import { castRay } from '../../../dungeon/walls.ts';
import { along, directionAt, fanOf, ringOf } from '../../../engine/math/angles.ts';
import { clamp, fadeAt } from '../../../engine/math/clamp.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { type Colour, colour, mixed } from '../../../engine/render/colour.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { ARCHETYPE_IDS, ARCHETYPES_BY_KIND, type Modifier } from '../rules/archetypes.ts';
import { hasModifier, hasStatus } from '../rules/damage.ts';
import { tiles } from '../rules/data.ts';
import { ELEMENT_IDS } from '../rules/tags.ts';
import type { GrimoireWorld, Status } from '../rules/world.ts';
import { drawBodyShadow } from './body-shadow.ts';
import type { Pose } from './figure-sheet.ts';
import type { DrawContext } from './layers.ts';
import { ELEMENT_COLOURS, ELEMENT_PALETTE, PALETTE } from './palette.ts';

/** After a hit, an enemy is white for FLASH_TICKS and squashed for SQUASH_TICKS. */
const FLASH_TICKS = 4;
const SQUASH_TICKS = 9;
/** The first status in this list that an enemy has sets its tint. */
const STATUS_TINTS: readonly (readonly [Status, Colour])[] = [
  ['freeze', colour(0xb8f0ff)],
  ['burn', colour(ELEMENT_COLOURS.fire)],
  ['poison', colour(ELEMENT_COLOURS.venom)],
  ['bleed', colour(0xc01030)],
  ['slow', colour(0x6090ff)],
  ['weak', colour(0xb678ff)],
  ['blind', colour(0x606060)],
];
const MODIFIER_TINTS: readonly (readonly [Modifier, Colour])[] = [
  ['berserk', colour(0xff1010)],
  ['volatile', colour(0xff8000)],
  ['vampiric', colour(0xc00070)],
  ['regenerating', colour(0x10c050)],
  ['swift', colour(0x20b0ff)],
  ['splitting', colour(0xc0b060)],
];
/**
 * Each pair is a tint's strength and its brightness on black. The tints mainly colour the outline, so that an
 * enemy still looks black inside a pale edge.
 */
const TINTING = { status: [0.85, 0.1], modifier: [0.6, 0.08], windUp: [0.9, 0.24] } as const;
const paled = (tint: Colour) => mixed(tint, PALETTE.white, 0.3);

export function drawEnemies(context: DrawContext, world: GrimoireWorld, flashes: boolean): void {
  const { frame, light, figure, timeTicks } = context;
  const { camera, lagTicks } = frame;
  const { enemies, tick } = world;
  const { kind, radius, x, y, lastX, serial, isAwake, struckTick } = enemies.columns;
  const rows = enemies.rows.filter((row) => camera.sees(x[row] - camera.x, y[row] - camera.y, tiles(3)));
  for (const row of rows.sort((a, b) => y[a] - y[b])) {
    const at = enemies.positionAgo(row, lagTicks);
    const windUpShare = drawTelegraph(context, world, row, at);
    const squash = struckTick[row] > 0 ? fadeAt(tick - lagTicks, struckTick[row], SQUASH_TICKS) : 0;
    const isFlashing = flashes && squash > 1 - FLASH_TICKS / SQUASH_TICKS;
    const bob = hasStatus(world, row, 'freeze')
      ? 0
      : Math.sin(timeTicks * (isAwake[row] ? 0.25 : 0.05) + serial[row]);
    if (hasStatus(world, row, 'burn')) light.add(at, tiles(2.4), colour(ELEMENT_COLOURS.fire), 0.4);
    drawBodyShadow(context, at, radius[row]);
    figure(ARCHETYPE_IDS[kind[row]], at, {
      angle: 0.12 * clamp(x[row] - lastX[row], -1.5, 1.5),
      stretch: 1 + 0.045 * bob - 0.14 * windUpShare - 0.2 * squash * squash,
      tint: isFlashing ? [PALETTE.white, 0.85] : tintOf(world, row, windUpShare),
    });
    drawIndicators(context, world, row, at);
  }
}

function tintOf(world: GrimoireWorld, row: number, windUpShare: number): Pose['tint'] {
  if (windUpShare > 0) return [paled(PALETTE.danger), TINTING.windUp[0] * windUpShare, TINTING.windUp[1]];
  const status = STATUS_TINTS.find(([name]) => hasStatus(world, row, name));
  if (status) return [paled(status[1]), ...TINTING.status];
  const modifier = MODIFIER_TINTS.find(([name]) => hasModifier(world, row, name));
  return modifier && [paled(modifier[1]), ...TINTING.modifier];
}

/** Returns the wind-up's progress from 0 to 1, or 0 if there is no wind-up. */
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
      overlay.dot({ x: at.x + side * (size + 1), y: at.y - 2 }, 2.6, PALETTE.steel, 'solid');
  if (ARCHETYPE_IDS[kind[row]] === 'shield_bearer') {
    const rim = fanOf(enemies.facingOf(row), 5, 0.55).map((direction) => along(at, direction, size + 6));
    for (const [width, paint] of [
      [1.6, PALETTE.black],
      [0.9, PALETTE.steel],
    ] as const)
      for (const [index, point] of rim.slice(1).entries())
        overlay.stroke(rim[index], point, width, width, paint);
  }
  if (hasStatus(world, row, 'root') || hasStatus(world, row, 'tether'))
    ground.stroke(
      at,
      hasStatus(world, row, 'root') ? at : world.seeker,
      size * 0.2,
      0.5,
      PALETTE.black,
      'flat',
      0.6,
    );
  if (hasStatus(world, row, 'stun') || hasStatus(world, row, 'flee') || hasStatus(world, row, 'root')) {
    for (const { x, y } of ringOf(directionAt(timeTicks * 0.15), 3))
      overlay.dot({ x: at.x + 6 * x, y: at.y - size - 9 + 2 * y }, 1.2, PALETTE.white);
  }
  if (hp[row] === maxHp[row]) return;
  const left = { x: at.x - 6, y: at.y + size + 5 };
  overlay.stroke(left, { ...left, x: left.x + 12 }, 1.4, 1.4, PALETTE.black);
  overlay.stroke(left, { ...left, x: left.x + (12 * hp[row]) / maxHp[row] }, 0.7, 0.7, PALETTE.danger);
}
