import { expect, test } from 'vitest';
import { keepUnits } from '../../../src/app/text/units.ts';

test('a figure stays on one line with its unit, and other words may still wrap', () => {
  expect(keepUnits('3 shots heal 2 HP for 1.5 s. Cooldown 12 s')).toBe(
    '3 shots heal 2\u00a0HP for 1.5\u00a0s. Cooldown 12\u00a0s',
  );
});
