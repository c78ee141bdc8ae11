/** Times frames of one scene, ours and each peer's in turn, at moments spread over its 120 ticks. */

import { isSoftware } from '../../../src/engine/render/renderer.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { summarise } from '../../../src/lab/experiments/statistics.ts';
import { PAINTERS } from './painters.ts';
import { breathe, freshWorld, MEASURED_TICKS, timed } from './scene.ts';

/** The warm-up is for the compiler: enough enemies to fill the screen, and no more. */
const WARM_UP = { enemies: 30_000, frames: 40 };

/** Plays a fresh copy of a scene, and has each painter in turn `paint` so many of its ticks. */
async function play(scene, enemies, frames, painters, paint) {
  const world = freshWorld(scene, enemies);
  const paintedTicks = Array.from({ length: frames }, (_, frame) =>
    Math.ceil(((frame + 0.5) * MEASURED_TICKS) / frames),
  );
  for (const painter of painters) {
    painter.begin?.(world);
    // Sizes its buffers for this many enemies.
    painter.prepare?.(world);
    painter.rehearse(world);
    painter.finish();
  }
  while (world.tick < MEASURED_TICKS) {
    step(world, IDLE);
    for (const painter of painters) painter.react?.(world);
    if (!paintedTicks.includes(world.tick)) continue;
    for (const painter of painters) {
      painter.prepare?.(world);
      await breathe();
      paint(painter, world);
    }
  }
}

export async function measureFrames({ scene, enemies, frames, contenders }) {
  const painters = [];
  for (const name of contenders) painters.push({ ...(await PAINTERS[name]()), name, samples: [] });

  await play(scene, Math.min(enemies, WARM_UP.enemies), WARM_UP.frames, painters, (painter, world) => {
    painter.rehearse(world);
    painter.finish();
  });
  await play(scene, enemies, frames, painters, (painter, world) => {
    const submitMs = timed(() => painter.submit(world));
    painter.samples.push({
      submitMs,
      finishedMs: submitMs + timed(painter.finish),
      sprites: painter.sprites(),
    });
  });

  const { renderer } = painters.find(({ name }) => name === 'ours');
  const results = painters.map(({ name, samples }) => {
    const summary = (figure) => summarise(samples.map((sample) => sample[figure]));
    return [
      name,
      { submitMs: summary('submitMs'), finishedMs: summary('finishedMs'), sprites: summary('sprites').p50 },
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
