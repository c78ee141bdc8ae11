/** What steady play allocates, and a long run for the runner to watch the garbage collector in. */

import { kitingBot } from '../../../src/games/crypt/rules/bot.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { create, STANDARD_SETUP } from '../../../src/games/crypt/rules/world.ts';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';
import { RENDERERS, zoomOf } from './renderers.ts';
import { freshWorld, MEASURED_TICKS, playTick } from './scene.ts';

/**
 * The growth of the heap across one step, pack and draw. The median passes over the frames with a collection.
 */
export function measureAllocation({ scene, enemies }) {
  const [, bytes] = ['warm-up', 'measured'].map(() => {
    const world = freshWorld(scene, enemies);
    const renderer = RENDERERS.ours(zoomOf(scene, enemies));
    renderer.begin(world);
    return Array.from({ length: MEASURED_TICKS }, () => {
      const before = performance.memory.usedJSHeapSize;
      playTick(world);
      renderer.react(world);
      renderer.warmUp(world);
      const grown = performance.memory.usedJSHeapSize - before;
      renderer.finish();
      return grown;
    });
  });
  return { scene, enemies, bytesPerFrame: summarise(bytes).p50 };
}

/** An invulnerable bot plays the standard game. Every tick is packed, and one a second is submitted. */
export function playLongRun({ minutes }) {
  const world = create('benchmark', { ...STANDARD_SETUP, invulnerable: true });
  const renderer = RENDERERS.ours();
  renderer.begin(world);
  while (world.tick < minutes * 3600) {
    step(world, kitingBot(world));
    renderer.react(world);
    if (world.tick % 60 === 0) {
      renderer.warmUp(world);
      renderer.finish();
    } else {
      renderer.pack(world);
    }
  }
  return { minutes, enemies: world.enemies.count, reservedBytes: world.enemies.reservedBytes };
}
