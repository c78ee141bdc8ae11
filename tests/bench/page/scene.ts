import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { summarise } from '../../../src/lab/statistics/percentiles.ts';

export const MEASURED_TICKS = 120;
/** Twenty seconds, for the scenes that change as the player moves. */
export const LONG_SCENE_TICKS = 1200;
/** Contenders take turns of this length, so that a noisy moment falls on all of them. */
const TICKS_PER_TURN = 20;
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
  pursuit: { ...DEFAULT_SCENE, layout: 'collapsed', strike: 25 },
  litter: DEFAULT_SCENE,
  solid: still({ layout: 'spread', solid: true }),
  melee: still({ layout: 'spread', solid: true, strike: 30, topUp: true }),
};

/**
 * A scene's figure is that of its worst stretch. Only siege, which changes as it runs, has several stretches.
 */
export function lengthOf(scene) {
  if (scene === 'siege') return { ticks: 1400, stretchTicks: 200 };
  const ticks = { ordinary: 3600, pursuit: LONG_SCENE_TICKS }[scene] ?? MEASURED_TICKS;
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

/**
 * Calls each named function `ticks` times, in turns. Returns the time of every call, under the same names.
 */
export async function takeTurns(steps, ticks) {
  const samples = Object.fromEntries(Object.keys(steps).map((name) => [name, []]));
  for (let done = 0; done < ticks; done += TICKS_PER_TURN) {
    for (const [name, step] of Object.entries(steps)) {
      await yieldToBrowser();
      for (let tick = 0; tick < TICKS_PER_TURN; tick++) samples[name].push(timed(step));
    }
  }
  return samples;
}

/**
 * `trimmedMean` leaves out the slowest tenth. Unlike a median, it can tell apart times of only a few steps of
 * the clock.
 */
export function figuresOf(samples) {
  const meanOf = (values) => values.reduce((sum, ms) => sum + ms) / values.length;
  const kept = samples.toSorted((a, b) => a - b).slice(0, samples.length * 0.9);
  return { ...summarise(samples), mean: meanOf(samples), trimmedMean: meanOf(kept) };
}
