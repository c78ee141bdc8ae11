/** A scene's attack, whose shots may be spread over a crowd and whose enemies may toughen with time. */

import { RowList } from '../../../engine/sim/row-list.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { type Aim, fireDueShots, flyShots } from '../rules/shots.ts';
import { toughnessAt } from './waves/toughness.ts';
import type { SceneWorld } from './world.ts';

/** A range of any length then costs no more than this search. */
const MAX_TARGETS = 256;
/** The orb keeps about this many shots in the air for each target. */
const SHOTS_PER_TARGET = 3;
/** Stepping by a large prime visits the targets in no visible order, whatever their number. */
const TARGET_STRIDE = 7919;
/** The multiples of the golden ratio's fraction are spread evenly between whole numbers. */
const DITHER_STEP = 0.618034;

const targets = new RowList();

export function attack(world: SceneWorld): void {
  fireDueShots(world, world.scene.spreadFire ? spreadAim(world) : undefined);
  flyShots(world, damageOfHit(world));
}

/**
 * A tick's first shot goes to the nearest enemy, and each further shot goes to a different enemy. The more
 * shots are in the air, the more enemies the orb spreads its fire over. With fewer targets, the shots would
 * chase enemies that earlier shots are about to kill, and would bore narrow holes into the crowd.
 */
function spreadAim({ enemies, player, shots, stats, tick }: SceneWorld): Aim {
  const shotsPerTick = Math.ceil(perTick(1 / stats.fireIntervalSeconds));
  const wanted = Math.min(MAX_TARGETS, shotsPerTick + Math.floor(shots.count / SHOTS_PER_TARGET));
  return (shot, nearest) => {
    if (shot === 0) return nearest;
    if (shot === 1) enemies.nearestK(player.x, player.y, wanted, stats.range, targets);
    // The nearest enemy is the first row, and is shot again only after all the others.
    const turn = shot % targets.count;
    return turn === 0 ? nearest : targets.rows[1 + ((tick * TARGET_STRIDE + turn) % (targets.count - 1))];
  };
}

/** Toughness divides the damage instead of multiplying the HP, so that no enemy's row has to change. */
export function meanDamageOfHit({ stats, scene, tick }: SceneWorld): number {
  return stats.damage / toughnessAt(scene.waves, tick);
}

/**
 * HP is a whole number, so some ticks round the damage up and the others round it down. Always rounding one
 * way would make a small gain in damage worth nothing against tough enemies.
 */
function damageOfHit(world: SceneWorld): number {
  return Math.floor(meanDamageOfHit(world) + ((world.tick * DITHER_STEP) % 1));
}
