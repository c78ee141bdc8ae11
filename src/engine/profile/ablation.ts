/**
 * Times render passes without timer queries. The last frame is drawn again with and without a pass, and each
 * drawing is timed until its pixels are finished.
 */

import type { Frame } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';
import type { FrameRecord } from './frame-record.ts';

/**
 * A frame is repeated until it takes this long. Safari's clock has steps of a millisecond, and a GPU may draw
 * a whole frame in less.
 */
const MIN_TIMED_MS = 8;
const MAX_REPEATS = 64;
/**
 * A timer counts as wrong only if it differs from ablation by both this factor and this many milliseconds. On
 * a fast GPU the factor alone would mislead, because ablation also measures the cost of the calls.
 */
const WRONG_TIMER = { factor: 3, ms: 1 };

/** Returns each pass's milliseconds, in the order of `names`. Leaves the whole frame on the canvas. */
export function ablate(renderer: Renderer, frame: Frame, names: readonly string[]): number[] {
  const groups = names.map((name) => (frame.sprites[name].count > 0 ? [name] : []));
  return ablateGroups(renderer, frame, groups);
}

/**
 * Whether the timer queries of the recent frames answered and roughly agree with ablation. A tiled renderer
 * such as llvmpipe shades a pass long after its query has ended, so its timer is wrong.
 */
export function isTimerSound(renderer: Renderer, frame: Frame, recent: readonly FrameRecord[]): boolean {
  const timerTotals = recent
    .map(({ passes }) => passes.reduce((total, { gpuMs }) => total + (gpuMs ?? 0), 0))
    .filter((ms) => ms > 0);
  if (timerTotals.length === 0) return false;
  const all = renderer.drawnPasses;
  // Use the minimum of several timings, because other work on the machine can only add time.
  const [less, more] = [
    Math.min(...timerTotals),
    Math.min(...ablateGroups(renderer, frame, [all, all])),
  ].sort((a, b) => a - b);
  return more < less * WRONG_TIMER.factor || more - less < WRONG_TIMER.ms;
}

function ablateGroups(renderer: Renderer, frame: Frame, groups: readonly (readonly string[])[]): number[] {
  const all = renderer.drawnPasses;
  const timeOf = (passes: readonly string[], repeats: number) => {
    const startMs = performance.now();
    // Do not clear between the repeats. Otherwise a tiled GPU would skip all but the last repeat.
    renderer.redraw(frame, Array.from({ length: repeats }, () => passes).flat());
    renderer.finish();
    return (performance.now() - startMs) / repeats;
  };

  renderer.finish();
  let repeats = 1;
  let beforeMs = timeOf(all, repeats);
  while (beforeMs * repeats < MIN_TIMED_MS && repeats < MAX_REPEATS) {
    repeats *= 2;
    beforeMs = timeOf(all, repeats);
  }
  const costs = groups.map((group) => {
    if (group.length === 0) return 0;
    const others = all.filter((name) => !group.includes(name));
    const withoutMs = timeOf(others, repeats);
    // Time the whole frame both before and after, which cancels any drift in the machine's speed.
    const afterMs = timeOf(all, repeats);
    const costMs = (beforeMs + afterMs) / 2 - withoutMs;
    beforeMs = afterMs;
    return costMs;
  });
  if (repeats > 1) renderer.redraw(frame, all);
  return costs;
}
