import { expect, test } from './fixtures.ts';

const TABLE = 'Time;Enemy;Count;Pattern;HP\r\n0:01;bat;50;wall;6\r\n0:00;crawler;200;ring;\r\n';

async function enemiesAfter(game, ticks) {
  await expect(game.button('Step')).toBeEnabled();
  return (await game.advance(ticks)).counts.enemies;
}

test('a dropped table and a typed number survive a reload, and are played through "Play this"', async ({
  page,
  game,
}) => {
  await game.openPaused('?game=lab&seed=waves&lang=en&enemies=0&paused=1');
  await game.drop(TABLE);
  await expect(game.field('enemy in row 2')).toHaveValue('crawler');
  await expect(game.field('enemy in row 3')).toHaveValue('bat');
  expect(await enemiesAfter(game, 61)).toBe(250);

  await game.button('Numbers').click();
  await game.type('Health', '250');
  await expect.poll(() => page.url()).toMatch(/waves=1\..*player\.hp=250/);
  await game.openPaused(new URL(page.url()).search);
  expect(await enemiesAfter(game, 61)).toBe(250);

  await page.getByRole('link', { name: 'Play this' }).click();
  await page.waitForFunction(() => window.cryptShuffle?.inspect().game === 'horde');
  await game.openPaused(`${new URL(page.url()).search}&seed=own`);
  expect(await game.advance(61)).toMatchObject({ counts: { enemies: 250 }, player: { hp: 250 } });
  const { hash } = await game.advance(240);
  await game.openPaused(new URL(page.url()).search);
  await expect(page.getByRole('dialog')).toContainText('(custom scene)');
  await expect.poll(() => game.inspect()).toMatchObject({ tick: 301, hash });
});

test('pasted cells replace a preset, and a bad table is refused and leaves the scene as it is', async ({
  page,
  context,
  game,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.openPaused('?game=lab');
  await page.evaluate((text) => navigator.clipboard.writeText(text), TABLE.replaceAll(';', '\t'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect.poll(() => page.url()).toMatch(/enemies=0&.*waves=1\..*workspace=balance/);
  const address = page.url();

  await game.type('rate in row 2', 'lots');
  await expect(page.getByRole('alert')).toContainText('In row 2, column "rate", "lots"');
  await expect(game.field('rate in row 2')).toHaveValue('lots');
  await expect(game.button('Run')).toBeDisabled();
  expect(page.url()).toBe(address);

  await game.type('count in row 3', '77');
  await game.openPaused(new URL(address).search);
  await expect(game.field('count in row 3')).toHaveValue('77');
  await expect(game.button('Run')).toBeDisabled();

  await game.field('rate in row 2').fill('3');
  await page.keyboard.press('Tab');
  await expect.poll(() => page.url()).not.toBe(address);

  await game.button('Remove row 3').click();
  await expect(game.field('count in row 3')).toHaveCount(0);
  await page.goBack();
  await expect(game.field('count in row 3')).toHaveValue('77');

  await game.button('Remove the wave table').click();
  await expect.poll(() => page.url()).not.toContain('waves=');
});

test("a table that is dropped on Horde's scene changes only its waves", async ({ page, game }) => {
  await game.openPaused('?game=lab&enemies=0&paused=1');
  await game.choose('Preset', 'Last stand');
  await game.drop(TABLE);
  await expect(page.getByRole('link', { name: 'Play this' })).toHaveAttribute(
    'href',
    /^\?game=horde&seed=\w+&waves=[^&]+$/,
  );
});
