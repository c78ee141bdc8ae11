import { expect, test } from 'vitest';
import { toCsv } from '../../../src/lab/statistics/csv.ts';

test('in a CSV, text stays text', () => {
  expect(toCsv([{ seed: '=1+1\n2', note: 'a,"b"', figure: -1 }])).toBe(
    'seed,note,figure\r\n"\'=1+1\n2","a,""b""",-1\r\n',
  );
});
