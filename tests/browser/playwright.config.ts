import { defineConfig } from '@playwright/test';
import { findLightBrowser, SWIFTSHADER_FLAGS } from './find-browser.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './global-setup.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  // Software rendering uses every core by itself, but a second worker fills the time that the first spends waiting.
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 720 },
    // Compositing the page through SwiftShader as well makes the suite a fifth slower.
    launchOptions: {
      executablePath: findLightBrowser(),
      args: [...SWIFTSHADER_FLAGS, '--disable-gpu-compositing'],
    },
  },
});
