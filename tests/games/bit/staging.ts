/** An empty hall with exactly the creatures that a test puts in it. */

import { placePlayer } from '../../../src/dungeon/player-body.ts';
import { SPECIES_IDS } from '../../../src/games/bit/rules/bestiary.ts';
import { addEnemy } from '../../../src/games/bit/rules/enemies.ts';
import { MUTATIONS } from '../../../src/games/bit/rules/mutations.ts';
import { mutate } from '../../../src/games/bit/rules/offers.ts';
import { enterSector } from '../../../src/games/bit/rules/sectors.ts';
import { step } from '../../../src/games/bit/rules/step.ts';
import { create } from '../../../src/games/bit/rules/world.ts';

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
    mutate(
      world,
      MUTATIONS.findIndex((mutation) => mutation.name === name),
    );
  enterSector(world, sector, 2);
  world.walls.tiles = world.walls.tiles.map((_, index) => Number(isWall(index % 44, Math.floor(index / 44))));
  // A wave that never comes keeps the sector from being cleared.
  Object.assign(world, { wave: [[0]], nextDropAt: NEVER });
  placePlayer(bit, HOME);
  bit.safeUntil = 0;
  const events = [];

  /** Ticks of play: hit-stops are stepped through. */
  const run = (ticks, command = {}, each = () => {}) => {
    const until = world.clock + ticks;
    for (let actions = command.actions ?? []; world.clock < until && world.phase !== 'defeat'; actions = []) {
      step(world, { moveX: 0, moveY: 0, ...command, actions });
      world.events.forEach((kind) => {
        events.push({ kind, clock: world.clock });
      });
      each();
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
    /** It stands still for ever, and has 100 HP unless told otherwise. */
    dummy(right, down = 0, hp = 100, id = 'dasher') {
      const row = add(id, right, down);
      const { columns } = enemies;
      [columns.doing[row], columns.until[row], columns.hp[row], columns.maxHp[row]] = [4, NEVER, hp, hp];
      return row;
    },
    lost: (row) => enemies.columns.maxHp[row] - enemies.columns.hp[row],
    distanceOf: (row) => Math.hypot(enemies.columns.x[row] - bit.x, enemies.columns.y[row] - bit.y),
    timesOf: (kind) => events.filter((event) => event.kind === kind).map(({ clock }) => clock),
    /** One pull of the trigger, and time for it to land. */
    shoot(command = FIRE) {
      run(1, command);
      run(70);
    },
  };
}
