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

/** The parts of a step that a scene can replace. */
export interface Mechanics<W extends CryptWorld> {
  moveEnemies(world: W): void;
  attack(world: W): void;
  spawnEnemies(world: W): void;
  levelUpIfDue(world: W): void;
}

const STANDARD_MECHANICS: Mechanics<CryptWorld> = {
  moveEnemies: chasePlayer,
  attack(world) {
    fireDueShots(world);
    flyShots(world, world.stats.damage);
  },
  spawnEnemies: spawnDueEnemies,
  levelUpIfDue,
};

export function step<W extends CryptWorld>(
  world: W,
  command: CryptCommand,
  lap?: Lap,
  mechanics: Mechanics<W> = STANDARD_MECHANICS,
): void {
  const wasWaiting = isWaiting(world);
  world.events.clear();
  for (const action of command.actions) applyAction(world, action, mechanics);
  if (wasWaiting) return;

  world.tick++;
  movePlayer(world, command);
  mechanics.moveEnemies(world);
  lap?.('chase');
  mechanics.attack(world);
  lap?.('shots');
  takeContactDamage(world);
  lap?.('contact');
  collectEssences(world);
  lap?.('essences');
  // Spawning comes after the chase, so that an enemy is still out of view at the end of its first tick.
  world.firstNewborn = world.enemies.births;
  mechanics.spawnEnemies(world);
  lap?.('spawn');

  if (world.player.hp === 0) world.phase = 'gameOver';
  else mechanics.levelUpIfDue(world);
}

export function chasePlayer({ enemies, player, tick }: CryptWorld): void {
  enemies.chase(player.x, player.y, PLAYER.radius, tick);
}

function applyAction<W extends CryptWorld>(world: W, action: CryptAction, mechanics: Mechanics<W>): void {
  if (world.phase === 'gameOver') return;
  if (action.type === 'pick') {
    if (pickCard(world, action.card)) mechanics.levelUpIfDue(world);
  } else if (isScreenSide(action.width) && isScreenSide(action.height)) {
    world.view = viewExtent(action.width, action.height);
  }
}
