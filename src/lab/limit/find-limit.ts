/** "Find my limit" measures the largest swarm whose slow frames still fit a time budget on this device. */

import { nextFrame } from '../../engine/loop/slices.ts';
import { ticksIn } from '../../engine/sim/time.ts';
import { createScene, type SceneWorld } from '../../games/crypt/scenes/world.ts';
import { enemiesDrawnIn } from '../../games/crypt/view/layers.ts';
import type { LabStage } from '../lab.ts';
import type { Settings } from '../scene/settings.ts';
import { type Attempt, largestFit, nextCount, smallestFailure } from './pure/search.ts';

interface Trial extends Attempt {
  /** The number of frames measured. A trial ends early once it cannot fit. */
  readonly frames: number;
  /** The enemies drawn in the last frame. The others were off screen or hidden. */
  readonly drawn: number;
  /** The time of the second-slowest frame, which decides the trial. Of 100 frames, that is the p99. */
  readonly p99Ms: number;
  /** The CPU's and the GPU's parts of `p99Ms`. */
  readonly cpuMs: number;
  readonly gpuMs: number;
  /** The processor that ran out of memory, if the trial could not be timed at all. */
  readonly brokeDown?: 'CPU' | 'GPU';
}

export interface Limit {
  /** The settings that the search ran under. The lab's settings may have changed since. */
  readonly settings: Settings;
  readonly budgetMs: number;
  readonly trials: readonly Trial[];
  /** The number of enemies on trial, or null once the search is over. */
  readonly trying: number | null;
  /** The largest swarm that fits, or null if even an empty scene is too slow. */
  readonly enemies: number | null;
  /** How many enemies of that swarm were drawn. */
  readonly drawn: number | null;
  /** The processor that limited the swarm, or null if the game's own maximum came first. */
  readonly gaveOut: 'CPU' | 'GPU' | null;
}

interface FrameCost {
  readonly cpuMs: number;
  readonly gpuMs: number;
}

const WARM_UP = { frames: 20, ms: 600 };
const MEASURED_FRAMES = 100;
/** One slow frame in a hundred leaves the p99 within budget. */
const ALLOWED_SLOW_FRAMES = 1;

/** Yields the state of the search before each trial, and once more at its end. */
export async function* findLimit(
  stage: LabStage,
  show: (world: SceneWorld) => void,
  settings: Settings,
  signal: AbortSignal,
): AsyncGenerator<Limit> {
  const trials: Trial[] = [];
  for (;;) {
    const trying = nextCount(trials);
    const failure = smallestFailure(trials);
    yield {
      settings,
      budgetMs: settings.budget,
      trials: [...trials],
      trying,
      enemies: largestFit(trials)?.enemies ?? null,
      drawn: largestFit(trials)?.drawn ?? null,
      gaveOut: failure ? (failure.brokeDown ?? (failure.cpuMs > failure.gpuMs ? 'CPU' : 'GPU')) : null,
    };
    if (trying === null || signal.aborted) return;

    const attempt = () => runTrial(stage, show, { ...settings, enemies: trying }, signal);
    let trial = await attempt();
    // Another program can cause two slow frames, so a failed trial gets a second try.
    if (!trial.fits && !trial.brokeDown) trial = await attempt();
    if (signal.aborted) return;
    trials.push(trial);
  }
}

async function runTrial(
  stage: LabStage,
  show: (world: SceneWorld) => void,
  settings: Settings,
  signal: AbortSignal,
): Promise<Trial> {
  const { enemies, budget, seed } = settings;
  const untimed = { enemies, fits: false, frames: 0, drawn: 0, p99Ms: 0, cpuMs: 0, gpuMs: 0 };
  while (stage.display.renderer.gl.isContextLost() && !signal.aborted) await nextFrame();
  if (signal.aborted) return untimed;
  const pilot = settings.pilot === 'human' ? 'bot' : settings.pilot;
  stage.loop.stop();
  try {
    show(
      createScene(seed, {
        ...settings,
        pilot,
        minute: 0,
        topUp: true,
        invulnerable: true,
        spawnInterval: 60,
      }),
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ...untimed, brokeDown: 'CPU' };
  }
  const costs = await measureFrames(stage, budget, signal);
  if (!costs) return { ...untimed, brokeDown: 'GPU' };
  return {
    enemies,
    drawn: enemiesDrawnIn(stage.display.frame, stage.display.renderer),
    ...judge(costs, budget),
  };
}

/** Returns null if the search was stopped, or if the GPU ran out of memory or lost its context. */
async function measureFrames(
  stage: LabStage,
  budgetMs: number,
  signal: AbortSignal,
): Promise<FrameCost[] | null> {
  const ticksPerFrame = Math.max(1, Math.round(ticksIn(budgetMs / 1000)));
  const warmAtMs = performance.now() + WARM_UP.ms;
  const costs: FrameCost[] = [];
  let slowFrames = 0;
  for (let frame = 0; costs.length < MEASURED_FRAMES && slowFrames <= ALLOWED_SLOW_FRAMES; frame++) {
    await nextFrame();
    if (signal.aborted || !stage.loop.world || stage.display.renderer.gl.isContextLost()) return null;
    const isWarm = frame >= WARM_UP.frames || performance.now() > warmAtMs;
    const cost = finishFrame(stage, ticksPerFrame);
    if (!isWarm) continue;
    costs.push(cost);
    if (totalOf(cost) > budgetMs) slowFrames++;
  }
  return costs;
}

/**
 * Times one frame until its pixels are finished. The time between frames would not do, because it stays at
 * the display's period until the device is already overloaded.
 */
function finishFrame(stage: LabStage, ticks: number): FrameCost {
  const startMs = performance.now();
  stage.loop.stepAndDraw(ticks);
  const submittedMs = performance.now();
  stage.display.renderer.finish();
  return { cpuMs: submittedMs - startMs, gpuMs: performance.now() - submittedMs };
}

function totalOf({ cpuMs, gpuMs }: FrameCost): number {
  return cpuMs + gpuMs;
}

function judge(costs: readonly FrameCost[], budgetMs: number): Omit<Trial, 'enemies' | 'drawn'> {
  const deciding = costs.toSorted((a, b) => totalOf(b) - totalOf(a))[ALLOWED_SLOW_FRAMES];
  return { fits: totalOf(deciding) <= budgetMs, frames: costs.length, p99Ms: totalOf(deciding), ...deciding };
}
