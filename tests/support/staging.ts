/** Small staged situations for testing Crypt Shuffle's rules. */

import { IDLE } from '../../src/engine/sim/command.ts';
import { hashState } from '../../src/engine/sim/state-hash.ts';
import { STARTING_STATS } from '../../src/games/crypt/rules/data.ts';
import { addEnemy } from '../../src/games/crypt/rules/spawning.ts';
import { stateOf } from '../../src/games/crypt/rules/state.ts';
import { step } from '../../src/games/crypt/rules/step.ts';
import { create, STANDARD_SETUP } from '../../src/games/crypt/rules/world.ts';

export const RIGHT = { ...IDLE, moveX: 127 };
/** Stats under which the player never finds a target. */
export const UNARMED = { range: -1 };

export function worldWith(setup = {}, seed = 'test', kernel = undefined) {
  return create(seed, { ...STANDARD_SETUP, ...setup }, kernel);
}

/** A world in which nothing spawns. */
export function emptyWorld(stats = {}, setup = {}) {
  const world = worldWith({ stats: { ...STARTING_STATS, ...stats }, ...setup });
  world.nextSpawnTick = Number.MAX_SAFE_INTEGER;
  return world;
}

/** An enemy that, for a test's purposes, stands still. */
export function addStatue(world, kind, x, y, hp = undefined) {
  const row = addEnemy(world, kind, x, y);
  const { columns } = world.enemies.table;
  columns.stepLength[row] = 1e-20;
  if (hp) columns.hp[row] = hp;
  return row;
}

export function run(world, ticks, command = IDLE) {
  for (let tick = 0; tick < ticks; tick++) step(world, command);
}

export function pick(world, card) {
  step(world, { ...IDLE, actions: [{ type: 'pick', card }] });
}

export function liveEnemies({ enemies }) {
  const { x, kind, hp, radius, serial } = enemies.table.columns;
  return Array.from({ length: enemies.table.length }, (_, row) => row)
    .filter((row) => !Number.isNaN(x[row]))
    .map((row) => ({
      x: enemies.xOf(row),
      y: enemies.yOf(row),
      kind: kind[row],
      hp: hp[row],
      radius: radius[row],
      serial: serial[row],
    }));
}

/** The tick of every event of one kind, over the next `ticks` steps. */
export function ticksOf(kind, world, ticks, command = IDLE) {
  const found = [];
  for (let tick = 0; tick < ticks; tick++) {
    step(world, command);
    world.events.forEach((event) => {
      if (event === kind) found.push(world.tick);
    });
  }
  return found;
}

/** All the XP of a run, worked out from its level as the specification gives the thresholds. */
export function xpGained({ level, xp }) {
  let total = xp;
  for (let passed = 1, threshold = 12; passed < level; passed++) {
    total += threshold;
    threshold = Math.floor(threshold * 1.28 + 4);
  }
  return total;
}

export function hashWorld(world) {
  return hashState(stateOf(world));
}

/** Every byte of a table's live rows. */
export function bytesOf(table) {
  return Buffer.concat(Object.keys(table.columns).map((name) => new Uint8Array(table.liveRows(name).buffer)));
}
