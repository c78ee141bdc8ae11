/** A saved run of a million enemies must not lose any other data, or block a later visit. */

import { expect, Game, test } from './fixtures.ts';

const MILLION = '?game=horde&lang=en&enemies=1000000&layout=wave';

test('two large runs are exported in a small file, and one of them is continued from it on another device', async ({
  page,
  game,
}) => {
  await game.openPaused(`${MILLION}&seed=a`);
  const { hash } = await game.advance(5);
  await game.openPaused(`${MILLION}&seed=b`);
  await game.advance(3);
  await game.openMenu('Replays and data');
  await expect(game.button('Run 1 · 0:00 · custom scene')).toBeVisible();
  const file = await game.download('Export data');
  expect(file.length).toBeLessThan(10_000);

  const device = await page.context().browser().newContext();
  const other = new Game(await device.newPage());
  await other.openPaused('?game=horde&lang=en');
  await other.openMenu('Replays and data');
  await other.upload('Import data', file);
  await expect(other.page.getByText('records, saved runs (2)')).toBeVisible();
  await other.button('Run 1 · 0:00 · custom scene').click();
  await expect(other.button('Keep it for later')).toBeVisible();
  await other.page.evaluate(() => cryptShuffle.resume());
  await expect(other.page.getByRole('dialog')).toHaveCount(0, { timeout: 60_000 });
  await other.page.evaluate(() => cryptShuffle.pause());
  expect((await other.inspect()).counts.enemies).toBeGreaterThan(999_000);
  await device.close();

  await game.openPaused(`${MILLION}&seed=a`);
  await game.button('Continue').click();
  await expect(game.button('Resume')).toBeVisible({ timeout: 60_000 });
  expect((await game.inspect()).hash).toBe(hash);
});

test('a tab that closes while the database takes no writes loses neither its large run nor its settings', async ({
  page,
  game,
  context,
}) => {
  const closing = new Game(await context.newPage());
  await closing.openPaused(MILLION);
  await closing.page.evaluate(() => (IDBObjectStore.prototype.put = () => JSON.parse('{')));
  await closing.advance(4);
  await closing.openMenu('Settings');
  await closing.page.getByRole('switch', { name: 'Mute' }).click();
  await closing.page.goto('about:blank');

  await game.openPaused(MILLION);
  await expect(page.getByRole('dialog')).toContainText('Run 1 (custom scene)');
  await expect.poll(() => game.savedTicks()).toEqual([4]);
  expect(await game.stored()).toMatchObject({ settings: { muted: true }, 'records/horde': { runs: 1 } });
});

test('with no WebAssembly memory to be had, Horde plays to the same hash', async ({ page, game }) => {
  await game.openPaused('?game=horde&seed=memory');
  const { hash } = await game.advance(200);
  const context = await page.context().browser().newContext({ viewport: page.viewportSize() });
  await context.addInitScript(() => {
    window.memories = [];
    try {
      for (;;) memories.push(new WebAssembly.Memory({ initial: 1 }));
    } catch {}
  });
  const starved = new Game(await context.newPage());
  await starved.openPaused('?game=horde&seed=memory');
  expect((await starved.advance(200)).hash).toBe(hash);
  await starved.page.evaluate(() => cryptShuffle.draw());
  expect((await starved.inspect()).frame.instances).toBeGreaterThan(100);
  await context.close();
});
