/** Gives the world that a jump has left a scene's numbers, as if the run had always had them. */

import { perTick } from '../../../engine/sim/time.ts';
import { kindsWith, newestBreed } from '../rules/breeds.ts';
import { CRAWLER, cardAmounts, ENEMY_KINDS, type EnemyNumbers, STARTING_STATS } from '../rules/data.ts';
import { raiseLevel } from '../rules/levels.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { Scene } from './knobs.ts';
import { enemyNamesOf, STANDARD_ENEMIES } from './waves/table.ts';

/** The player's stats return to their starting values, so the caller must apply the cards again. */
export function applyNumbers(world: CryptWorld, scene: Scene): void {
  world.setup = {
    ...world.setup,
    hp: scene['player.hp'],
    stats: {
      ...STARTING_STATS,
      speed: scene['player.speed'],
      damage: scene['player.damage'],
      fireIntervalSeconds: scene['player.fireInterval'],
      range: scene['player.range'],
      magnetRadius: scene['player.magnet'],
    },
    shotSpeed: scene['shot.speed'],
    levelGrowth: scene['levels.growth'],
    cardAmounts: cardAmounts((id) => scene[`${id}.amount`]),
  };
  world.player.hp = world.setup.hp;
  Object.assign(world.stats, world.setup.stats);

  const level = Math.max(world.level, scene.level);
  world.level = 1;
  world.xpThreshold = scene['levels.first'];
  while (world.level < level) raiseLevel(world);

  world.kinds = kindsWith(enemyNumbersOf(scene));
  reshapeEnemies(world);
}

/** A wave table's own kinds start from a crawler's numbers. */
function enemyNumbersOf(scene: Scene): EnemyNumbers[] {
  const standard = STANDARD_ENEMIES.map((name, kind) => ({
    hp: scene[`${name}.hp`],
    speed: scene[`${name}.speed`],
    radius: scene[`${name}.radius`],
    damage: scene[`${name}.damage`],
    xp: scene[`${name}.xp`],
    colour: ENEMY_KINDS[kind].colour,
  }));
  return enemyNamesOf(scene.waves).map((_, kind) => standard[kind] ?? standard[CRAWLER]);
}

/** A hurt enemy keeps the same share of its HP. */
function reshapeEnemies(world: CryptWorld): void {
  const { enemies } = world;
  const { x, kind, hp } = enemies.table.columns;
  for (let row = 0; row < enemies.table.length; row++) {
    if (Number.isNaN(x[row])) continue;
    const breed = newestBreed(world, kind[row]);
    enemies.reshape(row, breed.radius, perTick(breed.speed));
    hp[row] = Math.ceil((hp[row] * breed.hp) / ENEMY_KINDS[kind[row]].hp);
  }
}
