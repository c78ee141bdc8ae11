/** Where a scene's enemies start. */

import { nextDirection, nextFraction } from '../../../engine/math/random.ts';
import { lengthOf } from '../../../engine/math/vector.ts';
import { CRAWLER, ENEMY_KINDS, SPAWN } from '../rules/data.ts';
import { addEnemy, drawEnemyKind, spawnEnemy } from '../rules/spawning.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { Scene } from './knobs.ts';

export const LAYOUTS = ['ring', 'spread', 'pile', 'collapsed', 'wave'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** A disc whose radius is this number × √N has about the same area as N crawlers. */
const SPREAD_RADIUS_PER_ROOT = 11;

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
  return layout === 'spread' ? spreadRadius : SPAWN.maxDistance;
}

/** A layout has the area of a standard crawler for each enemy. A solid enemy needs this many times that area. */
function roomOfSolid(scene: Scene): number {
  const [crawler, brute] = [scene['crawler.radius'], scene['brute.radius']].map((radius) => {
    const ratio = radius / ENEMY_KINDS[CRAWLER].radius;
    return ratio * ratio;
  });
  return (crawler + scene.bruteShare * (brute - crawler)) / PACKING_SHARE;
}

/**
 * Adds `count` of a scene's starting enemies, up to the game's limit. `ring` spawns them as the game does,
 * unless they are solid and need a wider ring. The other layouts spread them evenly over a disc or a wave.
 */
export function addToLayout(world: CryptWorld, scene: Scene, count: number): void {
  const { enemies, player, spawnRandom } = world;
  const { layout } = scene;
  const total = scene.enemies * (scene.solid ? roomOfSolid(scene) : 1);
  const added = Math.min(count, SPAWN.maxEnemies - enemies.count);
  const radius = layoutRadius(layout, total);
  for (let born = 0; born < added; born++) {
    if (layout === 'ring' && !scene.solid) {
      spawnEnemy(world);
      continue;
    }
    const { x, y } = nextDirection(spawnRandom);
    const share = nextFraction(spawnRandom);
    const isWave = layout === 'wave';
    const distance =
      isWave || layout === 'ring' ? layoutRadius(layout, total * share) : radius * Math.sqrt(share);
    const offset = isWave && x + y > 0 ? -distance : distance;
    addEnemy(world, drawEnemyKind(world), player.x + x * offset, player.y + y * offset);
  }
}
