/** How a scene's enemies keep apart: not at all as in the standard game, by crowding, or as solid bodies. */

import { type Clearing, pushApart } from '../../../swarm/crowding.ts';
import { move } from '../../../swarm/movement/move.ts';
import { PLAYER } from '../rules/data.ts';
import { chasePlayer } from '../rules/step.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { SceneKnobs } from './knobs.ts';

const PLAYER_CLEARING: Clearing = {
  // A wider clearing would slow the crowd until shots held it off, and standing still would beat moving.
  radius: 36,
  // A crawler touches the player from 24 units away, so the clearing is not a shield.
  standstillDistance: 21,
};

/** Solid enemies need no crowding, so `solid` overrides `crowding`. */
export function separationOf({ solid, crowding }: SceneKnobs): 'none' | 'fluid' | 'solid' {
  if (solid) return 'solid';
  return crowding ? 'fluid' : 'none';
}

/** The function that moves a scene's enemies at the start of a tick. */
export function chaseOf({ solid }: SceneKnobs): (world: CryptWorld) => void {
  return solid ? chaseAsSolids : chasePlayer;
}

/** Crowding comes at the end of a tick, after the spawns. */
export function crowdEnemies({ enemies, player }: CryptWorld): void {
  pushApart(enemies, player.x, player.y, PLAYER_CLEARING);
}

function chaseAsSolids({ enemies, player, tick }: CryptWorld): void {
  move(enemies, [{ x: player.x, y: player.y, radius: PLAYER.radius }], 'solid', tick);
}
