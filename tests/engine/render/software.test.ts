import { expect, test } from 'vitest';
import { passWorthAFlush } from '../../../src/engine/render/software.ts';

test.each([
  ['the largest pass', [72, 644, 82, 0, 9969, 111], 4],
  ['none of a frame with few sprites', [8, 131, 8, 0, 255, 53], -1],
  ['none where the largest is the first', [6000, 0, 0, 1, 300], -1],
  ['none of no passes', [], -1],
])('a flush comes before %s', (_, counts, index) => {
  expect(passWorthAFlush(counts)).toBe(index);
});
