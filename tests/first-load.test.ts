import { expect, test } from 'vitest';
import { firstLoadBytes } from './support/first-load.js';

test("Crypt Shuffle's first load is at most 60 kB of gzipped script", async () => {
  expect(await firstLoadBytes()).toBeLessThanOrEqual(60_000);
});
