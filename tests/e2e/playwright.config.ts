import { defineConfig } from '@playwright/test';
import { findLightBrowser, SWIFTSHADER_FLAGS } from './find-browser.js';

/**
 * `npm run test:long` runs these files, and `npm test` runs all the others. These tests go through many sizes
 * or visits, or check tuning, the instruments and the model clients.
 */
const LONG_SPECS = [
  'accessibility',
  'accessibility-screens',
  'culling',
  'density',
  'faults',
  'grimoire-directors',
  'grimoire-picture',
  'heavy-runs',
  'lab',
  'lab-moments',
  'offline',
  'profile-command',
  'profile-device',
  'profiler',
  'render-scale',
  'small-screens',
  'stress',
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  projects: [
    { name: 'main', testMatch: '*.spec.ts', testIgnore: LONG_SPECS },
    { name: 'long', testMatch: LONG_SPECS },
  ],
  globalSetup: './global-setup.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  // Software rendering uses every core by itself, but a second worker fills the time that the first spends
  // waiting.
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
