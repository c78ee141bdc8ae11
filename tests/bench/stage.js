// Bundles the benchmark's page, serves it, and opens it in Chromium.

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { chromium } from '@playwright/test';
import { Hono } from 'hono';
import { build } from 'vite';
import { RENDERER_FLAGS } from '../../src/cli/profile/installed-browser.js';
import { findBrowser } from '../e2e/find-browser.js';
import { releasedSource } from './release.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export async function servePage() {
  const folder = mkdtempSync(join(tmpdir(), 'crypt-shuffle-bench-'));
  await build({ configFile: join(ROOT, 'src/build/library.config.ts'), root: ROOT, logLevel: 'error' });
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'tests/bench/page'),
    mode: 'test',
    resolve: { alias: { release: releasedSource() } },
    logLevel: 'error',
    // Names are kept, for whoever profiles a scene.
    build: { outDir: folder, emptyOutDir: true, minify: false },
  });
  const app = new Hono()
    .use(async (context, next) => {
      await next();
      // Isolation makes the clock's step 5 µs. Without it the step is 100 µs.
      context.header('Cross-Origin-Opener-Policy', 'same-origin');
      context.header('Cross-Origin-Embedder-Policy', 'require-corp');
    })
    .get('*', serveStatic({ root: folder }));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function openBrowser(url, renderer) {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    // One of a peer's frames can take longer than the watchdog allows.
    args: [...RENDERER_FLAGS[renderer], '--enable-precise-memory-info', '--disable-gpu-watchdog'],
  });
  return {
    browser,
    /** Each measurement gets a new page, and so a heap and compiled code that no other has touched. */
    async inNewPage(use) {
      const page = await browser.newPage();
      await page.goto(url);
      if (!(await page.evaluate(() => crossOriginIsolated))) throw new Error('The page is not isolated.');
      return use(page).finally(() => page.close());
    },
  };
}
