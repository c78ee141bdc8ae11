/** One step of Typerogue. The order of the calls is part of the rules. */

import type { Command } from '../../../engine/sim/command.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { MIDDLE_LANE } from './data.ts';
import { moveWords, scrambleIfDue, spawnDueWords } from './field.ts';
import { updatePickup } from './pickups.ts';
import { choose, leave, resolveFight, start } from './rooms.ts';
import { cast } from './spells.ts';
import { erase, expireComboAndEffects, typeCharacter } from './typing.ts';
import type { Fight, TyperogueAction, TyperogueWorld } from './world.ts';

/** The pause after a fight, which lets the player stop typing before keys start to operate the menus. */
export const AFTERMATH_TICKS = ticksIn(1.2);

export function isWaiting({ phase }: TyperogueWorld): boolean {
  return phase !== 'combat' && phase !== 'aftermath';
}

export function step(world: TyperogueWorld, { actions }: Command<TyperogueAction>): void {
  const { fight } = world;
  world.events.clear();
  if (!fight || isWaiting(world)) {
    for (const action of actions) applyMenuAction(world, action);
    return;
  }

  world.tick++;
  if (world.phase === 'aftermath') {
    if (world.tick >= fight.endTick + AFTERMATH_TICKS) resolveFight(world, fight);
  } else if (world.tick >= fight.startTick) {
    stepFight(world, fight, actions);
  }
}

function stepFight(world: TyperogueWorld, fight: Fight, actions: readonly TyperogueAction[]): void {
  const areBothAlive = () => fight.hp > 0 && world.hero.hp > 0;
  world.tally.fightTicks++;
  expireComboAndEffects(world, fight);
  // Handle input before the words move, so that an attack word finished in its landing tick is blocked.
  for (const action of actions) {
    if (areBothAlive()) applyFightAction(world, fight, action);
  }
  if (areBothAlive()) moveWords(world, fight);
  if (!areBothAlive()) {
    endFight(world, fight);
    return;
  }
  scrambleIfDue(world, fight);
  spawnDueWords(world, fight);
  updatePickup(world, fight);
}

function applyFightAction(world: TyperogueWorld, fight: Fight, action: TyperogueAction): void {
  if (typeof action === 'string') typeCharacter(world, fight, action);
  else if (action.type === 'erase') erase(world, fight, action.all);
  else if (action.type === 'cast') cast(world, fight, action.slot);
}

function applyMenuAction(world: TyperogueWorld, action: TyperogueAction): void {
  if (typeof action === 'string') return;
  if (action.type === 'choose') choose(world, action.index);
  else if (action.type === 'leave') leave(world);
  else if (action.type === 'start' && world.phase === 'title') start(world, action.hero, action.difficulty);
}

function endFight(world: TyperogueWorld, fight: Fight): void {
  for (const { lane, y } of fight.words) world.events.emit('shatter', lane, y);
  if (fight.hp === 0) world.events.emit('slain', MIDDLE_LANE, 0);
  Object.assign(fight, { words: [], effects: [], pickup: null, typed: '', endTick: world.tick });
  world.phase = 'aftermath';
}
