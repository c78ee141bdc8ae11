/**
 * The `game` fixture, which every browser test uses. A console warning, a page error, a failed request or a
 * GL error fails the test.
 */

import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { Clock, installClock } from './clock.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/**
 * Longer than a new dialog ignores presses. A dialog ignores them for longer if it interrupts clicking or
 * typing.
 */
const SETTLE_MS = { usual: 450, afterPresses: 750 };

/** Warnings that Chromium prints when a test takes a screenshot or loses the context on purpose. */
const CAUSED_BY_TESTS = /GPU stall due to ReadPixels|CONTEXT_LOST_WEBGL: loseContext/;

export class Game {
  constructor(page) {
    this.page = page;
    this.clock = new Clock(page);
    this.tolerated = [CAUSED_BY_TESTS];
    this.held = [];
  }

  /** Allows a console message or a failed request that the test causes on purpose. */
  tolerate(pattern) {
    this.tolerated.push(pattern);
  }

  /** Lets enough time pass for a new dialog to accept presses. */
  settle(wait = 'usual') {
    return this.clock.pass(SETTLE_MS[wait]);
  }

  /** Holds these keys, and releases any others. */
  async hold(keys) {
    const { held, page } = this;
    this.held = keys;
    for (const key of held.filter((old) => !keys.includes(old))) await page.keyboard.up(key);
    for (const key of keys.filter((wanted) => !held.includes(wanted))) await page.keyboard.down(key);
  }

  /** Holds the keys that come nearest to a command's axes. */
  steer({ moveX, moveY }) {
    return this.hold(
      [moveX > 40 && 'd', moveX < -40 && 'a', moveY > 40 && 's', moveY < -40 && 'w'].filter(Boolean),
    );
  }

  /** Plays a game's released replay to its end, and checks the final hash. */
  async expectReplayToHold(id) {
    const text = fixture(`${id}-replay-v1.json`);
    await this.openPaused(`?game=${id}`);
    await this.openMenu('Replays and data');
    await this.watch('Open a replay', text);
    expect(await this.advance(1e6)).toMatchObject(JSON.parse(text).end);
  }

  /** Opens the built site, with the game running. */
  async open(query = '', site = process.env.SITE_URL) {
    await this.page.goto(site + query);
    await this.page.waitForFunction(() => window.cryptShuffle);
  }

  /** Opens the built site, paused before its first tick. */
  async openPaused(query = '', site = undefined) {
    await this.page.addInitScript(() => {
      Object.defineProperty(window, 'cryptShuffle', {
        configurable: true,
        set(api) {
          api.pause();
          Object.defineProperty(window, 'cryptShuffle', { value: api });
        },
      });
    });
    await this.open(query, site);
  }

  /** Opens Crypt Shuffle in the harness, paused before its first tick. */
  async stage(options = {}) {
    await this.page.goto(process.env.HARNESS_URL);
    await this.page.evaluate((given) => window.start(given), options);
  }

  /** Opens the lab in the harness, paused before its first tick, and exposes it as `window.lab`. */
  async stageLab(knobs) {
    await this.page.goto(process.env.HARNESS_URL);
    await this.page.evaluate((given) => window.startLab(given), knobs);
  }

  /** Opens a companion game in the harness, paused on its title screen. */
  async stageCompanion(id, seed = 'harness') {
    await this.page.goto(process.env.HARNESS_URL);
    await this.page.evaluate((given) => window.startCompanion(...given), [id, seed]);
  }

  /** In the harness, gains XP and waits until the level-up dialog accepts presses. */
  async levelUp(xp = 12) {
    await this.page.evaluate((gained) => (window.world.xp += gained), xp);
    await this.advance(1);
    await this.settle();
  }

  /** In the harness, dies on the next tick and waits until the last screen accepts presses. */
  async die() {
    await this.page.evaluate(() => {
      for (let count = 0; count < 120; count++) addEnemy(world, 1, world.player.x, world.player.y);
    });
    await this.advance(1);
    await this.settle();
  }

