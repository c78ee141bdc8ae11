import { expect, test } from 'vitest';
import { AutoScale } from '../../../src/engine/render/auto-scale.ts';

/** Plays on a display that shows a frame at the first refresh after its cost is paid. Returns each change of scale. */
function play(seconds, costMs, hertz = 60) {
  const auto = new AutoScale();
  const changes = [];
  for (let nowMs = 0, frame = 0; nowMs < seconds * 1000; frame++) {
    nowMs += (Math.ceil((costMs(auto.scale, nowMs / 1000, frame) * hertz) / 1000) * 1000) / hertz;
    if (auto.countFrame(nowMs)) changes.push({ seconds: nowMs / 1000, scale: auto.scale });
  }
  return changes;
}

test.each([50, 60, 144])(
  'a device that keeps up with a %i Hz display stays at full scale, through hitches',
  (hertz) => {
    expect(play(120, (_scale, _seconds, frame) => (frame % 40 === 0 ? 300 : 9), hertz)).toEqual([]);
  },
);

test.each([
  [20, 0.85],
  [30, 0.7],
  [44, 0.6],
  [60, 0.5],
])('a frame of %i ms holds 60 a second within five seconds, and then seldom leaves %f', (fullMs, best) => {
  const changes = play(1800, (scale) => fullMs * scale * scale);
  const early = changes.findLast(({ seconds }) => seconds < 5);
  expect(fullMs * early.scale ** 2).toBeLessThan(1000 / 60);
  const late = changes.filter(({ seconds }) => seconds > 60);
  expect(late.length).toBeLessThanOrEqual(8);
  expect(changes.at(-1).scale).toBe(best);
});

test('a device that is too slow at every scale stays at the lowest', () => {
  expect(play(600, (scale) => 200 * scale * scale).map(({ scale }) => scale)).toEqual([0.5]);
});

test('the scale comes back once the load has passed', () => {
  const changes = play(120, (scale, seconds) => (seconds < 20 ? 60 : 8) * scale * scale);
  expect(Math.min(...changes.map(({ scale }) => scale))).toBe(0.5);
  expect(changes.at(-1).scale).toBe(1);
});

test.each([
  ['a display capped at 30 Hz', () => 5, 30],
  ['a busy processor', () => 45, 60],
])('with %s, fewer pixels are tried once and given up', (_name, costMs, hertz) => {
  const changes = play(600, costMs, hertz);
  expect(changes.at(-1).scale).toBe(1);
  expect(changes.at(-1).seconds).toBeLessThan(6);
});

test('a pause is not a slow frame', () => {
  const auto = new AutoScale();
  for (let second = 0; second < 100; second++) {
    auto.countFrame(second * 1000);
    auto.countFrame(second * 1000 + 16);
    auto.skipFrame();
  }
  expect(auto.scale).toBe(1);
});
