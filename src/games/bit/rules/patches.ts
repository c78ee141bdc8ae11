/** Temporary areas on the floor: webs, acid, fire and silk. */

import { lengthOf, type Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { type BitWorld, PATCH_KINDS } from './world.ts';

type PatchName = keyof typeof PATCH_KINDS;

const LIFETIME_SECONDS: Readonly<Record<PatchName, number>> = { web: 8, acid: 2, fire: 2.5, silk: 4 };
/** Multiplies the speed of anything slowed by a web, silk or a chill. */
export const SLOW_FACTOR = 0.5;

/** If `owner` is an enemy's serial, the patch is removed when that enemy dies. */
export function addPatch(
  { patches, clock }: BitWorld,
  name: PatchName,
  { x, y }: Point,
  radius: number,
  owner = 0,
): void {
  const row = patches.add();
  const { columns } = patches;
  columns.x[row] = x;
  columns.y[row] = y;
  columns.radius[row] = radius;
  columns.kind[row] = PATCH_KINDS[name];
  columns.bornAt[row] = clock;
  columns.until[row] = clock + ticksIn(LIFETIME_SECONDS[name]);
  columns.owner[row] = owner;
}

export function isOnPatch({ patches }: BitWorld, name: PatchName, at: Point): boolean {
  const { x, y, radius, kind } = patches.columns;
  for (let row = 0; row < patches.length; row++) {
    if (kind[row] === PATCH_KINDS[name] && lengthOf(x[row] - at.x, y[row] - at.y) < radius[row]) return true;
  }
  return false;
}

export function expirePatches({ patches, clock }: BitWorld): void {
  patches.removeWhere((row) => patches.columns.until[row] <= clock);
}
