/** Damage to an area: at once, on a fuse, or again and again from a pool. */

import type { Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { type Blow, wear, woundArea } from './harm.ts';
import { ELEMENT_IDS } from './tags.ts';
import type { GrimoireWorld } from './world.ts';

const MAX_BLASTS = 80;
export const PULSE_TICKS = ticksIn(0.5);

interface Blast extends Blow {
  readonly radius: number;
  readonly ticks?: number;
  readonly host?: number;
  /** For a pool. */
  readonly pulses?: number;
}

export function burst(world: GrimoireWorld, at: Point, radius: number, blow: Blow, spared?: number): void {
  world.events.emit('blast', at.x, at.y, ELEMENT_IDS.indexOf(blow.element));
  woundArea(world, at, radius, blow, spared);
}

export function addBlast(
  { blasts, tick }: GrimoireWorld,
  at: Point,
  { radius, damage, element, ticks = PULSE_TICKS, host = 0, pulses }: Blast,
): void {
  if (blasts.length >= MAX_BLASTS) return;
  const row = blasts.add();
  const { columns } = blasts;
  columns.x[row] = at.x;
  columns.y[row] = at.y;
  columns.radius[row] = radius;
  columns.damage[row] = damage;
  columns.element[row] = ELEMENT_IDS.indexOf(element);
  columns.tick[row] = tick + ticks;
  columns.host[row] = host;
  columns.pulses[row] = pulses ?? 1;
  columns.isPool[row] = Number(pulses !== undefined);
}

export function tendBlasts(world: GrimoireWorld): void {
  const { blasts, enemies } = world;
  const { x, y, radius, damage, element, tick, host, pulses, isPool } = blasts.columns;
  for (let row = 0; row < blasts.length; row++) {
    const carrier = host[row] === 0 ? -1 : enemies.columns.serial.indexOf(host[row]);
    if (carrier >= 0) [x[row], y[row]] = [enemies.columns.x[carrier], enemies.columns.y[carrier]];
    if (world.tick < tick[row]) continue;
    const at = { x: x[row], y: y[row] };
    const blow = { damage: damage[row], element: ELEMENT_IDS[element[row]] };
    if (isPool[row]) for (const enemy of enemies.overlapping(at, radius[row])) wear(world, enemy, blow);
    else burst(world, at, radius[row], blow);
    tick[row] += PULSE_TICKS;
    pulses[row]--;
  }
  blasts.removeWhere((row) => pulses[row] === 0);
}
