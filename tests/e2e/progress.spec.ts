/** What the player has done is stored, however slow the database is and however soon the tab closes. */

import { CLI, scratchFolder, startServer } from '../support/processes.ts';
import { expect, fixture, Game, test } from './fixtures.ts';

const DATA = JSON.parse(fixture('data-v1.json'));

/** From another tab, keeps every transaction waiting until the returned function is called. */
async function holdDatabase(context, site = process.env.SITE_URL, entries = {}) {
  const holder = new Game(await context.newPage());
  await holder.page.goto(`${site}?game=none`);
  await holder.stored(entries);
  await holder.page.evaluate(async () => {
    const opening = indexedDB.open('crypt-shuffle');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const table = opening.result.transaction('data', 'readwrite').objectStore('data');
    const spin = () => {
      if (!window.isReleased) table.get('nothing').onsuccess = spin;
    };
    spin();
  });
  return () => holder.page.evaluate(() => (window.isReleased = true));
}

test('a database that answers late stores the new run, and offers the earlier one', async ({
  game,
  page,
  context,
}) => {
  const release = await holdDatabase(context, undefined, {
    'run/crypt/a': DATA.entries['run/crypt/fixture1'],
  });
  await game.openPaused();
  await expect(page.getByText('wciąż się wczytują')).toBeVisible();
  await game.advance(200);
  await release();
  await expect(page.getByRole('dialog')).toContainText('Run 7 zatrzymał się na 1:39');
  await expect
    .poll(() => game.savedTicks())
    .toEqual([200, DATA.entries['run/crypt/fixture1'].replay.end.tick]);
});

test('a name typed on the last screen fires no shortcut, and it and "Sent" outlast a tab closed on a slow disk', async ({
  game,
  context,
}) => {
  const server = await startServer(process.execPath, [CLI, '--port', '0', '--data', scratchFolder()]);
  try {
    const first = new Game(await context.newPage());
    await first.openPaused('?game=typerogue', server.url);
    await first.button('New run').click();
    await first.page.keyboard.press('1');
    await first.page.keyboard.press('ArrowDown');
    await first.page.keyboard.press('Enter');
    expect((await first.advance(20_000)).phase).toBe('gameOver');
    await expect(first.page.getByLabel('Name')).toBeVisible();
    await first.settle();
    const release = await holdDatabase(context, server.url);
    await first.page.keyboard.type('Glam');
    await first.page.keyboard.press('Enter');
    await expect(first.button('Sent')).toBeVisible();
    await first.page.close();
    await release();

    await game.open('?game=typerogue', server.url);
    const stored = await game.stored();
    expect(stored['typerogue/options']).toMatchObject({ name: 'Glam', theme: 'dark', music: true });
    expect(Object.values(stored).find(({ format }) => format === 'typerogue-score').entryId).toEqual(
      expect.any(String),
    );
  } finally {
    server.stop();
  }
});

test('an achievement is stored on the tick that earns it', async ({ game, page }) => {
  await page.route('**/leaderboard.json', (route) => route.fulfill({ json: { server: null } }));
  await game.stageCompanion('typerogue');
  await game.button('New run').click();
  await page.keyboard.press('1');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.evaluate(() => (world.tally.bestCombo = 25));
  await game.advance(1);
  await expect
    .poll(async () => (await game.stored())['records/typerogue']?.bests)
    .toEqual({ 'achievement/combo': 1 });
  await game.advance(20_000);
  await expect(page.getByRole('dialog')).toContainText('Run-on Sentence');
});

test('persistent storage is asked for at the first pause of a real run, and the menu says how to keep data', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => !++window.asked;
  });
  await game.stage({ setup: { invulnerable: true, levelling: false } });
  await game.openMenu('Powtórki i dane');
  await expect(page.getByText('po siedmiu dniach')).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await game.advance(1800);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test("the last screen gives each chart's true peak, even if it lasted for one tick", async ({
  game,
  page,
}) => {
  await game.stage({ setup: { levelling: false } });
  await game.advance(10);
  const peak = await page.evaluate(() => {
    const rows = Array.from({ length: 500 }, () => addEnemy(world, 0, 900, 900));
    cryptShuffle.advance(1);
    const { count } = world.enemies;
    for (let row = 1; row <= rows.length; row++) world.enemies.remove(row);
    return count;
  });
  await game.die();
  await expect(page.locator('.run-chart')).toContainText(new RegExp(`HP maks.\\s100.*maks.\\s${peak}`));
});