  /** Makes the pages that open from now on lack timer queries, as Firefox, Safari and most phones do. */
  removeGpuTimer() {
    return this.page.addInitScript(() => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name.includes('timer') ? null : getExtension.call(this, name);
      };
    });
  }

  /**
   * Opens the lab with a profiler that trusts the GPU's timer. The profiler checks the timer once, and a busy
   * machine can spoil that check, so the page may have to be opened again. A game would not do, because
   * it would then stand still and offer its saved run.
   */
  openLabWithGpuTimer(query) {
    return expect(async () => {
      await this.open(query);
      await expect(this.page.getByText(/By timer queries/)).toBeAttached({ timeout: 10_000 });
    }).toPass({ timeout: 90_000 });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Chooses an option of a list, by its value or its label. */
  choose(name, option) {
    return this.page.getByRole('combobox', { name, exact: true }).selectOption(option);
  }

  field(name) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  /** Replaces the text of a field, and presses Enter. */
  async type(name, text) {
    await this.field(name).fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Presses the lab's "Copy link", and returns the link's query. */
  async copyLink() {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.button('Copy link').click();
    const copied = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).not.toBe('');
    return new URL(await copied()).search;
  }

  /** Opens the pause menu, and a page of it. */
  async openMenu(pageName = undefined) {
    await this.page.keyboard.press('Escape');
    if (pageName) await this.button(pageName).click();
  }

  /** Clicks a button, and returns the text of the file that it downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    return readFileSync(await download.path(), 'utf8');
  }

  async upload(name, contents) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(name).click()]);
    await chooser.setFiles({
      name: 'file.json',
      mimeType: 'application/json',
      buffer: Buffer.from(contents),
    });
  }

  /** Uploads a replay and waits for its bar, since a file is read some time after it is chosen. */
  async watch(name, contents) {
    await this.upload(name, contents);
    await expect(this.page.getByRole('group', { name: /^(Replay|Powtórka)$/ })).toBeVisible();
  }

  /** Puts these entries in the site's database, and returns everything that the database holds. */
  stored(entries = {}) {
    return this.page.evaluate(async (given) => {
      const settled = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open('crypt-shuffle');
      opening.onupgradeneeded = () => opening.result.createObjectStore('data');
      const table = (await settled(opening)).transaction('data', 'readwrite').objectStore('data');
      for (const [key, value] of Object.entries(given)) table.put(value, key);
      const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()].map(settled));
      await new Promise((resolve) => (table.transaction.oncomplete = resolve));
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    }, entries);
  }

  async savedTicks() {
    const runs = Object.entries(await this.stored()).filter(([key]) => key.startsWith('run/'));
    return runs.map(([, run]) => run.replay?.end.tick).sort((a, b) => a - b);
  }

  hide() {
    return this.page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
  }

  /** Loses the WebGL context. `window.loser.restoreContext()` brings the context back. */
  loseContext() {
    return this.page.evaluate(() => {
      const canvas = document.querySelector('#stage > canvas');
      window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      loser.loseContext();
      return new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => resolve()));
    });
  }

  /** Drops a file on the game. */
  async drop(text) {
    const dataTransfer = await this.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], 'run.json'));
      return transfer;
    }, text);
    await this.page.locator('#stage > canvas').dispatchEvent('drop', { dataTransfer });
  }

  async devtoolsSend(method, parameters) {
    this.devtools ??= this.page.context().newCDPSession(this.page);
    return (await this.devtools).send(method, parameters);
  }

  inspect() {
    return this.page.evaluate(() => window.cryptShuffle.inspect());
  }

  async advance(ticks) {
    await this.page.evaluate((count) => window.cryptShuffle.advance(count), ticks);
    return this.inspect();
  }

  /** Advances by this many ticks, and returns how far the player moved along each axis. */
  async walk(ticks) {
    const before = await this.inspect();
    const { player } = await this.advance(ticks);
    return [Math.round(player.x - before.player.x) + 0, Math.round(player.y - before.player.y) + 0];
  }

  /** Takes a screenshot of the canvas and the HTML, and returns functions that read its pixels. */
  async pixels() {
    await this.page.evaluate(() => {
      const gl = document.querySelector('#stage > canvas').getContext('webgl2');
      gl.disable(gl.RASTERIZER_DISCARD);
      window.cryptShuffle.draw();
    });
    const { width, height, data } = PNG.sync.read(await this.page.screenshot({ animations: 'disabled' }));
    const at = (x, y) => {
      const offset = (Math.floor(y) * width + Math.floor(x)) * 4;
      return [...data.subarray(offset, offset + 3)];
    };
    const pixelsPerUnit = Math.hypot(width, height) / 1160;
    return {
      data,
      at,
      pixelsPerUnit,
      /** The colour at an offset from the player, in world units. */
      near: (x, y) => at(width / 2 + x * pixelsPerUnit, height / 2 + y * pixelsPerUnit),
      shareOf(matches) {
        let count = 0;
        for (let offset = 0; offset < data.length; offset += 4) {
          if (matches(data[offset], data[offset + 1], data[offset + 2])) count++;
        }
        return count / (width * height);
      },
    };
  }

  /** Two clicks on one spot, which the system counts as a double click. */
  async doubleClick(locator, gapMs = 150) {
    const { x, y } = await centreOf(locator);
    await this.#twice(gapMs, async (clickCount) => {
      for (const type of ['mousePressed', 'mouseReleased'])
        await this.devtoolsSend('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount });
    });
  }

  async doubleTap(locator, gapMs = 120, driftPixels = 0) {
    const { x, y } = await centreOf(locator);
    await this.#twice(gapMs, (count) => this.tap({ x: count === 1 ? x : x + driftPixels, y }));
  }

  enterTwice() {
    return this.#twice(150, () => this.page.keyboard.press('Enter'));
  }

  #twice(gapMs, press) {
    return this.clock.whileStopped(async () => {
      await press(1);
      await this.clock.pass(gapMs);
      await press(2);
    });
  }

  /**
   * Taps a point or a locator at the fake clock's time. Use this when a tap follows `settle` in the same
   * place. Playwright's own taps carry the real time, so Chromium would count the two as a double tap.
   */
  async tap(target) {
    await target.scrollIntoViewIfNeeded?.();
    const point = target.boundingBox ? await centreOf(target) : target;
    const timestamp = (await this.clock.now()) / 1000;
    await this.devtoolsSend('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await this.devtoolsSend('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  /** Sends a touch event through the DevTools protocol, which can hold several fingers. */
  async touch(type, ...touchPoints) {
    await this.devtoolsSend('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
    return axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] });
  });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual([]);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Turns rasterising off. GL still checks each draw call for errors. */
