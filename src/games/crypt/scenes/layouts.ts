/** Where a scene's enemies start. */

import { directionAt, directionOf, GOLDEN_ANGLE } from '../../../engine/math/angles.ts';
import { nextDirection, nextFraction } from '../../../engine/math/random.ts';
import { lengthOf } from '../../../engine/math/vector.ts';
import { newestBreed } from '../rules/breeds.ts';
import { BRUTE, CRAWLER, ENEMY_KINDS, SPAWN } from '../rules/data.ts';
import { addEnemy, drawEnemyKind, spawnEnemy } from '../rules/spawning.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { Scene } from './knobs.ts';

export const LAYOUTS = ['ring', 'spread', 'pile', 'collapsed', 'wave', 'even'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** A disc whose radius is this number × √N has about the same area as N crawlers. */
const SPREAD_RADIUS_PER_ROOT = 11;

/** The seeds of a sunflower are not packed as tightly as a settled crowd, and need this much wider a disc. */
const EVEN_SLACK = 1.08;

/** A wave is half a ring above and to the left of the player, where a screen of any shape shows it. */
const WAVE = { nearest: 420, areaEach: 380 };

/** The areas of the bodies in a settled solid crowd add up to this share of the crowd's area. */
const PACKING_SHARE = 0.96;

/** How far from the player this many enemies reach when they are spread evenly. */
export function layoutRadius(layout: Layout, count: number): number {
  if (layout === 'collapsed') return 0;
  if (layout === 'wave')
    return Math.sqrt(WAVE.nearest * WAVE.nearest + (2 * WAVE.areaEach * count) / Math.PI);
  const spreadRadius = SPREAD_RADIUS_PER_ROOT * Math.sqrt(count);
  if (layout === 'ring') return lengthOf(SPAWN.maxDistance, spreadRadius);
  if (layout === 'even') return EVEN_SLACK * spreadRadius;
  return layout === 'spread' ? spreadRadius : SPAWN.maxDistance;
}

/** A layout has the area of a standard crawler for each enemy. A solid enemy needs this many times that area. */
function roomOfSolid(world: CryptWorld): number {
  const [crawler, brute] = [CRAWLER, BRUTE].map((kind) => {
    const ratio = newestBreed(world, kind).radius / ENEMY_KINDS[CRAWLER].radius;
    return ratio * ratio;
  });
  return (crawler + world.setup.bruteShare * (brute - crawler)) / PACKING_SHARE;
}

/**
 * Whether the starting crowd stands above and to the left of the player. Enemies that pass through each other
 * stand there, because they would all reach a clearing in their midst at once.
 */
export function isAboveLeft({ enemies, layout, clearing, solid }: Scene): boolean {
  return enemies > 0 && (layout === 'wave' || (clearing > 0 && !solid && layout !== 'ring'));
}

/**
 * Adds `count` of a scene's starting enemies from the number `first` on, up to the game's limit. `ring` spawns
 * them as the game does, unless they are solid and need a wider ring. The other layouts fill a disc or a wave.
 */
export function addToLayout(world: CryptWorld, scene: Scene, first: number, count: number): void {
  const { enemies, player, spawnRandom } = world;
  const { layout } = scene;
  const total = scene.enemies * (scene.solid ? roomOfSolid(world) : 1);
  const end = first + Math.min(count, SPAWN.maxEnemies - enemies.count);
  const radius = layoutRadius(layout, total);
  const shift = isAboveLeft(scene) && layout !== 'wave' ? -radius * Math.SQRT1_2 : 0;
  const [middleX, middleY] = [player.x + shift, player.y + shift];
  for (let born = first; born < end; born++) {
    if (layout === 'ring' && !scene.solid) {
      spawnEnemy(world);
      continue;
    }
    const isEven = layout === 'even';
    const { x, y } = isEven ? directionAt(born * GOLDEN_ANGLE) : nextDirection(spawnRandom);
    const share = isEven ? (born + 0.5) / scene.enemies : nextFraction(spawnRandom);
    const isWave = layout === 'wave';
    const distance =
      isWave || layout === 'ring' ? layoutRadius(layout, total * share) : radius * Math.sqrt(share);
    const offset = isWave && x + y > 0 ? -distance : distance;
    addEnemy(world, drawEnemyKind(world), middleX + x * offset, middleY + y * offset);
  }
}

/** Moves every enemy outward until a disc around the player is empty. The crowd keeps its density. */
export function openClearing({ enemies, player }: CryptWorld, radius: number): void {
  const { x, y } = enemies.table.columns;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  for (let row = 0; row < enemies.table.length; row++) {
    const distance = lengthOf(x[row] - playerX, y[row] - playerY);
    // An enemy that stands exactly on the player leaves toward the top left, where a wave stands.
    const outward = distance === 0 ? directionOf(-1, -1) : directionOf(x[row] - playerX, y[row] - playerY);
    x[row] = playerX + outward.x * lengthOf(distance, radius);
    y[row] = playerY + outward.y * lengthOf(distance, radius);
  }
  enemies.markMoved();
}
