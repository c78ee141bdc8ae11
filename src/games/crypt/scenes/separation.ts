/** How a scene's enemies keep apart: not at all as in the standard game, by crowding, or as solid bodies. */

import type { Circle } from '../../../engine/sim/spatial-hash.ts';
import { pushApart } from '../../../swarm/fluid/crowding.ts';
import { move, type Separation } from '../../../swarm/index.ts';
import { PLAYER } from '../rules/data.ts';
import { chasePlayer } from '../rules/step.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { Scene } from './knobs.ts';

/** Solid enemies need no crowding, so `solid` overrides `crowding`. */
export function separationOf({ solid, crowding }: Scene): Separation {
  if (solid) return 'solid';
  return crowding ? 'fluid' : 'none';
}

/** Moves a scene's enemies at the start of a tick. */
export function chaseInScene(world: CryptWorld & { readonly scene: Scene }): void {
  if (world.scene.solid) move(world.enemies, targetsIn(world), 'solid', world.tick);
  else chasePlayer(world);
}

/**
 * Horde's released rules have crowding at the end of a tick, so a scene does not leave crowding to `move`.
 */
export function crowdEnemies(world: CryptWorld): void {
  pushApart(world.enemies, targetsIn(world));
}

function targetsIn({ player: { x, y } }: CryptWorld): Circle[] {
  return [{ x, y, radius: PLAYER.radius }];
}
