/** One step of Bit. The order of the calls is part of the rules. */

import { placePlayer } from '../../../dungeon/player-body.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { bufferDash, resolveContacts, updateBit } from './bit.ts';
import { runBoss } from './boss.ts';
import { moveEnemies, removeDeadEnemies } from './enemies.ts';
import { updateEnemyShots } from './enemy-shots.ts';
import { applyMutation } from './offers.ts';
import { expirePatches } from './patches.ts';
import { enterSector, goThroughDoor, handleBossDeath, updateSector } from './sectors.ts';
import { spawnIfDue } from './waves.ts';
import { updateShots } from './weapon.ts';
import { type BitAction, type BitCommand, type BitWorld, FIRST_ENTRANCE } from './world.ts';

const DYING_TICKS = ticksIn(1.4);

export function isWaiting({ phase }: BitWorld): boolean {
  return phase !== 'playing' && phase !== 'bossIntro' && phase !== 'dying';
}

export function step(world: BitWorld, command: BitCommand): void {
  const wasWaiting = isWaiting(world);
  world.events.clear();
  for (const action of command.actions) applyAction(world, action);
  if (wasWaiting) return;

  world.tick++;
  if (world.stopTicks > 0) {
    world.stopTicks--;
    if (world.stopTicks === 0 && world.phase === 'dying') world.phase = 'defeat';
    return;
  }
  world.clock++;
  world.enemies.beginTick();
  if (world.phase === 'playing') stepPlay(world, command);
  else stepBossIntro(world);
}

function stepPlay(world: BitWorld, command: BitCommand): void {
  const { bit, boss } = world;
  updateBit(world, command);
  spawnIfDue(world);
  moveEnemies(world);
  if (boss) runBoss(world, boss);
  world.enemies.resolveCollisions(world.walls);
  updateShots(world);
  updateEnemyShots(world);
  resolveContacts(world);
  expirePatches(world);
  handleBossDeath(world);
  removeDeadEnemies(world);
  if (bit.hp > 0) {
    updateSector(world);
    return;
  }
  world.phase = 'dying';
  world.stopTicks = DYING_TICKS;
  world.events.emit('death', bit.x, bit.y);
}

function stepBossIntro(world: BitWorld): void {
  placePlayer(world.bit, world.bit);
  moveEnemies(world);
  updateSector(world);
  if (world.clock >= (world.boss?.endsAt ?? 0)) world.phase = 'playing';
}

function applyAction(world: BitWorld, action: BitAction): void {
  const { phase } = world;
  if (action.type === 'dash' && phase === 'playing') {
    bufferDash(world);
  } else if (action.type === 'start' && phase === 'title') {
    world.difficulty = action.difficulty;
    world.phase = 'opening';
  } else if (action.type === 'go' && phase === 'opening') {
    enterSector(world, 1, FIRST_ENTRANCE);
  } else if (action.type === 'go' && phase === 'chapterMap') {
    goThroughDoor(world);
  } else if (action.type === 'pick' && phase === 'mutation' && action.card < world.offer.length) {
    applyMutation(world, world.offer[action.card]);
    world.offer = [];
    world.phase = 'playing';
  }
}