function discardPixels() {
  const { getContext } = HTMLCanvasElement.prototype;
  const seen = new WeakSet();
  HTMLCanvasElement.prototype.getContext = function (type, ...options) {
    const context = getContext.call(this, type, ...options);
    if (context && type === 'webgl2' && !seen.has(context)) context.enable(context.RASTERIZER_DISCARD);
    if (context) seen.add(context);
    return context;
  };
}

export const test = base.extend({
  /**
   * Shading in software is most of a test's time, so it is off until `game.pixels()` unless a test asks for
   * it.
   */
  shadesPixels: [false, { option: true }],
  /**
   * Turns the fake clock off, for a test that needs the real `performance`. `game.clock` cannot be used then.
   */
  hasRealClock: [false, { option: true }],
  game: async ({ page, shadesPixels, hasRealClock }, use) => {
    if (!hasRealClock) await installClock(page.context());
    if (!shadesPixels) await page.context().addInitScript(discardPixels);
    const problems = [];
    const game = new Game(page);
    page.on(
      'console',
      (message) => ['warning', 'error'].includes(message.type()) && problems.push(message.text()),
    );
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('response', (response) => response.status() >= 400 && problems.push(response.url()));
    await use(game);
    const glError = await page.evaluate(() =>
      document.querySelector('#stage > canvas')?.getContext('webgl2').getError(),
    );
    const unforeseen = problems.filter((problem) => !game.tolerated.some((pattern) => pattern.test(problem)));
    expect([...unforeseen, ...(glError ? [`GL error ${glError}`] : [])]).toEqual([]);
  },
});
