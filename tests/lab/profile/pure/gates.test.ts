import { expect, test } from 'vitest';
import { judge } from '../../../../src/lab/profile/pure/gates.ts';

const frameMsWith = ({ p95 = 5, worst = 20, high = 6, hasRounds = true }) => ({
  p95,
  worst,
  samples: 8,
  intervals: { mean: hasRounds ? {} : null, p95: high && { low: 4, high } },
});
const reportWith = ({ percent = null, picture = null, complete = true, ...frameMs }) => ({
  complete,
  frameMs: frameMsWith(frameMs),
  comparison: {
    percent: percent && { low: percent[0], high: percent[1] },
    picture,
    b: { frameMs: frameMsWith({}) },
  },
});
const PICTURE = { share: 0.002, changedPixels: 2, maxError: 9, tick: 5 };

test.each([
  [{ maxSlowdown: 5 }, { percent: [6, 14] }, ['failed']],
  [{ maxSlowdown: 5 }, { percent: [4, 14] }, ['warning'], 'was not ruled out'],
  [{ maxSlowdown: 5 }, { percent: [-3, 4] }, []],
  [{ maxSlowdown: 5 }, { percent: [-30, -20] }, ['warning'], 'A is the slower side'],
  [{ maxSlowdown: 5 }, { percent: [600, null] }, ['failed'], '+600% or more'],
  [{ maxSlowdown: 5 }, { percent: [-40, null] }, ['error'], 'the interval is −40.0% or higher'],
  [{ maxSlowdown: 5 }, { percent: [null, null] }, ['error'], 'no interval'],
  [{ maxSlowdown: 5 }, { percent: [-3, 4], complete: false }, ['error'], 'did not finish'],
  [{ budget: 9 }, { p95: 10, high: 12 }, ['failed']],
  [{ budget: 9 }, {}, []],
  [{ budget: 9 }, { high: 12 }, ['warning'], 'was not ruled out'],
  [{ budget: 9 }, { high: null }, ['error'], 'no interval'],
  [{ budget: 9 }, { high: null, worst: 8 }, []],
  [{ budget: 9 }, { high: null, worst: 8, hasRounds: false }, ['error'], 'no interval'],
  [{ budget: 9 }, { p95: null }, ['error'], 'too few'],
  [{ maxPictureChange: 0.1 }, { picture: PICTURE }, ['failed'], '0.2% of the pixels'],
  [{ maxPictureChange: 0.3 }, { picture: PICTURE }, []],
  [{ maxPictureChange: 0 }, { picture: { ...PICTURE, share: 0 } }, []],
  [{ maxPictureChange: 0.3 }, {}, ['error']],
  [{}, { complete: false }, []],
])('%j on %j finds %j', (limits, figures, kinds, words = '') => {
  expect(judge(reportWith(figures), limits)).toEqual(
    kinds.map((kind) => ({ kind, text: expect.stringContaining(words) })),
  );
});
