// `npm run test:firefox`: plays the built site in Firefox and in Chromium, and checks that each ends every
// game's replays on the hash that Node does. On a machine with no display, run it under `xvfb-run -a`.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import puppeteer from 'puppeteer-core';
import { findBrowser, findOnPath, SWIFTSHADER_FLAGS } from './find-browser.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const COMPANIONS = ['typerogue', 'bit', 'grimoire'];

/** Firefox would otherwise call home. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'toolkit.telemetry.enabled': false,
};

const firefox = process.env.FIREFOX_PATH || findOnPath('firefox-esr') || findOnPath('firefox');
assert(firefox, 'No Firefox was found. Install firefox-esr, or name one in FIREFOX_PATH.');
const BROWSERS = [
  // Headless Firefox has no WebGL2.
  {
    browser: 'firefox',
    executablePath: firefox,
    headless: false,
    extraPrefsFirefox: { ...QUIET, 'webgl.force-enabled': true },
  },
  {
    executablePath: findBrowser(),
    args: [
      ...SWIFTSHADER_FLAGS,
      '--disable-component-update',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  },
];

const fixture = (name) => readFileSync(join(ROOT, 'tests/fixtures', name), 'utf8');

function hashInNode(replay) {
  const folder = mkdtempSync(join(tmpdir(), 'crypt-shuffle-'));
  try {
    writeFileSync(join(folder, 'replay.json'), replay);
    const report = execFileSync(process.execPath, [
      join(ROOT, 'dist-cli/crypt-shuffle.js'),
      'verify',
      join(folder, 'replay.json'),
    ]);
    return /^hash: (\w+)$/m.exec(report)[1];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Plays with real keys, in real time and then at speed, to a death, and returns the run's replay. */
async function playRun(page) {
  await page.keyboard.down('d');
  await page.waitForFunction(() => cryptShuffle.inspect().player.x > 100);
  await page.keyboard.up('d');
  await page.evaluate(() => cryptShuffle.pause());
  for (let leg = 0, phase = 'playing'; phase !== 'gameOver'; leg++) {
    const key = leg < 40 ? 'sawd'[leg % 4] : 'x';
    await page.keyboard.down(key);
    phase = await page.evaluate(() => cryptShuffle.advance(100) ?? cryptShuffle.inspect().phase);
    await page.keyboard.up(key);
    if (phase !== 'playing') await sleep(500);
    if (phase === 'levelUp') await page.keyboard.press('1');
  }
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => {
      window.replay = blob.text();
      return '#';
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.click('::-p-text(Pobierz powtórkę)');
  // The code that writes a file is fetched on first use.
  await page.waitForFunction(() => window.replay);
  return page.evaluate(() => window.replay);
}

async function hashInPage(page, replay) {
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'replay.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, replay);
  await page.waitForFunction(
    () => document.querySelector('.replay-bar') && cryptShuffle.inspect().tick === 0,
  );
  return page.evaluate(() => cryptShuffle.advance(1e6) ?? cryptShuffle.inspect().hash);
}

const app = new Hono().get('*', serveStatic({ root: join(ROOT, 'dist') }));
const server = await new Promise((resolve) => {
  const started = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, () => resolve(started));
});
const replays = new Map([['the pinned run', fixture('replay-v1.json')]]);
try {
  for (const options of BROWSERS) {
    const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 960, height: 540 } });
    try {
      const name = await browser.version();
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      const open = async (query) => {
        await page.goto(`http://127.0.0.1:${server.address().port}/${query}`);
        await page.waitForFunction(() => window.cryptShuffle);
      };
      const compare = async (label, replay) => {
        const hash = await hashInPage(page, replay);
        assert.equal(hash, hashInNode(replay), `${name} and Node disagree on ${label}.`);
        console.log(`${name} and Node ${process.version} end ${label} on ${hash}`);
      };
      await open('?seed=abc');
      replays.set(`a run played in ${name}`, await playRun(page));
      if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
      for (const [label, replay] of replays) await compare(label, replay);
      for (const game of COMPANIONS) {
        await open(`?game=${game}`);
        await page.evaluate(() => cryptShuffle.pause());
        await compare(`the replay of ${game}`, fixture(`${game}-replay-v1.json`));
      }
      assert.deepEqual(errors, []);
    } finally {
      await browser.close();
    }
  }
} finally {
  server.close();
}
