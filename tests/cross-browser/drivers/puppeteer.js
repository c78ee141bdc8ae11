// Drives Chromium and Firefox. Puppeteer needs no program beside the browser, and Debian has no geckodriver.

import puppeteer from 'puppeteer-core';
import { SWIFTSHADER_FLAGS } from '../../e2e/find-browser.js';
import { TIMEOUT_MS } from '../wait.js';

/** Firefox would otherwise contact Mozilla's servers. */
const NO_BACKGROUND_REQUESTS = {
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
  const extraPrefsFirefox = { ...NO_BACKGROUND_REQUESTS, 'webgl.force-enabled': true };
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
