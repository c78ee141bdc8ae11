import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './fixtures.ts';

/** Stands still and takes the first card at each level, until the last screen appears. */
async function playToEnd(game, name) {
  while (!(await game.page.getByRole('dialog', { name }).isVisible())) {
    const { phase } = await game.advance(3600);
    await game.settle();
    if (phase === 'levelUp') await game.page.keyboard.press('1');
  }
}

test("Horde is offered from the pause menu and from Crypt Shuffle's last screen", async ({ page, game }) => {
  await game.openPaused('?seed=offer');
  await game.openMenu();
  await expect(page.getByRole('link', { name: 'Horda' })).toHaveAttribute('href', '?game=horde');
  await page.keyboard.press('Escape');
  await playToEnd(game, 'Run zakończony');
  await page.getByRole('link', { name: 'Horda: tysiące wrogów' }).click();
  await expect(page.locator('.hud')).toContainText(/HORDA 8\s?000\s*·\s*0:00/);
});

test('Horde has its own records and saved runs, and reopens a large swarm at the same hash', async ({
  page,
  game,
}) => {
  await game.openPaused('?game=horde&lang=en&seed=records');
  await game.hold(['d']);
  await playToEnd(game, 'Run over');
  await expect(page.locator('.results')).toHaveText(
    /Time\s*\d:\d\d\s*best.*Defeated.*Peak swarm\s*[\d,]{5}/s,
  );
  await expect
    .poll(async () => Object.keys(await game.stored()).filter((key) => key.startsWith('records/')))
    .toEqual(['records/horde']);

  await game.openPaused('?game=horde&lang=en&enemies=100000');
  await game.hold(['d']);
  const { hash, counts } = await game.advance(30);
  expect(counts.enemies).toBeGreaterThan(99_000);
  await game.openPaused('?game=horde&lang=en&enemies=5');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.openPaused('?game=horde&lang=en');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.openPaused('?game=horde&lang=en&enemies=100000');
  await expect(page.getByRole('dialog')).toContainText('Run 2 (custom scene) stopped at 0:00');
  await expect.poll(() => game.inspect()).toMatchObject({ tick: 30, hash });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("the lab's scene is played by its link, sets no record, and is shared with its knobs", async ({
    page,
    game,
  }) => {
    await game.openPaused('?game=lab&seed=gift&enemies=300&schedule=0:00=0.01');
    await game.button('More controls of the scene').tap();
    await page.getByRole('link', { name: 'Play this' }).tap();
    await page.waitForFunction(() => window.cryptShuffle?.inspect().game === 'horde');
    expect((await game.advance(1)).counts.enemies).toBe(301);
    await expect(page.locator('.hud')).toContainText('własna scena');
    await playToEnd(game, 'Run zakończony');
    await expect(page.getByText('Własna scena nie ustanawia rekordów.')).toBeVisible();
    await expect(page.locator('.seed-link input')).toHaveValue(
      /game=horde&seed=gift&enemies=300&.*schedule=0%3A00%3D0.01/,
    );
    expect((await page.getByRole('dialog').boundingBox()).y).toBeGreaterThan(0.47 * PHONE.viewport.height);
    expect((await game.stored())['records/horde'].bests).toEqual({});
    await game.button('Menu').tap();
    await expect(page.getByRole('link', { name: 'Zwykła Horda' })).toHaveAttribute('href', '?game=horde');
  });
});

test('a bad knob is refused by name', async ({ page }) => {
  await page.goto(`${process.env.SITE_URL}?game=horde&lang=en&strike=99`);
  await expect(page.getByText(/strike.*from 0 to 30/)).toBeVisible();
});

test('time stands still under one line until the first move, in each new run', async ({ page, game }) => {
  await page.goto(`${process.env.SITE_URL}?game=horde&lang=en`);
  const line = page.getByText('Move to begin.');
  await expect(line).toBeVisible();
  await game.settle();
  expect(await game.inspect()).toMatchObject({ tick: 0, paused: true });

  await game.hold(['ArrowLeft']);
  await expect(line).toBeHidden();
  await game.hold([]);
  await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(5);

  await game.openMenu('Start afresh');
  await game.button('Start afresh').last().click();
  await expect(line).toBeVisible();
  await game.settle();
  expect((await game.inspect()).tick).toBe(0);
});

test('the first line says which way to run from a crowd that starts on one side', async ({ page }) => {
  await page.goto(`${process.env.SITE_URL}?game=horde&lang=en&solid=0&layout=pile`);
  await expect(page.getByText('Run down and to the right.')).toBeVisible();
});

test("the menu leads to the day's seed, and the HUD names the day", async ({ page, game }) => {
  await game.openPaused('?game=horde&lang=en');
  const day = await page.evaluate(() => new Date().toISOString().slice(0, 10));
  await game.openMenu();
  await page.getByRole('link', { name: 'Daily Horde' }).click();
  await expect(page.locator('.hud')).toContainText(`daily horde ${day}`);
  expect(new URL(page.url()).searchParams.get('seed')).toBe(`daily-${day}`);

  await game.hold(['d']);
  await playToEnd(game, 'Run over');
  await expect(page.getByRole('dialog')).toContainText(`Daily Horde of ${day}`);
  await game.button('New run').click();
  await expect(page.locator('.hud')).toContainText(`daily horde ${day}`);
});

test('a saved run of the first rules goes on under those rules, and its records are shown apart', async ({
  page,
  game,
}) => {
  const run = JSON.parse(readFileSync(new URL('../fixtures/horde-run-v1.json', import.meta.url), 'utf8'));
  const data = { format: 'crypt-shuffle-data', version: 1, entries: { 'run/horde/old': run } };
  await game.openPaused('?game=horde&lang=en');
  await game.openMenu('Replays and data');
  await game.upload('Import data', JSON.stringify(data));
  await expect(page.getByText('saved runs (1)')).toBeVisible();
  await game.openPaused('?game=horde&lang=en');
  await expect(page.getByRole('dialog')).toContainText('Run 1 (first rules) stopped at 0:15');
  await expect(page.locator('.build-stats')).toContainText('×18');
  await game.button('Continue').click();
  await playToEnd(game, 'Run over');
  await expect(page.getByText('This run had the first rules')).toBeVisible();

  await game.button('New run').click();
  await game.hold(['d']);
  await playToEnd(game, 'Run over');
  await expect(page.getByText(/Records under the first rules: 0:\d\d/)).toBeVisible();

  // This call turns the tests' shading on.
  await game.pixels();
  const downloading = page.waitForEvent('download');
  await game.button('Save picture').click();
  const picture = readFileSync(await (await downloading).path());
  expect([String(picture.subarray(1, 4)), picture.readUInt32BE(16)]).toEqual([
    'PNG',
    page.viewportSize().width,
  ]);
  // The swarm is in the left half. It is teal, or red if the player died in a surge.
  const swarmShare = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width / 2, image.height);
      return (
        data.filter((red, at) => at % 4 === 0 && Math.max(red, data[at + 1]) > 70).length / (data.length / 4)
      );
    },
    [...picture],
  );
  expect(swarmShare).toBeGreaterThan(0.05);
});

test('a replay is marked as a replay', async ({ page, game }) => {
  await game.openPaused('?game=horde&lang=en');
  await expect(page.locator('.hud')).not.toContainText('Replay');
  await game.openMenu('Replays and data');
  await game.upload(
    'Open a replay',
    readFileSync(new URL('../fixtures/horde-replay-v2.json', import.meta.url)),
  );
  await expect(page.locator('.hud')).toContainText('Replay');
});
