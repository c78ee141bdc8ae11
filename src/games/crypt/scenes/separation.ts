/** How a scene's enemies keep apart: not at all as in the standard game, by crowding, or as solid bodies. */

import type { Circle } from '../../../engine/sim/spatial-hash.ts';
import { pushApart } from '../../../swarm/fluid/crowding.ts';
import { move, type Separation } from '../../../swarm/movement/move.ts';
import { PLAYER } from '../rules/data.ts';
import { chasePlayer } from '../rules/step.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { Scene } from './knobs.ts';

/** Solid enemies need no crowding, so `solid` overrides `crowding`. */
export function separationOf({ solid, crowding }: Scene): Separation {
  if (solid) return 'solid';
  return crowding ? 'fluid' : 'none';
}

/** The function that moves a scene's enemies at the start of a tick. */
export function chaseOf({ solid }: Scene): (world: CryptWorld) => void {
  return solid ? chaseAsSolids : chasePlayer;
}

/**
 * Horde's released rules have crowding at the end of a tick, so a scene does not leave crowding to `move`.
 */
export function crowdEnemies(world: CryptWorld): void {
  pushApart(world.enemies, targetsIn(world));
}

function chaseAsSolids(world: CryptWorld): void {
  move(world.enemies, targetsIn(world), 'solid', world.tick);
}

function targetsIn({ player: { x, y } }: CryptWorld): Circle[] {
  return [{ x, y, radius: PLAYER.radius }];
}
