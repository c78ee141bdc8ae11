import { BENCHMARK_SCENES } from '../../../src/games/crypt/scenes/knobs.ts';
import { createScene } from '../../../src/games/crypt/scenes/scene.ts';

export const MEASURED_TICKS = 120;
export const VIEW = { width: 1280, height: 720 };

export function freshWorld(scene, enemies) {
  return createScene('benchmark', { ...BENCHMARK_SCENES[scene], enemies });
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
