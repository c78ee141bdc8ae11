/** Times passes with no timer query: the last frame is drawn again, to a finished pixel, with and without them. */

import type { Frame } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';
import type { FrameRecord } from './frame-record.ts';

/** Safari's clock has steps of a millisecond, and a GPU may draw a whole frame in less. */
const MIN_TIMED_MS = 8;
const MAX_REPEATS = 64;
/** A timer is wrong if it is out by both of these. On a fast GPU, ablation also sees the cost of the calls. */
const WRONG_TIMER = { factor: 3, ms: 1 };

/** Each pass's milliseconds, in the order of `names`. It leaves the whole frame on the canvas. */
export function ablate(renderer: Renderer, frame: Frame, names: readonly string[]): number[] {
  const groups = names.map((name) => (frame.sprites[name].count > 0 ? [name] : []));
  return ablateGroups(renderer, frame, groups);
}

/**
 * Whether the timer queries of these recent frames answered, and roughly agree with ablation. A renderer that sorts
 * its work into tiles, as llvmpipe does, shades a pass long after its query has ended.
 */
export function isTimerSound(renderer: Renderer, frame: Frame, recent: readonly FrameRecord[]): boolean {
  const timerTotals = recent
    .map(({ passes }) => passes.reduce((total, { gpuMs }) => total + (gpuMs ?? 0), 0))
    .filter((ms) => ms > 0);
  if (timerTotals.length === 0) return false;
  const all = renderer.drawnPasses;
  // The least of several, since other work on the machine only ever adds time.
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
    // With no clear between the repeats, or a tiled GPU would skip all but the last.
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
    // The whole frame is timed on both sides of it, which cancels a drift in the machine's speed.
    const afterMs = timeOf(all, repeats);
    const costMs = (beforeMs + afterMs) / 2 - withoutMs;
    beforeMs = afterMs;
    return costMs;
  });
  if (repeats > 1) renderer.redraw(frame, all);
  return costs;
}
