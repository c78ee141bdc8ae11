import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { createScene, pilotScene, stepScene } from '../../../src/games/crypt/scenes/scene.ts';

export const MEASURED_TICKS = 120;
export const VIEW = { width: 1280, height: 720 };
export const SEED = 'benchmark';

const still = (knobs) => ({ ...DEFAULT_SCENE, pilot: 'still', ...knobs });

/** The scenes' knobs, without the number of enemies. docs/performance.md says what each scene shows. */
export const SCENES = {
  spread: still({ layout: 'spread' }),
  barrage: still({ layout: 'spread', barrage: true }),
  pile: still({ layout: 'pile' }),
  collapsed: still({ layout: 'collapsed' }),
  siege: still({ layout: 'pile' }),
  fight: still({ layout: 'pile', barrage: true }),
  crowd: still({ layout: 'spread', crowding: true }),
  whole: still({ layout: 'spread' }),
  ordinary: { ...DEFAULT_SCENE, minute: 10 },
};

/**
 * A scene's figure is that of its worst stretch. Only siege, which changes as it runs, has several stretches.
 */
export function lengthOf(scene) {
  if (scene === 'siege') return { ticks: 1400, stretchTicks: 200 };
  const ticks = scene === 'ordinary' ? 3600 : MEASURED_TICKS;
  return { ticks, stretchTicks: ticks };
}

export function freshWorld(scene, enemies) {
  return createScene(SEED, { ...SCENES[scene], enemies });
}

/** A choice of card takes a step and no tick. */
export function playTick(world) {
  for (const { tick } = world; world.tick === tick; ) stepScene(world, pilotScene(world));
}

export function timed(work) {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

/** Lets the page send its progress and collect its garbage between measurements. */
export function yieldToBrowser() {
  return new Promise((resolve) => setTimeout(resolve));
}
