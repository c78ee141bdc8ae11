import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { ROOT, scratchFolder } from '../support/processes.ts';
import { findBrowser, SWIFTSHADER_FLAGS } from './find-browser.js';
import { test as base, expect } from './fixtures.ts';

/** Pauses the game with no menu open. A slow frame in software rendering may have opened the pause menu. */
function holdStill(page) {
  return page.evaluate(() => {
    cryptShuffle.resume();
    cryptShuffle.pause();
  });
}

/** A copy of the built site under a sub-path, which a test can release anew or take off the network. */
const test = base.extend({
  site: async ({ page, game: _ }, use) => {
    const root = scratchFolder();
    const folder = join(root, 'game');
    cpSync(join(ROOT, 'dist'), folder, { recursive: true });
    const server = serve({
      fetch: new Hono().get('*', serveStatic({ root })).fetch,
      hostname: '127.0.0.1',
      port: 0,
    });
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}/game/`;
    const stop = () => server.close().closeAllConnections();
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller && window.cryptShuffle);
    await holdStill(page);
    await use({
      url,
      stop,
      async release() {
        appendFileSync(join(folder, 'index.html'), '<meta name="release" content="2">');
        const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
        writeFileSync(
          join(folder, 'sw.js'),
          worker.replace(/(index\.html",\s*"?revision"?:\s*")/, '$1second'),
        );
        await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
        await expect(page.getByText('nowa wersja')).toBeVisible();
      },
    });
    stop();
    rmSync(root, { recursive: true });
  },
});

// These tests need the whole browser, because the headless shell cannot install a site. They also need GPU
// compositing. Without it, a newly started Chromium never answers `registration.update()`.
test.use({ launchOptions: { executablePath: findBrowser(), args: SWIFTSHADER_FLAGS } });

const secondRelease = (page) => page.locator('meta[name="release"]');

test('the site can be installed as an app', async ({ game, site }) => {
  const { url, errors, data } = await game.devtoolsSend('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(new URL(JSON.parse(data).start_url, url).href).toBe(site.url);
  const { installabilityErrors } = await game.devtoolsSend('Page.getInstallabilityErrors');
  // A test's browser context is private, and Chromium installs no site in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('after one visit, the game and the lab play with no network', async ({ page, game, site }) => {
  site.stop();
  for (const query of ['?seed=offline&lang=en', '?game=lab&enemies=50']) {
    await page.goto(site.url + query);
    await page.waitForFunction(() => window.cryptShuffle);
    expect((await game.advance(120)).counts.enemies).toBeGreaterThan(1);
  }
});

test('an update leaves a run alone, and is there on the next visit with the run', async ({
  page,
  game,
  site,
}) => {
  await site.release();
  const { tick } = await game.inspect();
  const playOn = () => page.evaluate(() => cryptShuffle.resume() ?? cryptShuffle.inspect().tick);
  await expect.poll(playOn).toBeGreaterThan(tick + 20);
  await holdStill(page);
  await expect(secondRelease(page)).toHaveCount(0);

  await game.openMenu();
  const left = await game.inspect();
  await expect.poll(() => game.savedTicks()).toEqual([left.tick]);
  await page.reload({ waitUntil: 'commit' });
  await expect(secondRelease(page)).toHaveCount(1);
  await expect(game.button('Kontynuuj')).toBeVisible();
  expect((await game.inspect()).hash).toBe(left.hash);
});

test('a tab that is never closed gets an update with its next run', async ({ page, game, site }) => {
  await site.release();
  await game.openMenu('Zacznij od nowa');
  await game.settle();
  await game.button('Zacznij od nowa').last().click();
  await expect(secondRelease(page)).toHaveCount(1);
  await expect(page.locator('.hud-run')).toContainText('Run 2');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

base(
  'a script that the host answers with its page is not kept, so the game works once the host recovers',
  async ({ page, game }) => {
    game.tolerate(/integrity|digest/i);
    const root = join(ROOT, 'dist');
    let isBroken = true;
    const app = new Hono()
      .get('/assets/:name{bit-.*}', (context, next) =>
        isBroken ? context.html(readFileSync(join(root, 'index.html'), 'utf8')) : next(),
      )
      .get('*', serveStatic({ root }));
    const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}/`;
    try {
      await game.openPaused('', url);
      const state = await page.evaluate(async () => {
        const { installing } = await navigator.serviceWorker.register('./sw.js');
        while (installing && !/activated|redundant/.test(installing.state))
          await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing?.state;
      });
      expect(state).toBe('redundant');
      isBroken = false;
      await game.open('?game=bit', url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      server.close().closeAllConnections();
    }
    await game.open('?game=bit', url);
    await expect(game.button(/^Medium/)).toBeVisible();
  },
);
