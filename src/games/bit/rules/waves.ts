/** Which enemies a sector holds, and when and where they fall in. */

import { fits, openSpots } from '../../../dungeon/walls.ts';
import { distanceBetween } from '../../../engine/math/angles.ts';
import { createRandom, drawWeighted, nextBelow, nextItem, shuffled } from '../../../engine/math/random.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { KINDS } from './bestiary.ts';
import { addEnemy } from './enemies.ts';
import type { BitWorld } from './world.ts';

/** No enemy falls nearer to bit than this. */
const CLEARING = 64;
const DROP_GAP_TICKS = ticksIn(0.12);

export function budgetOf(sector: number): number {
  return 2.5 + 1.5 * sector + 0.16 * sector * sector;
}

/** More wait in the dark while this many are alive. */
function crowdLimitOf(sector: number): number {
  return 4 + sector + 0.07 * sector * sector;
}

/** A kind that is new in this sector is sure to come. The cheaper a kind, the more often it is drawn. */
export function drawWave(seed: string, sector: number): number[][] {
  const random = createRandom(seed, `wave ${sector}`);
  const known = [...KINDS.keys()].filter(
    (kind) => sector >= KINDS[kind].sectors[0] && sector <= KINDS[kind].sectors[1],
  );
  const newcomers = known.filter((kind) => KINDS[kind].sectors[0] === sector);
  const groups: number[][] = [];
  for (let budget = budgetOf(sector); ; ) {
    const oddsOf = (kind: number) =>
      KINDS[kind].cost * (KINDS[kind].pack?.[1] ?? 1) <= budget ? 1 / KINDS[kind].cost : 0;
    const kind: number | undefined = newcomers.pop() ?? drawWeighted(random, known, 1, oddsOf)[0];
    if (kind === undefined) return shuffled(random, groups);
    const [least, most] = KINDS[kind].pack ?? [1, 1];
    const count = least + nextBelow(random, most - least + 1);
    groups.push(Array(count).fill(kind));
    budget -= count * KINDS[kind].cost;
  }
}

export function dropIfDue(world: BitWorld): void {
  const { enemies, walls, bit, clock, random, wave } = world;
  if (wave.length === 0 || clock < world.nextDropAt || enemies.count >= crowdLimitOf(world.sector)) return;
  const [group] = wave.splice(0, 1);
  const spots = openSpots(walls);
  const at = nextItem(
    random,
    spots.filter(
      (spot) => distanceBetween(spot, bit) >= CLEARING && fits(walls, spot, KINDS[group[0]].radius),
    ),
  );
  const pack = group.length > 1 ? enemies.births + 1 : 0;
  for (const kind of group) {
    const row = addEnemy(world, kind, at);
    enemies.columns.pack[row] = pack;
  }
  world.nextDropAt = clock + DROP_GAP_TICKS;
}
