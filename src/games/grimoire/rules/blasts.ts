/** Damage to an area: instant, delayed, or repeating from a pool. */

import type { Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { type DamageInfo, drainEnemy, hitEnemiesInRadius } from './damage.ts';
import { ELEMENT_IDS } from './tags.ts';
import type { GrimoireWorld } from './world.ts';

const MAX_BLASTS = 80;
export const PULSE_TICKS = ticksIn(0.5);

interface Blast extends DamageInfo {
  readonly radius: number;
  readonly delayTicks?: number;
  /** The serial of the enemy that the blast follows. */
  readonly host?: number;
  /** If this is set, the blast is a pool that deals its damage this many times. */
  readonly pulses?: number;
}

export function explode(
  world: GrimoireWorld,
  at: Point,
  radius: number,
  damageInfo: DamageInfo,
  excludedRow?: number,
): void {
  world.events.emit('blast', at.x, at.y, ELEMENT_IDS.indexOf(damageInfo.element));
  hitEnemiesInRadius(world, at, radius, damageInfo, excludedRow);
}

export function addBlast(
  { blasts, tick }: GrimoireWorld,
  at: Point,
  { radius, damage, element, delayTicks = PULSE_TICKS, host = 0, pulses }: Blast,
): void {
  if (blasts.length >= MAX_BLASTS) return;
  const row = blasts.add();
  const { columns } = blasts;
  columns.x[row] = at.x;
  columns.y[row] = at.y;
  columns.radius[row] = radius;
  columns.damage[row] = damage;
  columns.element[row] = ELEMENT_IDS.indexOf(element);
  columns.tick[row] = tick + delayTicks;
  columns.host[row] = host;
  columns.pulses[row] = pulses ?? 1;
  columns.isPool[row] = Number(pulses !== undefined);
}

export function updateBlasts(world: GrimoireWorld): void {
  const { blasts, enemies } = world;
  const { x, y, radius, damage, element, tick, host, pulses, isPool } = blasts.columns;
  for (let row = 0; row < blasts.length; row++) {
    const hostRow = host[row] === 0 ? -1 : enemies.columns.serial.indexOf(host[row]);
    if (hostRow >= 0) {
      x[row] = enemies.columns.x[hostRow];
      y[row] = enemies.columns.y[hostRow];
    }
    if (world.tick < tick[row]) continue;
    const at = { x: x[row], y: y[row] };
    const damageInfo = { damage: damage[row], element: ELEMENT_IDS[element[row]] };
    if (isPool[row]) {
      for (const enemy of enemies.overlapping(at, radius[row])) drainEnemy(world, enemy, damageInfo);
    } else {
      explode(world, at, radius[row], damageInfo);
    }
    tick[row] += PULSE_TICKS;
    pulses[row]--;
  }
  blasts.removeWhere((row) => pulses[row] === 0);
}
