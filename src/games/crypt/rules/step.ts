/** One step of Crypt Shuffle. The order of the calls is part of the rules. */

import type { Lap } from '../../../engine/sim/rules.ts';
import { takeContactDamage } from './contact.ts';
import { PLAYER } from './data.ts';
import { collectEssences } from './essences.ts';
import { levelUpIfDue, pickCard } from './levels.ts';
import { movePlayer } from './movement.ts';
import { fireDueShots, flyShots } from './shots.ts';
import { spawnDueEnemies } from './spawning.ts';
import { isScreenSide, viewExtent } from './view-extent.ts';
import type { CryptAction, CryptCommand, CryptWorld } from './world.ts';

export function isWaiting(world: CryptWorld): boolean {
  return world.phase !== 'playing';
}

/** A scene with solid enemies brings its own `moveEnemies`, and a scene with a wave table its own spawning. */
export function step<W extends CryptWorld>(
  world: W,
  command: CryptCommand,
  lap?: Lap,
  moveEnemies: (world: W) => void = chasePlayer,
  spawnEnemies: (world: W) => void = spawnDueEnemies,
): void {
  const wasWaiting = isWaiting(world);
  world.events.clear();
  for (const action of command.actions) applyAction(world, action);
  if (wasWaiting) return;

  world.tick++;
  movePlayer(world, command);
  moveEnemies(world);
  lap?.('chase');
  fireDueShots(world);
  flyShots(world);
  lap?.('shots');
  takeContactDamage(world);
  lap?.('contact');
  collectEssences(world);
  lap?.('essences');
  // Spawning comes after the chase, so that an enemy is still out of view at the end of its first tick.
  world.firstNewborn = world.enemies.births;
  spawnEnemies(world);
  lap?.('spawn');

  if (world.player.hp === 0) world.phase = 'gameOver';
  else levelUpIfDue(world);
}

export function chasePlayer({ enemies, player, tick }: CryptWorld): void {
  enemies.chase(player.x, player.y, PLAYER.radius, tick);
}

function applyAction(world: CryptWorld, action: CryptAction): void {
  if (world.phase === 'gameOver') return;
  if (action.type === 'pick') pickCard(world, action.card);
  else if (isScreenSide(action.width) && isScreenSide(action.height)) {
    world.view = viewExtent(action.width, action.height);
  }
}
