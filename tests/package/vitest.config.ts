import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/package/*.spec.ts'],
    // Otherwise the installed servers would open the developer's own leaderboard.
    setupFiles: ['tests/support/data-home.ts'],
    testTimeout: 300_000,
    hookTimeout: 60_000,
    reporters: 'verbose',
  },
});
