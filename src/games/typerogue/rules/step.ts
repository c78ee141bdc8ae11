/** One step of Typerogue. The order of the calls is part of the rules. */

import type { Command } from '../../../engine/sim/command.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { dropWords, scrambleIfDue, sendDueWords } from './field.ts';
import { driftPickup } from './pickups.ts';
import { choose, leave, settleFight, start } from './rooms.ts';
import { cast } from './spells.ts';
import { erase, expire, typeCharacter } from './typing.ts';
import type { Fight, RogueAction, RogueWorld } from './world.ts';

/** Long enough for the fingers to stop before any key means something else. */
export const AFTERMATH_TICKS = ticksIn(1.2);

export function isWaiting({ phase }: RogueWorld): boolean {
  return phase !== 'combat' && phase !== 'aftermath';
}

export function step(world: RogueWorld, { actions }: Command<RogueAction>): void {
  const { fight } = world;
  world.events.clear();
  if (!fight || isWaiting(world)) {
    for (const action of actions) answer(world, action);
    return;
  }

  world.tick++;
  if (world.phase === 'aftermath') {
    if (world.tick >= fight.endTick + AFTERMATH_TICKS) settleFight(world, fight);
  } else if (world.tick >= fight.startTick) {
    fightOn(world, fight, actions);
  }
}

function fightOn(world: RogueWorld, fight: Fight, actions: readonly RogueAction[]): void {
  const goesOn = () => fight.hp > 0 && world.hero.hp > 0;
  world.tally.fightTicks++;
  expire(world, fight);
  // Keys come first, so that a word finished on the line is blocked.
  for (const action of actions) if (goesOn()) press(world, fight, action);
  if (goesOn()) dropWords(world, fight);
  if (!goesOn()) {
    endFight(world, fight);
    return;
  }
  scrambleIfDue(world, fight);
  sendDueWords(world, fight);
  driftPickup(world, fight);
}

function press(world: RogueWorld, fight: Fight, action: RogueAction): void {
  if (typeof action === 'string') typeCharacter(world, fight, action);
  else if (action.type === 'erase') erase(world, fight, action.all);
  else if (action.type === 'cast') cast(world, fight, action.slot);
}

function answer(world: RogueWorld, action: RogueAction): void {
  if (typeof action === 'string') return;
  if (action.type === 'choose') choose(world, action.index);
  else if (action.type === 'leave') leave(world);
  else if (action.type === 'start' && world.phase === 'title') start(world, action.hero, action.difficulty);
}

function endFight(world: RogueWorld, fight: Fight): void {
  for (const { lane, y } of fight.words) world.events.emit('shatter', lane, y);
  if (fight.hp === 0) world.events.emit('slain', 1, 0);
  Object.assign(fight, { words: [], effects: [], pickup: null, typed: '', endTick: world.tick });
  world.phase = 'aftermath';
}
