// What a player or a script does to the page, written once over any engine's driver.

import assert from 'node:assert/strict';
import { BLANK_PAGE } from './site.js';
import { waitFor } from './wait.js';

/** Longer than a new dialog ignores presses. The page gives no sign of when that ends. */
const DIALOG_SETTLE_MS = 450;

export class GamePage {
  #driver;
  #site;

  /** @param {import('./engines.js').Driver} driver */
  constructor(driver, site) {
    this.#driver = driver;
    this.#site = site;
  }

  evaluate(work, ...args) {
    return this.#driver.evaluate(work, ...args);
  }

  waitFor(description, work, ...args) {
    return waitFor(description, () => this.evaluate(work, ...args));
  }

  /** Opens the site in English, paused before its first tick. */
  async open(parameters) {
    await this.#driver.goto(`${this.#site}?${new URLSearchParams({ lang: 'en', ...parameters })}`);
    await this.waitFor('the game to start', () => Boolean(window.cryptShuffle) || probe.problems.length > 0);
    await this.expectNoProblems();
  }

  openElsewhere(url) {
    return this.#driver.goto(url);
  }

  openBlank() {
    return this.#driver.goto(`${this.#site}${BLANK_PAGE}`);
  }

  async closeTab() {
    await this.expectNoProblems();
    await this.#driver.replaceTab();
  }

  async expectNoProblems() {
    const problems = await this.evaluate(() => {
      const glError = document.querySelector('#stage canvas')?.getContext('webgl2')?.getError();
      const alerts = [...document.querySelectorAll('[role="alert"]')].map((alert) =>
        alert.textContent.trim(),
      );
      return [...probe.problems, ...alerts, glError && `GL error ${glError}`].filter(Boolean);
    });
    assert(problems.length === 0, `The page reported: ${problems.join('; ')}`);
  }

  inspect() {
    return this.evaluate(() => cryptShuffle.inspect());
  }

  advance(ticks) {
    return this.evaluate((count) => {
      cryptShuffle.advance(count);
      return cryptShuffle.inspect();
    }, ticks);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.#driver.keyDown(key);
      await this.#driver.keyUp(key);
    }
  }

  /** Resolves to what `work` does while the keys are down. */
  async holding(keys, work) {
    for (const key of keys) await this.#driver.keyDown(key);
    const result = await work();
    for (const key of keys) await this.#driver.keyUp(key);
    return result;
  }

  /** Waits until a dialog's button has the focus, and presses it with a key. */
  async pressButton(label, key) {
    await this.waitFor(
      `the focus on "${label}"`,
      (text) => document.activeElement?.closest('dialog button')?.textContent.includes(text),
      label,
    );
    await this.#letDialogSettle();
    await this.press(key);
  }

  /** Waits until a dialog's button is in sight and uncovered, and clicks it. */
  async clickButton(label) {
    await this.#findButton(label);
    await this.#letDialogSettle();
    const { x, y } = await this.#findButton(label);
    await this.#driver.click(x, y);
  }

  waitForDialog(title) {
    return this.waitFor(
      `the dialog "${title}"`,
      (text) => [...document.querySelectorAll('dialog[open] h2')].some((h2) => h2.textContent.includes(text)),
      title,
    );
  }

  waitForNoDialog() {
    return this.waitFor('the dialog to close', () => !document.querySelector('dialog[open]'));
  }

  /** Resolves to the text of the file that a button gives. */
  async download(label) {
    await this.clickButton(label);
    return this.waitFor(`the file from "${label}"`, () => probe.download);
  }

  dropFile(text) {
    return this.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], 'dropped.json'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, text);
  }

  /** Fills the database as an earlier visit would have left it. */
  async preload(entries) {
    await this.openBlank();
    await this.evaluate(accessDatabase, JSON.stringify(entries));
  }

  async storedValues() {
    return JSON.parse(await this.evaluate(accessDatabase, '{}'));
  }

  screenshot() {
    return this.#driver.screenshot();
  }

  /**
   * What the browser shows of the canvas: unscaled, since each engine scales in its own way, and with no HTML
   * over it.
   */
  async screenshotOfCanvas() {
    await this.evaluate(() => {
      probe.style = document.head.appendChild(document.createElement('style'));
      const { width, height } = document.querySelector('#stage > canvas');
      probe.style.textContent = `
        #stage > :not(canvas) { opacity: 0 !important }
        #stage > canvas { width: ${width}px !important; height: ${height}px !important }`;
      cryptShuffle.draw();
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
    const picture = await this.screenshot();
    await this.evaluate(() => probe.style.remove());
    return picture;
  }

  #findButton(label) {
    return this.waitFor(
      `the button "${label}"`,
      (text) => {
        for (const button of document.querySelectorAll('dialog[open] button')) {
          const { left, top, width, height } = button.getBoundingClientRect();
          const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
          if (button.textContent.includes(text) && button.contains(document.elementFromPoint(x, y)))
            return { x, y };
        }
        return null;
      },
      label,
    );
  }

  /**
   * This is a real wait. Playwright's fake clock is not available in these drivers, and the checks are meant
   * to test each engine's own event times.
   */
  #letDialogSettle() {
    return this.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), DIALOG_SETTLE_MS);
  }
}

/**
 * Runs in the page. It stores these entries and returns every stored value. Both travel as text, which no
 * driver alters.
 */
function accessDatabase(entries) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('crypt-shuffle');
    opening.onupgradeneeded = () => opening.result.createObjectStore('data');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('data', 'readwrite');
      const table = transaction.objectStore('data');
      for (const [key, value] of Object.entries(JSON.parse(entries))) table.put(value, key);
      const reading = table.getAll();
      transaction.onabort = () => reject(transaction.error);
      transaction.oncomplete = () => resolve(JSON.stringify(reading.result));
      opening.result.close();
    };
  });
}
