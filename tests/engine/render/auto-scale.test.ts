import { expect, test } from 'vitest';
import { createRandom, nextBetween } from '../../../src/engine/math/random.ts';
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

test('a device that is too slow at every scale keeps to the lowest, but for a few tries of the next', () => {
  const changes = play(1800, (scale) => 200 * scale * scale);
  expect(new Set(changes.map(({ scale }) => scale))).toEqual(new Set([0.5, 0.6]));
  expect([changes.length <= 13, changes.at(-1).scale]).toEqual([true, 0.5]);
});

test('the scale comes back once the load has passed', () => {
  const changes = play(180, (scale, seconds) => (seconds < 20 ? 60 : 8) * scale * scale);
  expect(Math.min(...changes.map(({ scale }) => scale))).toBe(0.5);
  expect(changes.at(-1).scale).toBe(1);
});

test.each([15, 25, 55])(
  'a load that comes after every %i seconds does not make the scale follow it',
  (calm) => {
    const costMs = (scale, seconds) => (seconds % (calm + 5) < calm ? 14 : 22) * scale * scale;
    expect(play(1800, costMs).length).toBeLessThanOrEqual(14);
  },
);

test('noisy frames never make the scale jump up', () => {
  const random = createRandom('noise', 'frames');
  const noise = Array.from({ length: 600 }, () => nextBetween(random, 0.5, 2));
  const changes = play(600, (scale, seconds) => (30 + 30 * scale * scale) * noise[Math.floor(seconds)]);
  const rises = changes.slice(1).map(({ scale }, index) => scale - changes[index].scale);
  expect(Math.max(...rises)).toBeLessThan(0.16);
  expect(changes.length).toBeLessThanOrEqual(20);
});

test.each([
  ['a display capped at 30 Hz', () => 5, 30],
  ['such a display and a few slow seconds', (_scale, seconds) => (seconds > 60 && seconds < 64 ? 60 : 5), 30],
  ['a busy processor', () => 45, 60],
  [
    'a slow GPU that gives way to a busy processor',
    (scale, seconds) => (seconds < 10 ? 60 * scale * scale : 45),
    60,
  ],
])('with %s, fewer pixels are tried and given up', (_name, costMs, hertz) => {
  const changes = play(1200, costMs, hertz);
  expect(changes.at(-1).scale).toBe(1);
  expect(changes.at(-1).seconds).toBeLessThan(180);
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
