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
  await page.getByRole('link', { name: 'Horda: zmierz się z tysiącami' }).click();
  await expect(page.locator('.hud')).toContainText(/HORDA 3\s?000\s*·\s*0:00/);
});

test('Horde has its own records and saved runs, and reopens a large swarm at the same hash', async ({
  page,
  game,
}) => {
  await game.openPaused('?game=horde&lang=en&seed=records');
  await playToEnd(game, 'Run over');
  await expect(page.locator('.results')).toHaveText(/Time\s*0:\d\d\s*best.*Defeated.*Peak swarm\s*[\d,]{5}/s);
  await expect
    .poll(async () => Object.keys(await game.stored()).filter((key) => key.startsWith('records/')))
    .toEqual(['records/horde']);

  await game.openPaused('?game=horde&lang=en&enemies=100000');
  await game.hold(['d']);
  const { hash, counts } = await game.advance(30);
  expect(counts.enemies).toBeGreaterThan(100_000);
  await game.openPaused('?game=horde&lang=en&enemies=5');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.openPaused('?game=horde&lang=en');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.openPaused('?game=horde&lang=en&enemies=100000');
  await expect(page.getByRole('dialog')).toContainText('Run 2 (custom scene) stopped at 0:00');
  expect(await game.inspect()).toMatchObject({ tick: 30, hash });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("the lab's scene is played by its link, sets no record, and is shared with its knobs", async ({
    page,
    game,
  }) => {
    await game.openPaused('?game=lab&seed=gift&enemies=300&schedule=0:00=0.01');
    await page.getByRole('link', { name: 'Play this' }).tap();
    await page.waitForFunction(() => window.cryptShuffle?.inspect().game === 'horde');
    expect((await game.advance(1)).counts.enemies).toBe(301);
    await playToEnd(game, 'Run zakończony');
    await expect(page.getByText('Własna scena nie ustanawia rekordów.')).toBeVisible();
    await expect(page.locator('.seed-link input')).toHaveValue(
      /game=horde&seed=gift&enemies=300&.*schedule=0%3A00%3D0.01/,
    );
    expect((await page.getByRole('dialog').boundingBox()).y).toBeGreaterThan(0.47 * PHONE.viewport.height);
    expect((await game.stored())['records/horde'].bests).toEqual({});
  });
});

test('a bad knob is refused by name', async ({ page }) => {
  await page.goto(`${process.env.SITE_URL}?game=horde&lang=en&strike=99`);
  await expect(page.getByText(/strike.*from 0 to 30/)).toBeVisible();
});
