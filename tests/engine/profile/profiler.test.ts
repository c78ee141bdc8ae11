import { expect, test, vi } from 'vitest';
import { Loop } from '../../../src/engine/loop/loop.ts';
import { Profiler } from '../../../src/engine/profile/profiler.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { CRYPT_RULES as RULES } from '../../../src/games/crypt/rules/index.ts';
import { blankPresenter } from '../../support/session.ts';

let nowMs = 0;
vi.spyOn(performance, 'now').mockImplementation(() => nowMs);

/** Starts a loop that takes 3 ms to draw, on a display that shows a frame every 20 ms. */
function start() {
  const profiler = new Profiler();
  const frames = [];
  profiler.events.on('frame', (frame) => frames.push(frame));
  const loop = new Loop(RULES);
  loop.setObserver(profiler);
  const draw = (_, lap) => {
    nowMs += 3;
    profiler.beginPass('floor', 7, 112);
    profiler.endPass();
    lap?.('submit');
  };
  const world = RULES.create('profiler');
  loop.start({ world, source: () => IDLE, presenter: blankPresenter({ draw }) });
  const run = (count) => {
    for (let frame = 0; frame < count; frame++) {
      const startMs = nowMs;
      loop.frame(nowMs);
      nowMs = startMs + 20;
    }
  };
  return { loop, world, frames, run, profiler };
}

test('a frame lasts until the next begins, and holds its parts and passes', () => {
  const { frames, run, world } = start();
  run(11);
  expect(frames.map(({ frameMs }) => frameMs)).toEqual(Array(10).fill(20));
  expect(frames[3].spans.find(({ name }) => name === 'submit').ms).toBe(3);
  expect(frames[3].spans.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['pilot', 'chase', 'rules', 'hud']),
  );
  expect(frames[3].passes).toEqual([{ name: 'floor', sprites: 7, uploadBytes: 112, gpuMs: null }]);
  expect(world.tick - frames.reduce((sum, { ticks }) => sum + ticks, 0)).toBeLessThanOrEqual(2);
});

test.each([
  ['a pause', ({ loop }) => loop.setPaused(true), ({ loop }) => loop.setPaused(false)],
  ['a choice', ({ world }) => (world.phase = 'levelUp'), ({ world }) => (world.phase = 'playing')],
])('%s records no frame, and does not lengthen any recorded frame', (_, stop, go) => {
  const staged = start();
  staged.run(6);
  stop(staged);
  staged.run(50);
  go(staged);
  staged.run(6);
  expect(new Set(staged.frames.map(({ frameMs }) => frameMs))).toEqual(new Set([20]));
  expect(staged.frames.length).toBeLessThan(12);
});

test.each([
  ['advance', (loop) => loop.advance(5)],
  ['draw', (loop) => loop.draw()],
])('the frame in which a script calls %s is left out', (_, call) => {
  const { loop, frames, run } = start();
  run(3);
  call(loop);
  nowMs += 500;
  run(3);
  expect(frames.map(({ frameMs }) => frameMs)).toEqual(Array(4).fill(20));
});

test('a frame from stepAndDraw is recorded only if closeFrame is called', () => {
  const { loop, frames, run, profiler } = start();
  loop.setPaused(true);
  loop.stepAndDraw(1);
  run(3);
  expect(frames).toEqual([]);
  loop.stepAndDraw(1);
  nowMs += 4;
  profiler.closeFrame();
  expect(frames).toMatchObject([{ frameMs: 7, ticks: 1 }]);
});

test("time spent in the loop's and the profiler's listeners counts in a frame, and frames have no gaps", () => {
  const { loop, frames, run, profiler } = start();
  loop.events.on('frame', () => (nowMs += 2));
  profiler.events.on('frame', () => (nowMs += 1));
  run(6);
  expect(frames.map(({ startMs, frameMs }) => startMs + frameMs).slice(0, -1)).toEqual(
    frames.slice(1).map(({ startMs }) => startMs),
  );
  expect(frames[3].spans.filter(({ name }) => name === 'page').map(({ ms }) => ms)).toEqual([1, 2]);
});

test('a frame with timer queries is not reported, and lends its passes’ times to the frame before it', () => {
  const { frames, run, profiler } = start();
  const answers = [];
  let queries = 0;
  profiler.timer = {
    poll() {},
    // A query makes its frame far longer, as on Metal.
    begin: () => (nowMs += 10 * ++queries),
    end() {},
    endFrame: (onAnswer) => answers.push(onAnswer),
  };
  run(3);
  profiler.timeNextFrame();
  run(3);
  answers.at(-1)([1.5]);
  expect(queries).toBe(1);
  expect(frames.map(({ spans }) => spans.find(({ name }) => name === 'submit').ms)).toEqual([3, 3, 3, 3]);
  expect(frames.map(({ passes }) => passes[0].gpuMs)).toEqual([null, null, 1.5, null]);
});
