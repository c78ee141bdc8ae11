import { expect, test } from 'vitest';
import { judgeTimer } from '../../../src/engine/profile/timer-check.ts';

const SOUND = [0.02, 18, 0.03];

test.each([
  ['puts the time where the work was', [SOUND, SOUND, SOUND], 'sound'],
  ['is disturbed in one trial', [SOUND, [9, 18, 0], SOUND], 'sound'],
  ['sees only the sorting into tiles', Array(3).fill([0.01, 0.3, 0.01]), 'wrong'],
  ['gives every query the same wait, which happens to match the work', Array(3).fill([17, 18, 19]), 'wrong'],
  ['is right once by chance', [SOUND, [5, 1, 0], [0, 2, 0]], 'wrong'],
  ['reports more time than passed', Array(3).fill([0, 90, 0]), 'wrong'],
  ['never answered', [], 'missing'],
])('a timer that %s', (_, trials, state) => {
  expect(judgeTimer(trials.map((queryMs) => ({ queryMs, wallMs: 20 })))).toBe(state);
});
