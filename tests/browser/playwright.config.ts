import { defineConfig } from '@playwright/test';
import { findBrowser, SWIFTSHADER_FLAGS } from './find-browser.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './global-setup.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  // Software rendering uses every core by itself.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findBrowser(), args: SWIFTSHADER_FLAGS },
  },
});
