import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largestFit, nextCount } from '../../../../src/lab/limit/pure/search.ts';

test("the search ends within a tenth of any device's limit, in at most thirteen trials", () => {
  const limits = fc.oneof(fc.integer({ min: -1, max: 2000 }), fc.integer({ min: 0, max: 20_000_000 }));
  fc.assert(
    fc.property(limits, (limit) => {
      const attempts = [];
      for (let enemies = nextCount(attempts); enemies !== null; enemies = nextCount(attempts)) {
        attempts.push({ enemies, fits: enemies <= limit });
      }
      const reachable = Math.min(limit, 16_777_216);
      const found = largestFit(attempts)?.enemies ?? -1;
      expect(found).toBeLessThanOrEqual(reachable);
      expect(found).toBeGreaterThanOrEqual(Math.min(reachable / 1.1, reachable - 100));
      expect(attempts.length).toBeLessThanOrEqual(13);
    }),
    { numRuns: 500, examples: [[-1], [0], [16_777_216]] },
  );
});
