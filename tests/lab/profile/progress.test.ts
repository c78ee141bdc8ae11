import { expect, test, vi } from 'vitest';
import { Pace } from '../../../src/lab/profile/timedemo/progress.ts';

let nowMs = 0;
vi.spyOn(performance, 'now').mockImplementation(() => nowMs);

test('the first seek is left out of the time left, which falls while a later round seeks', () => {
  const pace = new Pace();
  const after = (seconds, doing, amount) => {
    nowMs += 1000 * seconds;
    return pace.progressAt({ doing, amount }, 3).text;
  };
  pace.beginRound();
  expect([
    after(20, 'findingEnd', 3600),
    after(20, 'seeking', 0.5),
    after(20, 'measuring', 0),
    after(5, 'measuring', 0.5),
  ]).toEqual([
    'Playing the run to find its end: 1:00 so far',
    'Playing up to the first frame: 50%',
    'Measuring round 1 of 3',
    'Measuring round 1 of 3, about 25 s left',
  ]);
  nowMs += 5000;
  pace.endRound();
  pace.beginRound();
  expect([0, 4, 4, 40].map((seconds) => /\d+ s/.exec(after(seconds, 'seeking', 0.1))[0])).toEqual([
    '20 s',
    '16 s',
    '12 s',
    '11 s',
  ]);
});

test('a comparison that may need more rounds says so', () => {
  const pace = new Pace();
  pace.beginRound();
  pace.progressAt({ doing: 'measuring', amount: 0 }, 4, false);
  nowMs += 5000;
  expect(pace.progressAt({ doing: 'measuring', amount: 0.5 }, 4, false).text).toBe(
    'Measuring round 1 of 4 or more, at least 35 s left',
  );
});
