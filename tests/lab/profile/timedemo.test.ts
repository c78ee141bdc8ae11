/** A timedemo and its round player, on made-up sides. */

import { expect, test, vi } from 'vitest';
import { reportOf } from '../../../src/lab/profile/pure/report.ts';
import { DEFAULT_REQUEST } from '../../../src/lab/profile/pure/request.ts';
import { RoundPlayer } from '../../../src/lab/profile/timedemo/round-player.ts';
import { Timedemo } from '../../../src/lab/profile/timedemo/timedemo.ts';
import { RequestError } from '../../../src/lab/statistics/request-error.ts';
import { roundOf } from '../../support/timings.ts';

vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
vi.stubGlobal('crossOriginIsolated', true);
vi.mock('../../../src/lab/profile/timedemo/picture-comparer.ts', () => ({
  PictureComparer: class {
    change = null;
    add(tick) {
      this.change = { changedPixels: 0, ticks: [...(this.change?.ticks ?? []), tick] };
    }
  },
}));

function setHidden(hidden) {
  Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
}

/** Side B is the side with `cull=0`. `log` has a side's letter for each turn. `open` counts the unclosed sides. */
function start(changes, { timer = 'sound', protocolOfB = 2, endTick = 1e6, onOpen = () => {} } = {}) {
  const controller = new AbortController();
  const state = { log: [], methods: new Set(), opened: 0, open: 0, mostOpen: 0, searches: 0 };
  const openSide = async ({ query }) => {
    onOpen(++state.opened, controller);
    state.mostOpen = Math.max(state.mostOpen, ++state.open);
    const name = query.includes('cull=0') ? 'B' : 'A';
    const frameMs = (name === 'B' ? 20 : 10) + state.opened / 100;
    let tick = 0;
    const side = {
      warmUp: async () => {},
      findEnd: async () => ++state.searches && endTick,
      async seek(ticks) {
        tick = ticks;
        return true;
      },
      checkTimer: async () => timer,
      setMethod: (method) => state.methods.add(method),
      async play(wanted, every) {
        const frames = Math.min(wanted, Math.floor((endTick - tick) / every));
        tick += frames * every;
        state.log.push(name);
        return roundOf(Array(frames).fill(frameMs), { passes: { floor: null } }).frames;
      },
      probe: () => [{ name: 'floor', ablationMs: 1, pixels: null }],
      pictures: () => [],
      runInfo: () => ({ tick, hash: name, renderer: 'a GPU', canvas: DEFAULT_REQUEST.size }),
    };
    return { side, protocol: name === 'B' ? protocolOfB : 2, finish() {}, close: () => state.open-- };
  };
  const timedemo = new Timedemo({ ...DEFAULT_REQUEST, frames: 4, vs: 'cull=0', ...changes });
  const running = timedemo.run(new RoundPlayer(openSide).play, () => {}, controller.signal).then(reportOf);
  return { state, running };
}

test('the sides take turns, each goes first in every other round, and a clear result ends at the first look', async () => {
  const { state, running } = start({});
  const { comparison, hash, complete } = await running;
  expect(state.log.join('')).toBe('ABBABAABABBABAAB');
  expect([hash, comparison.b.hash, comparison.verdict, comparison.rounds, complete]).toEqual([
    'A',
    'B',
    'slower',
    4,
    true,
  ]);
  expect([comparison.picture.ticks, state.open]).toEqual([[2, 4], 0]);
});

test.each([
  ['auto', {}, 'timer'],
  ['auto', { timer: 'wrong' }, 'ablation'],
  ['auto', { timer: 'missing' }, 'ablation'],
  ['auto', { protocolOfB: 1 }, 'ablation'],
  ['timer', { timer: 'wrong' }, 'timer'],
])('the method %s, with %o, times every side of every round by %s', async (method, options, used) => {
  const { state, running } = start({ method }, options);
  await running;
  expect([...state.methods]).toEqual([used]);
});

test.each([
  [{ method: 'timer' }, { timer: 'missing' }, 'no timer queries'],
  [{ every: 2 }, { protocolOfB: 1 }, 'too old for --every'],
  [{ from: -60 }, { endTick: Number.POSITIVE_INFINITY }, 'does not end within 60:00'],
  [{ frames: 'all' }, { endTick: 10_001 }, 'at most 10,000 frames'],
  [{ frames: 'all', from: 120 }, { endTick: 60 }, 'ends at 0:01, before 0:02'],
])('%j with %j is refused', async (changes, options, cause) => {
  const { state, running } = start(changes, options);
  await expect(running).rejects.toThrow(cause);
  expect(state.open).toBe(0);
});

test('the run’s end is found once, and every Nth tick is drawn up to it', async () => {
  const { state, running } = start({ vs: undefined, from: -100, frames: 'all', every: 30 }, { endTick: 500 });
  const { timeline, request, rounds } = await running;
  expect([timeline.ticks, request.fromTicks, rounds, state.searches]).toEqual([[430, 460, 490], 400, 4, 1]);
});

test('a run that ends early still gives every pass its samples', async () => {
  const { frames, passes, notes } = await start({ vs: undefined, frames: 5000 }, { endTick: 200 }).running;
  expect([frames, passes[0].samples, notes]).toEqual([
    200,
    32,
    ['The run ended after 200 frames of the 5000 asked for.'],
  ]);
});

test('a scale plays its values one at a time, in an order that reverses with each round', async () => {
  const { state, running } = start({ vs: undefined, frames: 1, scale: { name: 'cull', values: ['1', '0'] } });
  const { scaling } = await running;
  expect([state.log.join(''), state.mostOpen, scaling.points.map(({ hash }) => hash)]).toEqual([
    'ABBAABBA',
    1,
    ['A', 'B'],
  ]);
});

test('a round in which the page was hidden is played again, once the page is visible', async () => {
  const hideForAWhile = () => {
    setHidden(true);
    setTimeout(() => setHidden(false), 20);
  };
  const onOpen = (count) => (count === 4 ? hideForAWhile() : expect(document.hidden).toBe(false));
  const { state, running } = start({}, { onOpen });
  const { rounds, notes } = await running;
  expect([rounds, state.opened, notes]).toEqual([
    4,
    10,
    [expect.stringContaining('1 round had to be discarded')],
  ]);
});

test.each([
  ['Stopped after 2 rounds.', (controller) => controller.abort()],
  [
    'Round 3 failed. No room.',
    () => {
      throw new RequestError('No room.');
    },
  ],
  [
    'Stopped after 2 rounds.',
    (controller) => {
      controller.abort();
      throw new RequestError('The signal ended the browser too.');
    },
  ],
])('the rounds that are over are kept: %s', async (note, interrupt) => {
  const { state, running } = start(
    {},
    { onOpen: (count, controller) => count === 6 && interrupt(controller) },
  );
  const { rounds, notes, complete } = await running;
  expect([rounds, notes, complete, state.open]).toEqual([2, [note], false, 0]);
});
