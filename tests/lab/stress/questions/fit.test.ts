import { describe, expect, test } from 'vitest';
import { DEFAULT_SCENE } from '../../../../src/games/crypt/scenes/knobs.ts';
import { intervalAt, readSchedule } from '../../../../src/games/crypt/scenes/schedule.ts';
import { checkRequest } from '../../../../src/lab/stress/questions/check-request.ts';
import { answerOf, foundIn } from '../../../../src/lab/stress/report/answer.ts';
import { draw, madeUpReport } from '../made-up-runs.ts';

/** The spawn rate at which a made-up player has one chance in a hundred of dying in each second. */
const LIMITS = { novice: 3, regular: 9, expert: 20, master: 60 };

/** The seconds until the hazard, which grows with the square of the rate, adds up to `hazard`. */
function secondsUntil(hazard, { schedule, skill, minute }) {
  let seconds = 0;
  for (let sum = 0; sum < hazard && seconds < 5000; seconds++)
    sum += 0.01 / (intervalAt(schedule, 60 * (60 * minute + seconds)) * LIMITS[skill]) ** 2;
  return seconds;
}

const lifeOf = (knobs, seed) => secondsUntil(-Math.log(1 - draw(seed, knobs.skill)), knobs);

function fitted(argument, more = {}) {
  return madeUpReport({ question: 'fit', argument, minutes: 30, ...more }, lifeOf);
}

describe.each([
  ['novice=8:00,master=15:00', 0],
  ['Expert = 6:00, novice=150', 0],
  ['novice=2:00,regular=5:00,master=6:00', 10],
])('the fit of %s from minute %i', (argument, minute) => {
  test.each(['a', 'b'])(
    'rises, and gives each skill its true median to within the tolerance, on seed %s',
    async (seed) => {
      const report = await fitted(argument, { seed, grid: { minute: [minute] } });
      const schedule = readSchedule(report.fit.schedule);
      const intervals = schedule.map(({ intervalSeconds }) => intervalSeconds);
      expect(intervals).toEqual(intervals.toSorted((a, b) => b - a));
      expect(report.fit.medians).toHaveLength(argument.split(',').length);
      for (const { skill, targetSeconds } of report.fit.medians) {
        const trueMedian = secondsUntil(Math.LN2, { ...DEFAULT_SCENE, schedule, skill, minute });
        expect(Math.abs(trueMedian / targetSeconds - 1)).toBeLessThan(0.15);
      }
    },
  );
});

test('the curve is checked on seeds that the search did not play, and is printed as a flag', async () => {
  const report = await fitted('novice=8:00,master=15:00');
  const numbers = report.runs.map(({ seed }) => Number(seed.split('-')[1]));
  expect(Math.min(...numbers)).toBe(report.fit.searchRuns + 1);
  expect(report.groups.map(({ label, knobs }) => [label, knobs.schedule])).toEqual([
    ['novice', report.fit.schedule],
    ['master', report.fit.schedule],
  ]);
  expect(report.fit.isMet).toBe(true);
  expect(foundIn(report).flags).toBe(`--schedule '${report.fit.schedule}'`);
});

test('a corner that leaves the next skill no room is found again with an early rise', async () => {
  const { fit: found } = await fitted('novice=10:00,expert=11:00,master=20:00');
  expect(found.medians.map(({ isMet }) => isMet)).toEqual([true, true, true]);
  expect(found.schedule).toMatch(/,10:06=([\d.]+),11:00=\1,/);
});

test.each(['master=4:00,novice=10:00', 'novice=5:00,master=5:00,regular=40:00'])(
  'the fit says that %s cannot be met',
  async (argument) => {
    const report = await fitted(argument, { minutes: 60 });
    expect(report.fit.isMet).toBe(false);
    expect(answerOf(report)).toMatch(/^The targets cannot all be met/);
  },
);

test.each([
  ['novice', {}, 'Give skills and times'],
  ['wizard=8:00', {}, 'Allowed: novice, regular, expert, master'],
  ['novice=8', {}, 'Write minutes as 8:00'],
  ['novice=8:00,novice=9:00', {}, 'novice twice'],
  ['novice=8:00', { minutes: 5 }, 'at least 10 minutes'],
  ['novice=8:00', { grid: { spawnInterval: [1] } }, 'Leave out --intervals'],
  ['novice=8:00', { grid: { skill: ['master'] } }, 'Leave out --skill'],
  ['novice=8:00', { grid: { invulnerable: [true] } }, 'no run would die'],
])('--fit %s with %j is refused', (argument, more, reason) => {
  expect(() =>
    checkRequest({ question: 'fit', argument, grid: {}, seeds: 400, minutes: 30, ...more }),
  ).toThrow(reason);
});

test('a fit with too few seeds for an interval does not claim to meet its target', async () => {
  const report = await madeUpReport({ question: 'fit', argument: 'novice=1:00', seeds: 1 }, () => 60);
  expect(report.fit).toMatchObject({ isMet: false, medians: [{ estimate: 60 }] });
  expect(answerOf(report)).toMatch(/^Cannot tell whether the fitted curve meets every target/);
});
