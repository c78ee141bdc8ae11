/** One step of Grimoire. The order of the calls is part of the rules. */

import { updateDarts } from './attacks.ts';
import { updateBlasts } from './blasts.ts';
import { releaseDueCasts } from './casting.ts';
import { applyContactDamage, removeDeadEnemies, updateEnemies } from './enemies.ts';
import { updateShots } from './flight.ts';
import { applyChoice, checkFloorEnd, END_DELAY_TICKS } from './floors.ts';
import { collectScrolls, recordFloorStats, updateSeeker } from './seeker.ts';
import type { GrimoireCommand, GrimoireWorld } from './world.ts';

export function isWaiting({ phase }: GrimoireWorld): boolean {
  return phase !== 'playing' && phase !== 'dying';
}

export function step(world: GrimoireWorld, command: GrimoireCommand): void {
  world.events.clear();
  world.rays.clear();
  if (isWaiting(world)) {
    for (const action of command.actions) applyChoice(world, action);
    return;
  }

  world.tick++;
  if (world.phase === 'dying') {
    if (world.tick >= world.endTick + END_DELAY_TICKS) world.phase = 'gameOver';
    return;
  }
  for (const action of command.actions)
    if (action.type === 'select' && world.slots[action.slot]) world.active = action.slot;
  world.enemies.beginTick();
  updateSeeker(world, command);
  updateEnemies(world);
  world.enemies.resolveCollisions(world.walls);
  releaseDueCasts(world);
  updateShots(world);
  updateBlasts(world);
  updateDarts(world);
  applyContactDamage(world);
  recordFloorStats(world);
  removeDeadEnemies(world);
  collectScrolls(world);
  checkFloorEnd(world);
}
