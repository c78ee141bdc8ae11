// Drives Chromium and Firefox. Puppeteer needs no program beside the browser, and Debian has no geckodriver.

import puppeteer from 'puppeteer-core';
import { FIREFOX_PREFERENCES } from '../../../src/cli/profile/installed-browser.js';
import { SWIFTSHADER_FLAGS } from '../../e2e/find-browser.js';
import { TIMEOUT_MS } from '../wait.js';

export function launchChromium(executablePath, viewport) {
  const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [
    ...SWIFTSHADER_FLAGS,
    '--disable-gpu-compositing',
    '--disable-component-update',
    ...rootFlags,
  ];
  return launch({ executablePath, args }, viewport);
}

export function launchFirefox(executablePath, viewport) {
  const extraPrefsFirefox = { ...FIREFOX_PREFERENCES };
  // Headless Firefox has no WebGL2.
  return launch({ browser: 'firefox', executablePath, headless: false, extraPrefsFirefox }, viewport);
}

/** @returns {Promise<import('../engines.js').Driver>} */
async function launch(options, defaultViewport) {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport,
    timeout: TIMEOUT_MS,
    protocolTimeout: TIMEOUT_MS,
  });
  // Firefox's first tab ignores the viewport, and starts with the focus in the address bar.
  let page = await browser.newPage();
  return {
    version: (await browser.version()).split('/').at(-1),
    async replaceTab() {
      const old = page;
      page = await browser.newPage();
      await old.close();
      await page.bringToFront();
    },
    goto: (url) => page.goto(url, { timeout: TIMEOUT_MS }),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    keyDown: (key) => page.keyboard.down(key === 'Space' ? ' ' : key),
    keyUp: (key) => page.keyboard.up(key === 'Space' ? ' ' : key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
