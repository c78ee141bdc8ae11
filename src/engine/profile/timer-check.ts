/**
 * Checks whether timer queries measure the work that they enclose. A tiled renderer such as llvmpipe shades a
 * pass after its query has ended, so its answers are only noise. On a busy machine that noise can match a
 * frame's real cost by chance. The check therefore plants work of its own, and asks where the time went.
 */

import { BusyWork } from '../render/busy-work.ts';
import type { Renderer } from '../render/renderer.ts';
import { GpuTimer } from './gpu-timer.ts';

/** A `wrong` timer answers, but with times that do not belong to the work. */
export type TimerState = 'sound' | 'wrong' | 'missing';

/** Three queries in a row. The middle query holds the planted work, and the others hold one pixel each. */
export interface TimerTrial {
  readonly queryMs: readonly number[];
  /** The time on the CPU's clock until the pixels were finished. */
  readonly wallMs: number;
}

const MIN_WORK_MS = 10;
const MAX_LAYERS = 2 ** 16;
const TRIALS = { count: 3, needed: 2 };
/** Limits on the planted work's share of the wall time, and on an idle query's share of the planted work. */
const SOUND = { minShare: 0.5, maxShare: 1.25, maxIdleShare: 0.1 };

export async function checkTimer(renderer: Renderer): Promise<TimerState> {
  const { gl } = renderer;
  const timer = new GpuTimer(gl);
  if (!timer.isOffered || gl.isContextLost()) return 'missing';
  const trials: TimerTrial[] = [];
  plantWork(renderer, timer, (trial) => trials.push(trial));
  await timer.waitForAnswers();
  return judgeTimer(trials);
}

export function judgeTimer(trials: readonly TimerTrial[]): TimerState {
  const isSound = ({ queryMs: [beforeMs, workMs, afterMs], wallMs }: TimerTrial) =>
    workMs >= wallMs * SOUND.minShare &&
    workMs <= wallMs * SOUND.maxShare &&
    Math.max(beforeMs, afterMs) <= workMs * SOUND.maxIdleShare;
  if (trials.length === 0) return 'missing';
  return trials.filter(isSound).length >= TRIALS.needed ? 'sound' : 'wrong';
}

function plantWork(renderer: Renderer, timer: GpuTimer, onAnswer: (trial: TimerTrial) => void): void {
  const work = new BusyWork(renderer.gl);
  const wallMsOf = (amounts: readonly number[], queries?: GpuTimer) => {
    const startMs = performance.now();
    for (const layers of amounts) {
      queries?.begin();
      work.draw(layers);
      queries?.end();
    }
    renderer.finish();
    return performance.now() - startMs;
  };

  // The first drawing also compiles the program.
  wallMsOf([0]);
  let layers = 1;
  // A hitch in one timing would end the search early, so the work must be long enough twice.
  while (layers < MAX_LAYERS && (wallMsOf([layers]) < MIN_WORK_MS || wallMsOf([layers]) < MIN_WORK_MS))
    layers *= 2;
  for (let trial = 0; trial < TRIALS.count; trial++) {
    const wallMs = wallMsOf([0, layers, 0], timer);
    timer.endFrame((queryMs) => onAnswer({ queryMs, wallMs }));
  }
  work.dispose();
}
