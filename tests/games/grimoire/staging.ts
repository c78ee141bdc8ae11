/** An empty floor with exactly the creatures and the spell that a test puts in it. Places are in tiles from the Seeker's home. */

import { placePlayer } from '../../../src/dungeon/player-body.ts';
import { ARCHETYPE_IDS, bitOf } from '../../../src/games/grimoire/rules/archetypes.ts';
import { addEnemy } from '../../../src/games/grimoire/rules/attacks.ts';
import { enterFloor } from '../../../src/games/grimoire/rules/floors.ts';
import { spellOf } from '../../../src/games/grimoire/rules/spells.ts';
import { step } from '../../../src/games/grimoire/rules/step.ts';
import { create } from '../../../src/games/grimoire/rules/world.ts';

export const NEVER = 1e9;
export const HOME = { x: 480, y: 168 };
/** At a point six tiles to the right. */
export const FIRE = { aimX: 76 };
export const RIGHT = { moveX: 127 };

/** Light does nothing until it kills, and so leaves a tag's numbers plain. */
export function staged({
  tags = [],
  element = 'light',
  tile = () => 0,
  tileset = 'dungeon',
  part = {},
} = {}) {
  const world = create('staged');
  const { seeker, enemies, shots } = world;
  const hasBase = ['PROJECTILE', 'ORBITAL', 'BEAM', 'CHANNELED'].includes(tags[0]);
  world.slots[0] = spellOf({
    name: 'Test',
    element,
    tags: hasBase ? tags : ['PROJECTILE', ...tags],
    damage: 20,
    speed: 10,
    cooldown: 0.5,
    ...part,
  });
  world.manifest = { ...world.manifest, tileset };
  enterFloor(world);
  world.walls = {
    ...world.walls,
    tiles: world.walls.tiles.map((_, index) => tile((index % 80) - 30, Math.floor(index / 80) - 10)),
  };
  enemies.clear();
  // A floor with nobody on it would otherwise end.
  world.endTick = NEVER;
  placePlayer(seeker, HOME);
  Object.assign(seeker, { safeUntil: 0, hp: 150 });
  const events = [];

  const add = (id, right, down = 0, ...modifiers) => {
    const bits = modifiers.reduce((all, modifier) => all | bitOf(modifier), 0);
    const row = addEnemy(
      world,
      ARCHETYPE_IDS.indexOf(id),
      { x: HOME.x + 16 * right, y: HOME.y + 16 * down },
      bits,
    );
    [enemies.columns.isAwake[row], enemies.columns.wait[row]] = [1, 0];
    return row;
  };
  const run = (ticks, command = {}, each = () => {}) => {
    for (let tick = 0; tick < ticks; tick++) {
      step(world, { moveX: 0, moveY: 0, ...command, actions: tick === 0 ? (command.actions ?? []) : [] });
      world.events.forEach((kind) => {
        events.push(kind);
      });
      each();
    }
  };
  const round = (value) => Math.round(10 * value) / 10 + 0;
  const scene = {
    world,
    seeker,
    enemies,
    shots,
    add,
    run,
    /** It never walks or attacks, though no status says so, and has 1000 HP. */
    dummy(right, down = 0, ...modifiers) {
      const row = add('melee_charger', right, down, ...modifiers);
      const { columns } = enemies;
      [columns.strikeTick[row], columns.touchTick[row], columns.hp[row], columns.maxHp[row]] = [
        NEVER,
        NEVER,
        1000,
        1000,
      ];
      return row;
    },
    /** One cast, and then time passes. */
    cast(ticks = 90) {
      run(1, FIRE);
      run(ticks - 1);
      return scene;
    },
    lost: () =>
      Array.from({ length: enemies.count }, (_, row) =>
        round(enemies.columns.maxHp[row] - enemies.columns.hp[row]),
      ),
    count: (kind) => events.filter((event) => event === kind).length,
    positionOf: (row) =>
      [enemies.columns.x[row] - HOME.x, enemies.columns.y[row] - HOME.y].map((pixels) => round(pixels / 16)),
    shotAt: (row = 0) =>
      [shots.columns.x[row] - HOME.x, shots.columns.y[row] - HOME.y].map((pixels) => round(pixels / 16)),
    /** In degrees. */
    bearings: (table = shots) =>
      Array.from(
        { length: table.count },
        (_, row) =>
          Math.round(
            (180 * Math.atan2(table.columns.directionY[row], table.columns.directionX[row])) / Math.PI,
          ) + 0,
      ),
  };
  return scene;
}
