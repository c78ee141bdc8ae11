import { expect, test, vi } from 'vitest';
import { reportOf } from '../../../src/lab/profile/pure/report.ts';
import { DEFAULT_REQUEST } from '../../../src/lab/profile/pure/request.ts';
import { Timedemo } from '../../../src/lab/profile/timedemo.ts';
import { RequestError } from '../../../src/lab/statistics/request-error.ts';
import { roundOf } from '../../support/timings.ts';

vi.stubGlobal('location', { href: 'http://127.0.0.1/' });

/** Side B is the one with `cull=0`. `log` has a side's letter for each turn, and `open` counts those not yet closed. */
function start(changes, { timers = {}, onOpen = () => {} } = {}) {
  const controller = new AbortController();
  const state = { log: [], methods: new Set(), opened: 0, open: 0 };
  const openSide = async (_site, _size, query) => {
    onOpen(++state.opened, controller);
    state.open++;
    const name = query.includes('cull=0') ? 'B' : 'A';
    const frameMs = (name === 'B' ? 20 : 10) + state.opened / 100;
    const side = {
      warmUp: async () => {},
      seek: async () => true,
      checkTimer: async () => timers[name] ?? 'sound',
      setMethod: (method) => state.methods.add(method),
      play: async (frames) => state.log.push(name) && roundOf(Array(frames).fill(frameMs)).frames,
      probe: () => [],
      pictures: () => [],
      runInfo: () => ({ tick: 10, hash: name }),
    };
    return { side, close: () => state.open-- };
  };
  const request = { ...DEFAULT_REQUEST, frames: 10, vs: 'cull=0', ...changes };
  return { state, running: new Timedemo(request, controller.signal, () => {}, openSide).run() };
}

test('the sides take turns, each goes first in every other round, and a clear result ends at the first look', async () => {
  const { state, running } = start({});
  const { comparison, hash } = reportOf(await running);
  expect(state.log.join('')).toBe('ABBABAABABBABAAB');
  expect([hash, comparison.b.hash, comparison.verdict, comparison.rounds]).toEqual(['A', 'B', 'slower', 4]);
  expect(state.open).toBe(0);
});

test.each([
  ['auto', {}, 'timer'],
  ['auto', { B: 'wrong' }, 'ablation'],
  ['auto', { A: 'missing' }, 'ablation'],
  ['timer', { A: 'wrong' }, 'timer'],
])(
  'the method %s, with the timers %o, times every side of every round by %s',
  async (method, timers, used) => {
    const { state, running } = start({ method }, { timers });
    await running;
    expect([...state.methods]).toEqual([used]);
  },
);

test('a timer that was asked for and is missing is refused', async () => {
  const { state, running } = start({ method: 'timer' }, { timers: { B: 'missing' } });
  await expect(running).rejects.toThrow('no timer queries');
  expect(state.open).toBe(0);
});

test.each([
  ['Stopped after 2 rounds.', (controller) => controller.abort()],
  [
    'Round 3 failed. No room.',
    () => {
      throw new RequestError('No room.');
    },
  ],
])('the rounds that are over are kept: %s', async (note, interrupt) => {
  const { state, running } = start(
    {},
    { onOpen: (count, controller) => count === 6 && interrupt(controller) },
  );
  const { rounds, notes } = reportOf(await running);
  expect([rounds, notes, state.open]).toEqual([2, [note], 0]);
});
