import { rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { CLI, scratchFolder, startServer } from '../support/processes.ts';
import { test as base, expect } from './fixtures.ts';

const DAY = '2026-01-01';

const test = base.extend({
  nodeFlags: [[], { option: true }],
  server: async ({ nodeFlags }, use) => {
    const folder = scratchFolder();
    const server = await startServer(process.execPath, [...nodeFlags, CLI, '--port', '0', '--data', folder]);
    await use({ ...server, folder });
    server.stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },
});

/** Adds rows that beat any run in which nothing is typed. */
async function addBetterScores({ url, folder }, count, day) {
  // Once a board can be read, the server has created its tables.
  await expect.poll(async () => (await fetch(`${url}api/typerogue/scores`)).status).toBe(200);
  const database = new Database(join(folder, 'leaderboard.sqlite'));
  database.exec(`WITH RECURSIVE rows (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM rows LIMIT ${count})
    INSERT INTO scores SELECT NULL, hex(randomblob(32)), 'Rival', n, 'mage', 'hard', 1, 0, 9, 1, nullif('${day}', ''), '', 1 FROM rows`);
  database.close();
}

/** From the title or an end screen, loses a run without typing. */
async function loseRun(game) {
  for (const target of [
    game.button('New run'),
    game.page.locator('.card').first(),
    game.page.locator('button.room.combat').first(),
  ]) {
    await game.settle();
    await target.click();
  }
  expect((await game.advance(20_000)).phase).toBe('gameOver');
  await game.settle();
}

async function send(game, name) {
  await game.page.getByLabel('Name').fill(name);
  await game.button('Send to the leaderboard').click();
}

const statusOn = (page) => page.locator('.screen .status');

test("a daily run is told its place on its day, and the rankings open on the player's row", async ({
  game,
  page,
  server,
}) => {
  await addBetterScores(server, 20, DAY);
  await addBetterScores(server, 30, '');
  await game.openPaused(`?game=typerogue&seed=daily-${DAY}`, server.url);
  await loseRun(game);
  await send(game, 'Ada');
  await expect(statusOn(page)).toHaveText(`Proved: 0 points, in place 21 for the daily run of ${DAY}.`);

  const ownRow = page.locator('tr[data-own]');
  await game.button('Rankings').click();
  await expect(ownRow).toContainText('21Ada');
  await game.button('All').click();
  await expect(ownRow).toContainText('51Ada');
  await game.button('Top').click();
  await expect(page.locator('tbody tr').first()).toContainText('1Rival');
  await page.setViewportSize({ width: 568, height: 320 });
  await game.button('My row').click();
  await expect(ownRow).toBeInViewport();
});

test('a run that is on the board under another name is not called proved', async ({ game, page, server }) => {
  await game.openPaused(`?game=typerogue&seed=daily-${DAY}`, server.url);
  await loseRun(game);
  const replay = JSON.parse(await game.download('Download replay'));
  await fetch(`${server.url}api/typerogue/scores`, {
    method: 'POST',
    body: JSON.stringify({ name: 'Bo', replay }),
  });
  await send(game, 'Ada');
  await expect(statusOn(page)).toHaveText(/^This run is already on the board as “.Bo.”: 0 points/);
});

test("the last screen never shows an older run's result", async ({ game, page, server }) => {
  await game.openPaused('?game=typerogue', server.url);
  await loseRun(game);
  await game.page.getByLabel('Name').fill('Ada');
  await loseRun(game);
  await game.button('Rankings').click();
  await game.button('This device').click();
  await page.locator('tbody tr:not([data-own]) .send').click();
  await expect(statusOn(page)).toHaveText('Proved: 0 points, in place 1 overall.');
  await page.keyboard.press('Escape');
  await expect(game.button('Send to the leaderboard')).toBeVisible();
  await expect(statusOn(page)).toHaveText('');
});

test.describe('where libsql cannot load', () => {
  test.use({ nodeFlags: ['--no-addons'] });

  test('the page behaves as on a site with no server', async ({ game, page, server }) => {
    await game.openPaused('?game=typerogue', server.url);
    await loseRun(game);
    await expect(page.getByText('This site has no leaderboard server')).toBeVisible();
    await game.button('Rankings').click();
    await expect(page.locator('tbody tr')).toHaveCount(1);
  });
});
