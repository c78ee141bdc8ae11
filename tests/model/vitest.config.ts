import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/model/*.spec.ts'],
    testTimeout: 300_000,
    hookTimeout: 60_000,
    reporters: 'verbose',
  },
});
