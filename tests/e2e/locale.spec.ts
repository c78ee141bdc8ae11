/** What a visitor sees whose browser is not set to Polish. */

import { expect, test } from './fixtures.ts';

test('no text is open to a translator, in the HUD or among the words to type', async ({ game, page }) => {
  for (const query of ['', '?game=typerogue']) {
    await game.openPaused(query);
    expect(
      await page.evaluate(
        () => [...document.querySelectorAll('#stage *')].filter((element) => element.translate).length,
      ),
    ).toBe(0);
  }
});

test('the page is in Polish, with English one click away during play, and the choice is kept', async ({
  game,
  page,
}) => {
  await game.openPaused();
  await expect(page.locator('.hud-progress')).toContainText('pokonanych');
  await game.button('English').click();
  await expect(page.locator('.hud-progress')).toContainText('defeated');
  await expect(game.button('English')).toHaveCount(0);
  await game.open();
  await expect(page.locator('.hud-progress')).toContainText('defeated');
});

test('later in a run, English is on the first page of the menu', async ({ game, page }) => {
  await game.stage({ setup: { invulnerable: true, levelling: false } });
  await game.advance(1200);
  await expect(game.button('English')).toHaveCount(0);
  await game.openMenu('English');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
});

test.describe('in a Polish browser', () => {
  test.use({ locale: 'pl-PL' });

  test('there is no English button', async ({ game }) => {
    await game.openPaused();
    await expect(game.button('Pauza')).toBeVisible();
    await expect(game.button('English')).toHaveCount(0);
  });
});

test('the lab opens where the browser\'s language is "C"', async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'language', { get: () => 'C' }));
  await game.open('?game=lab&enemies=10');
  await expect(page.getByRole('heading', { name: 'Swarm lab' })).toBeVisible();
});

test('a language or a profiler that was set in the menu outlasts a reload of a link that asked for another', async ({
  game,
  page,
}) => {
  await game.openPaused('?lang=en&profile=1');
  await game.openMenu('Settings');
  await page.getByRole('switch', { name: 'Profiler' }).click();
  await page.getByRole('button', { name: /^Language/ }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Horda' })).toHaveAttribute('href', '?game=horde&lang=pl');
  await page.reload();
  await expect(page.locator('.hud-progress')).toContainText('pokonanych');
  expect(new URL(page.url()).search).toBe('?lang=pl&profile=0');
});
