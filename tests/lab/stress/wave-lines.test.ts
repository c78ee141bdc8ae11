import { expect, test } from 'vitest';
import { readWaves } from '../../../src/games/crypt/scenes/waves/read-waves.ts';
import { burstsOf, rateSteps } from '../../../src/lab/stress/pure/wave-lines.ts';

const TABLE = readWaves(
  [
    'time,enemy,rate,count,every',
    '0:00,crawler,2,,',
    '0:10,brute,,5,20',
    '1:00,crawler,8,,',
    '1:00,brute,,9,30',
    '5:00,crawler,50,,',
  ].join('\n'),
);

test('a rate holds until the enemy’s next rate, and is cut to the stretch on show', () => {
  expect(rateSteps(TABLE, 30, 120)).toEqual([
    {
      name: 'crawler',
      points: [
        [30, 2],
        [60, 2],
        [60, 8],
        [120, 8],
      ],
    },
  ]);
});

test('a burst repeats until the enemy’s next repeat', () => {
  expect(burstsOf(TABLE, 20, 100)).toEqual([
    [30, 5],
    [50, 5],
    [60, 9],
    [90, 9],
  ]);
});
