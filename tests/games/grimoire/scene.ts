/** An empty floor for tests to fill. Positions are in tiles from HOME, where the Seeker starts. */

import { placePlayer } from '../../../src/dungeon/player-body.ts';
import { ARCHETYPE_IDS, modifierBit } from '../../../src/games/grimoire/rules/archetypes.ts';
import { addEnemy } from '../../../src/games/grimoire/rules/attacks.ts';
import { enterFloor } from '../../../src/games/grimoire/rules/floors.ts';
import { spellOf } from '../../../src/games/grimoire/rules/spells.ts';
import { step } from '../../../src/games/grimoire/rules/step.ts';
import { create } from '../../../src/games/grimoire/rules/world.ts';

export const NEVER = 1e9;
export const HOME = { x: 480, y: 168 };
/** Fires at a point six tiles to the right. */
export const FIRE = { aimX: 76 };
export const RIGHT = { moveX: 127 };

/** The default element is light, which has no effect until a kill and so does not alter a tag's numbers. */
export function createScene({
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
  // A floor with no enemies would otherwise end.
  world.endTick = NEVER;
  placePlayer(seeker, HOME);
  Object.assign(seeker, { safeUntil: 0, hp: 150 });
  const events = [];

  const add = (id, right, down = 0, ...modifiers) => {
    const bits = modifiers.reduce((all, modifier) => all | modifierBit(modifier), 0);
    const row = addEnemy(
      world,
      ARCHETYPE_IDS.indexOf(id),
      { x: HOME.x + 16 * right, y: HOME.y + 16 * down },
      bits,
    );
    enemies.columns.isAwake[row] = 1;
    enemies.columns.wait[row] = 0;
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
    /**
     * Adds an enemy with 1000 HP. An endless wind-up keeps it from moving or attacking, without any status.
     */
    dummy(right, down = 0, ...modifiers) {
      const row = add('melee_charger', right, down, ...modifiers);
      const { columns } = enemies;
      columns.strikeTick[row] = NEVER;
      columns.touchTick[row] = NEVER;
      columns.hp[row] = 1000;
      columns.maxHp[row] = 1000;
      return row;
    },
    /** Fires on the first tick and waits for the rest. */
    cast(ticks = 90) {
      run(1, FIRE);
      run(ticks - 1);
      return scene;
    },
    hpLost: () =>
      Array.from({ length: enemies.count }, (_, row) =>
        round(enemies.columns.maxHp[row] - enemies.columns.hp[row]),
      ),
    count: (kind) => events.filter((event) => event === kind).length,
    positionOf: (row) =>
      [enemies.columns.x[row] - HOME.x, enemies.columns.y[row] - HOME.y].map((pixels) => round(pixels / 16)),
    shotAt: (row = 0) =>
      [shots.columns.x[row] - HOME.x, shots.columns.y[row] - HOME.y].map((pixels) => round(pixels / 16)),
    headingDegrees: (table = shots) =>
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
