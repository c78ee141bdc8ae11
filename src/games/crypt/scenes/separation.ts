/** How a scene's enemies keep apart: not at all as in the standard game, by crowding, or as solid bodies. */

import type { Circle } from '../../../engine/sim/spatial-hash.ts';
import { pushApart } from '../../../swarm/fluid/crowding.ts';
import { move, type Separation } from '../../../swarm/index.ts';
import { PLAYER } from '../rules/data.ts';
import { chasePlayer } from '../rules/step.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { Scene } from './knobs.ts';

/** Released replays depend on these numbers. A wider clearing would slow the crowd until shots held it off. */
const CROWDING = { size: 1, speed: 1, clearingWidth: 23, standstillGap: 8 };

/** Solid enemies need no crowding, so `solid` overrides `crowding`. */
export function separationOf({ solid, crowding }: Scene): Separation {
  if (solid) return 'solid';
  return crowding ? 'fluid' : 'none';
}

/** Moves a scene's enemies at the start of a tick. */
export function chaseInScene(world: CryptWorld & { readonly scene: Scene }): void {
  // A saved world does not hold the swarm's own count of ticks.
  world.enemies.resumeAt(world.tick - 1);
  if (world.scene.solid) move(world.enemies, targetsIn(world));
  else chasePlayer(world);
}

/**
 * Horde's released rules have crowding at the end of a tick, so a scene does not leave crowding to `move`.
 */
export function crowdEnemies(world: CryptWorld): void {
  pushApart(world.enemies, targetsIn(world), CROWDING);
}

function targetsIn({ player: { x, y } }: CryptWorld): Circle[] {
  return [{ x, y, radius: PLAYER.radius }];
}
