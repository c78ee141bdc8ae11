/** An empty hall with exactly the creatures that a test puts in it. */

import { placePlayer } from '../../../src/dungeon/player-body.ts';
import { SPECIES_IDS } from '../../../src/games/bit/rules/bestiary.ts';
import { addEnemy } from '../../../src/games/bit/rules/enemies.ts';
import { MUTATIONS } from '../../../src/games/bit/rules/mutations.ts';
import { applyMutation } from '../../../src/games/bit/rules/offers.ts';
import { enterSector } from '../../../src/games/bit/rules/sectors.ts';
import { step } from '../../../src/games/bit/rules/step.ts';
import { create, ENEMY_STATES } from '../../../src/games/bit/rules/world.ts';

export const NEVER = 1e9;
export const HOME = { x: 100, y: 104 };
export const FIRE = { aimX: 127 };
export const DASH = { moveX: 127, actions: [{ type: 'dash' }] };

export function staged({
  difficulty = 'medium',
  mutations = [],
  sector = 1,
  seed = 'staged',
  isWall = () => false,
} = {}) {
  const world = create(seed);
  const { bit, enemies } = world;
  world.difficulty = difficulty;
  for (const name of mutations)
    applyMutation(
      world,
      MUTATIONS.findIndex((mutation) => mutation.name === name),
    );
  enterSector(world, sector, 2);
  world.walls.tiles = world.walls.tiles.map((_, index) => Number(isWall(index % 44, Math.floor(index / 44))));
  // A wave that never spawns keeps the sector from being cleared.
  Object.assign(world, { wave: [[0]], nextDropAt: NEVER });
  placePlayer(bit, HOME);
  bit.safeUntil = 0;
  const events = [];

  /** Advances the world's clock by `ticks`. Hit-stops do not count. */
  const run = (ticks, command = {}, afterStep = () => {}) => {
    const until = world.clock + ticks;
    let actions = command.actions ?? [];
    while (world.clock < until && world.phase !== 'defeat') {
      step(world, { moveX: 0, moveY: 0, ...command, actions });
      actions = [];
      world.events.forEach((kind) => {
        events.push({ kind, clock: world.clock });
      });
      afterStep();
    }
  };
  const add = (id, right, down = 0) => {
    const row = addEnemy(world, SPECIES_IDS.indexOf(id), { x: HOME.x + right, y: HOME.y + down }, 0);
    enemies.columns.readyAt[row] = 0;
    return row;
  };
  return {
    world,
    bit,
    enemies,
    run,
    add,
    /** Adds an enemy that never moves or attacks. */
    dummy(right, down = 0, hp = 100, id = 'dasher') {
      const row = add(id, right, down);
      const { columns } = enemies;
      columns.doing[row] = ENEMY_STATES.resting;
      columns.until[row] = NEVER;
      columns.hp[row] = hp;
      columns.maxHp[row] = hp;
      return row;
    },
    hpLost: (row) => enemies.columns.maxHp[row] - enemies.columns.hp[row],
    distanceOf: (row) => Math.hypot(enemies.columns.x[row] - bit.x, enemies.columns.y[row] - bit.y),
    timesOf: (kind) => events.filter((event) => event.kind === kind).map(({ clock }) => clock),
    /** Fires once, and waits for the shot to hit or expire. */
    shoot(command = FIRE) {
      run(1, command);
      run(70);
    },
  };
}
