import { expect, test, vi } from 'vitest';
import { ablate } from '../../../src/engine/profile/ablation.ts';

let nowMs = 0;
/** The fake clock counts in whole milliseconds, as Safari's does. */
vi.spyOn(performance, 'now').mockImplementation(() => Math.floor(nowMs));

/** A fake GPU on which each pass costs the given time, and finishing costs 2 ms whatever was drawn. */
function stage(costs) {
  const renderer = {
    drawnPasses: Object.keys(costs),
    redraw(_, passes) {
      renderer.onCanvas = passes;
      for (const name of passes) nowMs += costs[name];
    },
    finish: () => (nowMs += 2),
  };
  const sprites = Object.fromEntries(
    Object.entries(costs).map(([name, ms]) => [name, { count: Number(ms > 0) }]),
  );
  return [renderer, { sprites }];
}

test.each([
  [{ floor: 9, swarm: 30, sparks: 2, empty: 0 }, 0.5],
  [{ floor: 0.1, swarm: 0.3, empty: 0 }, 0.07],
])(
  'ablation measures %o with a coarse clock, and leaves the whole frame on the canvas',
  (costs, toleranceMs) => {
    const [renderer, frame] = stage(costs);
    const found = ablate(renderer, frame, Object.keys(costs));
    for (const [index, ms] of Object.values(costs).entries())
      expect(Math.abs(found[index] - ms)).toBeLessThanOrEqual(toleranceMs);
    expect(renderer.onCanvas).toEqual(Object.keys(costs));
  },
);
