/** Times frames of one scene, ours and each peer's in turn, at moments spread over its ticks. */

import { isSoftware } from '../../../src/engine/render/software.ts';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';
import { RENDERERS, zoomOf } from './renderers.ts';
import { freshWorld, lengthOf, playTick, timed, yieldToBrowser } from './scene.ts';

/** The warm-up is for the compiler: enough enemies to fill the screen, and no more. */
const WARM_UP = { enemies: 30_000, frames: 40 };

/**
 * Plays a fresh copy of a scene, and has each contender in turn `paint` so many of its ticks, or its share of
 * them.
 */
async function play(scene, enemies, frames, painters, paint) {
  const world = freshWorld(scene, enemies);
  const { ticks } = lengthOf(scene);
  const paintedTicks = Array.from({ length: frames }, (_, frame) =>
    Math.ceil(((frame + 0.5) * ticks) / frames),
  );
  for (const contender of painters) {
    contender.begin?.(world);
    // Sizes its buffers for this many enemies.
    contender.prepare?.(world);
    contender.warmUp(world);
    contender.finish();
  }
  for (let tick = 1; tick <= ticks; tick++) {
    playTick(world);
    for (const contender of painters) contender.react?.(world);
    const frame = paintedTicks.indexOf(tick);
    if (frame < 0) continue;
    for (const contender of painters.filter(({ every }) => frame % every === Math.floor(every / 2))) {
      contender.prepare?.(world);
      await yieldToBrowser();
      paint(contender, world);
    }
  }
}

export async function measureFrames({ scene, enemies, frames, contenders, every = {} }) {
  const zoom = zoomOf(scene, enemies);
  const painters = [];
  for (const name of contenders)
    painters.push({ ...(await RENDERERS[name](zoom)), name, every: every[name] ?? 1, samples: [] });

  const inEveryFrame = painters.map((contender) => ({ ...contender, every: 1 }));
  await play(scene, Math.min(enemies, WARM_UP.enemies), WARM_UP.frames, inEveryFrame, (contender, world) => {
    contender.warmUp(world);
    contender.finish();
  });
  await play(scene, enemies, frames, painters, (contender, world) => {
    const submitMs = timed(() => contender.submit(world));
    contender.samples.push({
      submitMs,
      finishedMs: submitMs + timed(contender.finish),
      sprites: contender.sprites(),
      inDensity: contender.inDensity?.() ?? 0,
    });
  });

  const { renderer } = painters.find(({ name }) => name === 'ours');
  const results = painters.map(({ name, samples }) => {
    const summary = (figure) => summarise(samples.map((sample) => sample[figure]));
    return [
      name,
      {
        submitMs: summary('submitMs'),
        finishedMs: summary('finishedMs'),
        sprites: summary('sprites').p50,
        inDensity: summary('inDensity').p50,
      },
    ];
  });
  return {
    scene,
    enemies,
    frames,
    renderer: renderer.name,
    isSoftware: isSoftware(renderer.name),
    drawCalls: renderer.stats.drawCalls,
    painters: Object.fromEntries(results),
  };
}
