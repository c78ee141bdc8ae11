// Drives WebKitGTK's MiniBrowser through WebKitWebDriver.

import { Capabilities, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { TIMEOUT_MS, waitFor, withTimeout } from '../wait.js';

const NAMED_KEYS = {
  ArrowDown: Key.ARROW_DOWN,
  Backspace: Key.BACK_SPACE,
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  Space: Key.SPACE,
  Tab: Key.TAB,
};

/** @returns {Promise<import('../engines.js').Driver>} */
export async function launchWebKit(driverPath, viewport) {
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(driverPath, { hostname: '127.0.0.1', port, args: [`--port=${port}`] });
  const executor = new Executor(new HttpClient(await service.start()));
  // With no options, the driver starts the MiniBrowser that it was built with.
  const capabilities = new Capabilities({ timeouts: { script: TIMEOUT_MS, pageLoad: TIMEOUT_MS } });
  const session = WebDriver.createSession(executor, capabilities, () => service.kill());
  const version = (await withTimeout(session.getCapabilities(), 'WebKit to start')).getBrowserVersion();
  await fitWindow(session, viewport);
  return {
    version,
    async replaceTab() {
      const old = await session.getWindowHandle();
      await session.switchTo().newWindow('tab');
      const fresh = await session.getWindowHandle();
      await session.switchTo().window(old);
      await session.close();
      await session.switchTo().window(fresh);
      await fitWindow(session, viewport);
    },
    goto: (url) => session.get(url),
    evaluate: (work, ...args) => session.executeScript(work, ...args),
    keyDown: (key) =>
      session
        .actions()
        .keyDown(NAMED_KEYS[key] ?? key)
        .perform(),
    keyUp: (key) =>
      session
        .actions()
        .keyUp(NAMED_KEYS[key] ?? key)
        .perform(),
    click: (x, y) => session.actions().move({ x, y, duration: 0 }).click().perform(),
    screenshot: async () => Buffer.from(await session.takeScreenshot(), 'base64'),
    close: () => withTimeout(session.quit(), 'WebKit to close').finally(() => service.kill()),
  };
}

/** WebDriver sizes the window, toolbar included, and not the page. */
async function fitWindow(session, { width, height }) {
  const frame = session.manage().window();
  await waitFor(`a page of ${width} × ${height}`, async () => {
    const [pageWidth, pageHeight] = await session.executeScript(() => [innerWidth, innerHeight]);
    if (pageWidth === width && pageHeight === height) return true;
    const outer = await frame.getRect();
    await frame.setRect({
      width: outer.width + width - pageWidth,
      height: outer.height + height - pageHeight,
    });
    return false;
  });
}
