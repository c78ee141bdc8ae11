/** One step of Grimoire. The order of the calls is part of the rules. */

import { flyDarts } from './attacks.ts';
import { tendBlasts } from './blasts.ts';
import { releaseDueCasts } from './casting.ts';
import { buryEnemies, moveEnemies, touchSeeker } from './enemies.ts';
import { flyShots } from './flight.ts';
import { answer, ENDING_TICKS, followFloor } from './floors.ts';
import { controlSeeker, readScrolls, takeNotes } from './seeker.ts';
import type { GrimoireCommand, GrimoireWorld } from './world.ts';

export function isWaiting({ phase }: GrimoireWorld): boolean {
  return phase !== 'playing' && phase !== 'dying';
}

export function step(world: GrimoireWorld, command: GrimoireCommand): void {
  world.events.clear();
  world.rays.clear();
  if (isWaiting(world)) {
    for (const action of command.actions) answer(world, action);
    return;
  }

  world.tick++;
  if (world.phase === 'dying') {
    if (world.tick >= world.endTick + ENDING_TICKS) world.phase = 'gameOver';
    return;
  }
  for (const action of command.actions)
    if (action.type === 'select' && world.slots[action.slot]) world.active = action.slot;
  world.enemies.beginTick();
  controlSeeker(world, command);
  moveEnemies(world);
  world.enemies.resolveCollisions(world.walls);
  releaseDueCasts(world);
  flyShots(world);
  tendBlasts(world);
  flyDarts(world);
  touchSeeker(world);
  takeNotes(world);
  buryEnemies(world);
  readScrolls(world);
  followFloor(world);
}
