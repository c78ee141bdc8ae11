/** Where a scene's enemies start. */

import { nextDirection, nextFraction } from '../../../engine/math/random.ts';
import { SPAWN } from '../rules/data.ts';
import { addEnemy, drawEnemyKind, spawnEnemy } from '../rules/spawning.ts';
import type { CryptWorld } from '../rules/world.ts';

export const LAYOUTS = ['ring', 'spread', 'pile', 'collapsed', 'wave'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** A disc whose radius is this number × √N has about the same area as N crawlers. */
const SPREAD_RADIUS_PER_ROOT = 11;

/** A wave is half a ring above and to the left of the player, where a screen of any shape shows it. */
const WAVE = { nearest: 420, areaEach: 380 };

export function layoutRadius(layout: Layout, count: number): number {
  if (layout === 'collapsed') return 0;
  if (layout === 'wave')
    return Math.sqrt(WAVE.nearest * WAVE.nearest + (2 * WAVE.areaEach * count) / Math.PI);
  return layout === 'spread' ? SPREAD_RADIUS_PER_ROOT * Math.sqrt(count) : SPAWN.maxDistance;
}

/**
 * Adds `count` of a layout's `total` enemies, up to the game's limit. `ring` spawns them as the game does.
 * The other layouts spread them evenly over a disc or a wave.
 */
export function addToLayout(world: CryptWorld, layout: Layout, total: number, count: number): void {
  const { enemies, player, spawnRandom } = world;
  const added = Math.min(count, SPAWN.maxEnemies - enemies.count);
  const radius = layoutRadius(layout, total);
  for (let born = 0; born < added; born++) {
    if (layout === 'ring') {
      spawnEnemy(world);
      continue;
    }
    const { x, y } = nextDirection(spawnRandom);
    const share = nextFraction(spawnRandom);
    const isWave = layout === 'wave';
    const distance = isWave ? layoutRadius(layout, total * share) : radius * Math.sqrt(share);
    const offset = isWave && x + y > 0 ? -distance : distance;
    addEnemy(world, drawEnemyKind(world), player.x + x * offset, player.y + y * offset);
  }
}
