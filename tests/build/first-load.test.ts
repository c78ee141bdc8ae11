import { expect, test, vi } from 'vitest';
import { firstLoadBytes } from '../support/first-load.js';

test("Crypt Shuffle's first load is at most 100 kB of gzipped script", async () => {
  // Otherwise the bundler would take the libraries' development builds.
  vi.stubEnv('NODE_ENV', 'production');
  expect(await firstLoadBytes()).toBeLessThanOrEqual(100_000);
});
