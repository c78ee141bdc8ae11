/** One step of Crypt Shuffle. The order of the calls is part of the rules. */

import type { Rules } from '../../../engine/sim/rules.ts';
import { takeContactDamage } from './contact.ts';
import { collectEssences } from './essences.ts';
import { levelUpIfDue, pickCard } from './levels.ts';
import { movePlayer } from './movement.ts';
import { fireDueShots, flyShots } from './shots.ts';
import { spawnDueEnemies } from './spawning.ts';
import { viewExtent } from './view-extent.ts';
import { type CryptAction, type CryptCommand, type CryptWorld, create, type Setup } from './world.ts';

export function isWaiting(world: CryptWorld): boolean {
  return world.phase !== 'playing';
}

export function step(world: CryptWorld, command: CryptCommand): void {
  const wasWaiting = isWaiting(world);
  world.events.clear();
  for (const action of command.actions) applyAction(world, action);
  if (wasWaiting) return;

  world.tick++;
  movePlayer(world, command);
  world.enemies.chase(world.player.x, world.player.y);
  fireDueShots(world);
  flyShots(world);
  takeContactDamage(world);
  collectEssences(world);
  // After the chase, so that an enemy is first seen exactly where it spawned: out of view.
  spawnDueEnemies(world);

  if (world.player.hp === 0) world.phase = 'gameOver';
  else levelUpIfDue(world);
}

function applyAction(world: CryptWorld, action: CryptAction): void {
  if (action.type === 'pick') pickCard(world, action.card);
  else world.view = viewExtent(action.width, action.height);
}

export const CRYPT_RULES: Rules<CryptWorld, Setup, CryptAction> = { create, step, isWaiting };
