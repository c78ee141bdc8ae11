/** One thread of a sweep. It is a Web Worker in the lab, and a worker thread in the command. */

import workerpool from 'workerpool';
import { BASE_SETTING } from './pure/request.ts';
import { TASKS } from './tasks.ts';

const PROGRESS_INTERVAL_MS = 200;
/** This run is played and discarded, so that the first measured run does not time unoptimised code. */
const WARM_UP = { start: 'warm-up', scene: BASE_SETTING, minutes: 1 };

let nextProgressMs = 0;

function onProgress(share: number): void {
  if (performance.now() < nextProgressMs) return;
  nextProgressMs = performance.now() + PROGRESS_INTERVAL_MS;
  workerpool.workerEmit(share);
}

TASKS.play(WARM_UP, () => {});
workerpool.worker({
  jump: (task: Parameters<typeof TASKS.jump>[0]) => TASKS.jump(task, onProgress),
  play: (task: Parameters<typeof TASKS.play>[0]) => TASKS.play(task, onProgress),
  takeOver: (task: Parameters<typeof TASKS.takeOver>[0]) => TASKS.takeOver(task, onProgress),
});
