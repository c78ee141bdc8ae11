/** Times the packing of one scene's frames over the lab's whole range of zoom, beside our tick in spread. */

import { Frame } from '../../../src/engine/render/frame.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { CRYPT_GRAPHICS } from '../../../src/games/crypt/view/layers.ts';
import { ScenePicture } from '../../../src/games/crypt/view/scene-picture.ts';
import { KNOBS } from '../../../src/lab/scene/settings.ts';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';
import { freshWorld, playTick, SCENES, SEED, timed, VIEW, yieldToBrowser } from './scene.ts';

/** The zooms lie close together where blobs are smallest and most numerous, and packing is slowest. */
const ZOOMS = [
  KNOBS.zoom.min,
  0.01,
  0.03,
  0.06,
  0.1,
  0.12,
  0.14,
  0.15,
  0.16,
  0.18,
  0.2,
  0.25,
  0.3,
  0.35,
  0.4,
  0.5,
  0.7,
  1,
  2,
  KNOBS.zoom.max,
];
const ROUNDS = 7;
/** The tick in spread is timed after this many untimed ticks, which warm its caches. */
const WARMING_TICKS = 3;

export async function measurePackZooms({ scene, enemies, knobs = {}, afterTicks = 0 }) {
  const spread = freshWorld('spread', enemies);
  const world = createScene(SEED, { ...SCENES[scene], ...knobs, enemies });
  for (let tick = 0; tick < afterTicks; tick++) playTick(world);
  const picture = new ScenePicture(world, () => ({ shakes: true, flashes: true, particleShare: 1 }));
  const frame = new Frame(CRYPT_GRAPHICS);
  Object.assign(frame.camera, { pixelWidth: VIEW.width, pixelHeight: VIEW.height });
  frame.lagTicks = 0.5;

  const tickTimes = [];
  const rows = ZOOMS.map((zoom) => ({ zoom, times: [], sprites: 0 }));
  // The first round warms the compiler up, and is not kept.
  for (let round = 0; round <= ROUNDS; round++) {
    playTick(world);
    picture.react(world);
    for (const row of rows) {
      await yieldToBrowser();
      // Each zoom differs from the last, so every frame also pays for laying out the culler again.
      const packMs = timed(() => {
        frame.clear();
        picture.draw(world, frame, row.zoom, {});
      });
      row.sprites = frame.sprites.blobs.count;
      if (round > 0) row.times.push(packMs);
    }
    for (let tick = 0; tick < WARMING_TICKS; tick++) playTick(spread);
    for (let tick = 0; tick < 10; tick++) tickTimes.push(timed(() => playTick(spread)));
  }
  return {
    scene,
    enemies,
    knobs,
    afterTicks,
    spreadTickMs: summarise(tickTimes).p50,
    zooms: rows.map(({ zoom, times, sprites }) => ({ zoom, sprites, ms: summarise(times).p50 })),
  };
}
