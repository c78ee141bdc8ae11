/** Which enemies a sector holds, and when and where they spawn. */

import { fits, openSpots } from '../../../dungeon/walls.ts';
import { distanceBetween } from '../../../engine/math/angles.ts';
import { createRandom, drawWeighted, nextBelow, nextItem, shuffled } from '../../../engine/math/random.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { KINDS } from './bestiary.ts';
import { addEnemy } from './enemies.ts';
import type { BitWorld } from './world.ts';

/** The minimum distance in pixels from bit to a new enemy. */
const MIN_SPAWN_DISTANCE = 64;
const SPAWN_GAP_TICKS = ticksIn(0.12);

/** The wave's budget and the limit on living enemies both grow quadratically with the sector's number. */
const BUDGET = { base: 2.5, linear: 1.5, quadratic: 0.16 };
const MAX_ALIVE = { base: 4, linear: 1, quadratic: 0.07 };

export function budgetOf(sector: number): number {
  return BUDGET.base + BUDGET.linear * sector + BUDGET.quadratic * sector * sector;
}

function maxAliveIn(sector: number): number {
  return MAX_ALIVE.base + MAX_ALIVE.linear * sector + MAX_ALIVE.quadratic * sector * sector;
}

/** A kind that is new in this sector is always included, and cheaper kinds are drawn more often. */
export function drawWave(seed: string, sector: number): number[][] {
  const random = createRandom(seed, `wave ${sector}`);
  const available = [...KINDS.keys()].filter(
    (kind) => sector >= KINDS[kind].sectors[0] && sector <= KINDS[kind].sectors[1],
  );
  const newKinds = available.filter((kind) => KINDS[kind].sectors[0] === sector);
  const groups: number[][] = [];
  let budget = budgetOf(sector);
  const weightOf = (kind: number) => {
    const { cost, packSize } = KINDS[kind];
    const maxCost = cost * (packSize?.[1] ?? 1);
    return maxCost <= budget ? 1 / cost : 0;
  };
  while (true) {
    const kind: number | undefined = newKinds.pop() ?? drawWeighted(random, available, 1, weightOf)[0];
    if (kind === undefined) return shuffled(random, groups);
    const [min, max] = KINDS[kind].packSize ?? [1, 1];
    const count = min + nextBelow(random, max - min + 1);
    groups.push(Array(count).fill(kind));
    budget -= count * KINDS[kind].cost;
  }
}

export function spawnIfDue(world: BitWorld): void {
  const { enemies, walls, bit, clock, random, wave } = world;
  if (wave.length === 0 || clock < world.nextDropAt || enemies.count >= maxAliveIn(world.sector)) return;
  const [group] = wave.splice(0, 1);
  const spots = openSpots(walls);
  const at = nextItem(
    random,
    spots.filter(
      (spot) => distanceBetween(spot, bit) >= MIN_SPAWN_DISTANCE && fits(walls, spot, KINDS[group[0]].radius),
    ),
  );
  const pack = group.length > 1 ? enemies.births + 1 : 0;
  for (const kind of group) {
    const row = addEnemy(world, kind, at);
    enemies.columns.pack[row] = pack;
  }
  world.nextDropAt = clock + SPAWN_GAP_TICKS;
}
