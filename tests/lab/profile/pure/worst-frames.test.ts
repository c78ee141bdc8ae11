import { expect, test } from 'vitest';
import { timelineOf, worstFramesOf } from '../../../../src/lab/profile/pure/worst-frames.ts';
import { frameOf, seededNormal } from '../../../support/timings.ts';

/** `extraAt` gives the milliseconds that each part takes beyond its usual time at a tick. */
function roundWith(normal, extraAt) {
  const frames = Array.from({ length: 100 }, (_, index) => {
    const { chase = 0, floor = 0, other = 0 } = extraAt(index + 1) ?? {};
    const options = { tick: index + 1, parts: { chase: 1 + chase, submit: 1 }, passes: { floor: 3 + floor } };
    return frameOf(10 + chase + floor + other + 0.1 * normal(), options);
  });
  return { frames, probes: [] };
}

test('a hitch recurs and names its part, a busy moment does not, and many busy moments do not hide the hitch', () => {
  const normal = seededNormal(1);
  const rounds = [0, 1, 2, 3].map((round) =>
    roundWith(
      normal,
      (tick) =>
        ({ 40: { chase: 6 }, 60: { floor: 7 } })[tick] ??
        (tick % 50 === round + 1 ? { other: 30 + tick } : null),
    ),
  );
  const worst = worstFramesOf(rounds);
  expect(worst[0]).toMatchObject({ tick: 54, ms: expect.closeTo(94, 0), part: 'other', recurs: false });
  expect(worst.filter(({ recurs }) => recurs)).toMatchObject([
    { tick: 60, part: 'floor', grewMs: 7 },
    { tick: 40, part: 'chase', grewMs: 6, usualMs: expect.closeTo(10, 0) },
  ]);
  const { frameMs } = timelineOf(rounds);
  expect([frameMs[39], frameMs[53]]).toEqual([expect.closeTo(16, 0), expect.closeTo(10, 0)]);
});

test('noise alone is seldom said to recur', () => {
  const normal = seededNormal(2);
  const worst = Array.from({ length: 100 }, () =>
    worstFramesOf([0, 1, 2, 3].map(() => roundWith(normal, () => null))),
  ).flat();
  expect([worst.length, worst.filter(({ recurs }) => recurs).length < 5]).toEqual([500, true]);
});

test('one round, or live play, cannot say whether a frame recurs', () => {
  const round = roundWith(seededNormal(3), (tick) => (tick === 70 ? { chase: 9 } : null));
  const stretches = [0, 50].map((start) => ({
    isLive: true,
    frames: round.frames.slice(start, start + 50),
    probes: [],
  }));
  for (const rounds of [[round], stretches])
    expect(worstFramesOf(rounds)[0]).toMatchObject({ tick: 70, part: 'chase', recurs: null });
});
