/** Enemies push each other apart in Horde, and in any scene that has the `crowding` knob on. */

import { type Clearing, pushApart } from '../../../swarm/crowding.ts';
import type { CryptWorld } from '../rules/world.ts';

const PLAYER_CLEARING: Clearing = {
  // A wider clearing would slow the crowd until shots held it off, and standing still would beat moving.
  radius: 36,
  // A crawler touches the player from 24 units away, so the clearing is not a shield.
  standstillDistance: 21,
};

export function crowdEnemies({ enemies, player }: CryptWorld): void {
  pushApart(enemies, player.x, player.y, PLAYER_CLEARING);
}
