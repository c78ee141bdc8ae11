/** A double click or a double tap counts once, on buttons that change their meaning or move the page. */

import { chatResponse, FLOOR, startModelServer } from '../support/model-server.ts';
import { centreOf, expect, PHONE, test } from './fixtures.ts';

const LAB = '?game=lab&seed=lab&enemies=10';

const DEVICES = [
  ['double click', { viewport: { width: 1280, height: 600 } }, (game, locator) => game.doubleClick(locator)],
  ['double tap', PHONE, (game, locator) => game.doubleTap(locator)],
];

for (const [gesture, device, send] of DEVICES)
  test.describe(`a ${gesture}`, () => {
    test.use(device);

    /** Presses twice, and returns how many clicks got past the window to the page. */
    async function pressTwice(game, locator) {
      const { page } = game;
      await locator.scrollIntoViewIfNeeded();
      await game.settle();
      await page.evaluate(() => {
        const clicks = { sent: 0, heard: 0 };
        window.clicks = clicks;
        addEventListener('click', () => clicks.sent++, true);
        document.addEventListener('click', () => clicks.heard++, true);
      });
      await send(game, locator);
      await page.waitForFunction(() => window.clicks.sent === 2);
      return page.evaluate(() => window.clicks.heard);
    }

    test('starts the search for a limit, and a later press stops it', async ({ game, page }) => {
      // The budget is so large that the search outlasts the test.
      await game.open(`${LAB}&budget=100`);
      await game.choose('Question', 'limit');
      expect(await pressTwice(game, game.button('Find my limit'))).toBe(1);
      await game.button('Stop').click();
      await expect(page.getByText('The search was stopped.')).toBeVisible();
    });

    test("counts once on the lab's other buttons, but twice on Step", async ({ game }) => {
      await game.open(LAB);
      for (const name of ['Pause', 'Pin a baseline', 'Hide', 'Show'])
        expect(await pressTwice(game, game.button(name)), name).toBe(1);
      if (await game.button('More controls of the scene').isVisible())
        await game.button('More controls of the scene').click();
      const { tick, paused } = await game.inspect();
      await pressTwice(game, game.button('Step'));
      expect([paused, (await game.inspect()).tick]).toEqual([true, tick + 2]);
      await game.button('Balance').click();
      for (const name of ['Vary a knob', 'Stop varying skill', 'Run'])
        expect(await pressTwice(game, game.button(name)), name).toBe(1);
    });

    test('counts once in the profiler, and does not reach the game behind it', async ({ game, page }) => {
      await game.open('?game=bit&profile=1');
      const chip = page.getByRole('button', { name: /Open the profiler/ });
      // A phone starts with the chip.
      const presses = [
        ...(device === PHONE ? [] : [game.button('Less')]),
        chip,
        game.button('Close the profiler'),
      ];
      for (const button of presses) expect(await pressTwice(game, button), String(button)).toBe(1);
      await expect(page.getByRole('region', { name: 'Profiler' })).toBeHidden();
    });

    test('tests a connection once, and brings no other control under the pointer', async ({ game, page }) => {
      const server = await startModelServer();
      try {
        await game.stageCompanion('grimoire');
        await game.button(/^Director:/).click();
        await game.settle();
        for (const from of ['Built-in', 'Gemini']) await game.button(`Director ${from}`).click();
        await page.getByLabel('Address').fill(server.address);
        server.answers.push(chatResponse(JSON.stringify(FLOOR)));
        const button = game.button('Test connection');
        // Scroll the button as low as it can be pressed, because its answer then needs the most scrolling.
        await button.evaluate((element) => {
          const dialog = element.closest('dialog');
          const { top } = dialog.querySelector('footer').getBoundingClientRect();
          dialog.scrollBy(0, element.getBoundingClientRect().bottom + 20 - top);
        });
        const pointer = await centreOf(button);
        expect(await pressTwice(game, button)).toBe(1);
        const status = page.getByText('It works');
        await expect(status).toBeVisible();
        const textAt = (point) =>
          page.evaluate(
            ({ x, y }) => document.elementFromPoint(x, y).closest('button, label, p')?.textContent ?? '',
            point,
          );
        expect(await textAt(pointer)).toMatch(/^(Test connection|It works|$)/);
        expect([await textAt(await centreOf(status)), server.requests.length]).toEqual([
          expect.stringMatching(/^It works/),
          1,
        ]);
      } finally {
        server.stop();
      }
    });
  });
