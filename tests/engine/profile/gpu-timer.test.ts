import { expect, test } from 'vitest';
import { GpuTimer } from '../../../src/engine/profile/gpu-timer.ts';

/** Times a hundred frames of two passes on a fake GPU with the given faults. */
function timeFrames({ hasTimer = true, isDisjoint = () => false, isReady = true, nanoseconds = 2e6 }) {
  const reports = [];
  let queries = 0;
  let frame = 0;
  const gl = {
    QUERY_RESULT_AVAILABLE: 'ready',
    canvas: new EventTarget(),
    getExtension: () => (hasTimer ? {} : null),
    createQuery: () => ({ id: queries++ }),
    beginQuery() {},
    endQuery() {},
    getParameter: () => isDisjoint(frame),
    getQueryParameter: (_, name) => (name === 'ready' ? isReady : nanoseconds),
  };
  const timer = new GpuTimer(gl);
  for (; frame < 100; frame++) {
    for (let pass = 0; pass < 2; pass++) {
      timer.begin();
      timer.end();
    }
    timer.endFrame((passMs) => reports.push(passMs));
    timer.poll();
  }
  return { reports, queries };
}

test('a working timer reports each pass, and reuses its queries', () => {
  expect(timeFrames({})).toEqual({ reports: Array(100).fill([2, 2]), queries: 2 });
});

test('disjoint frames are dropped', () => {
  expect(timeFrames({ isDisjoint: (frame) => frame % 4 === 0 }).reports).toHaveLength(75);
});

test.each([
  ['missing', { hasTimer: false }],
  ['always disjoint', { isDisjoint: () => true }],
  ['never ready', { isReady: false }],
  ['always zero', { nanoseconds: 0 }],
])('a timer that is %s reports nothing, and creates a limited number of queries', (_, fault) => {
  const { reports, queries } = timeFrames(fault);
  expect(reports).toEqual([]);
  expect(queries).toBeLessThanOrEqual(16);
});
