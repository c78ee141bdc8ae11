/**
 * Times render passes without timer queries. The last frame is drawn again with and without a pass, and each
 * drawing is timed until its pixels are finished.
 */

import type { Frame } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';

/**
 * A frame is repeated until it takes this long. Safari's clock has steps of a millisecond, and a GPU may draw
 * a whole frame in less.
 */
const MIN_TIMED_MS = 8;
const MAX_REPEATS = 64;

/** Returns each pass's milliseconds, in the order of `names`. Leaves the whole frame on the canvas. */
export function ablate(renderer: Renderer, frame: Frame, names: readonly string[]): number[] {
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
  const costs = names.map((name) => {
    if (frame.sprites[name].count === 0) return 0;
    const others = all.filter((other) => other !== name);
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
