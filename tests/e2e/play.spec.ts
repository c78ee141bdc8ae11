import { expect, test } from './fixtures.ts';

const panels = (page) => page.locator('.hud .panel');
const isWhite = (rgb) => Math.min(...rgb) > 215;

test('a run played by keyboard and mouse, through a level-up, a death and Nowy run', async ({
  page,
  game,
}) => {
  await game.openPaused('?seed=abc');
  await expect(panels(page)).toHaveText(['CRYPT SHUFFLE · Run 1', 'Lvl 1 · 0 pokonanych', 'HP 100']);
  await expect(
    page.getByText('WASD / strzałki • automatyczny atak • zbieraj fioletowe esencje'),
  ).toBeVisible();
  const opening = await game.pixels();
  expect(isWhite(opening.near(0, 0))).toBe(true);
  expect(opening.shareOf((r, g, b) => r === 0x0a && g === 0x0c && b === 0x16)).toBeGreaterThan(0.2);

  // Walking in a square keeps ahead of the crowd and comes back over its essences.
  let state = await game.inspect();
  for (let leg = 0; state.phase === 'playing'; leg++) {
    const key = ['d', 'ArrowDown', 'a', 'ArrowUp'][leg % 4];
    await page.keyboard.down(key);
    state = await game.advance(100);
    await page.keyboard.up(key);
  }
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('heading')).toHaveText('Poziom 2');
  await expect(dialog).toContainText('Wybierz jedno ulepszenie.');
  await expect(dialog.getByRole('button')).toHaveCount(3);
  await expect(panels(page).nth(1)).toHaveText(/^Lvl 2 · [1-9]\d pokonanych$/);
  const [red, green, blue] = (await game.pixels()).at(640, 165);
  expect(blue > red && red > green).toBe(true);

  await game.settle();
  await dialog.getByRole('button').nth(1).click();
  await expect(dialog).toHaveCount(0);
  while ((await game.advance(10_000)).phase === 'levelUp') {
    await game.settle();
    await page.keyboard.press('1');
  }
  await expect(dialog.getByRole('heading')).toHaveText('Run zakończony');
  await expect(panels(page).nth(2)).toHaveText('HP 0');
  const [level, kills] = (await panels(page).nth(1).textContent()).match(/\d+/g);
  await expect(dialog).toContainText(`Poziom ${level}`);
  await expect(dialog).toContainText(`Pokonano ${kills} potw`);

  await game.settle();
  await page.getByRole('button', { name: 'Nowy run' }).click();
  await expect(panels(page)).toHaveText(['CRYPT SHUFFLE · Run 2', 'Lvl 1 · 0 pokonanych', 'HP 100']);
  const reopening = await game.pixels();
  expect(isWhite(reopening.near(0, 0))).toBe(true);
});

test('the page opens straight into a run, and a held key moves the player in real time', async ({
  page,
  game,
}) => {
  await game.open();
  await page.keyboard.down('w');
  await expect.poll(async () => (await game.inspect()).player.y).toBeLessThan(-100);
  expect(await game.inspect()).toMatchObject({
    game: 'crypt',
    phase: 'playing',
    paused: false,
    player: { x: 0 },
  });
});

test('Nowy run resets everything, the dungeon included, and raises the run number', async ({
  page,
  game,
}) => {
  await game.stage();
  const rooms = async () => {
    const { at } = await game.pixels();
    return Array.from(
      { length: 400 },
      (_, index) => at(220 + (index % 20) * 50, 100 + Math.floor(index / 20) * 28)[2] > 24,
    ).join();
  };
  const firstRooms = await rooms();
  await page.evaluate(() => {
    window.autopilot = kitingBot;
    while (world.build.length < 3 || world.shots.count * world.essences.count === 0) cryptShuffle.advance(1);
    window.autopilot = null;
    for (let count = 0; count < 120; count++) addEnemy(world, 1, world.player.x - 20, world.player.y);
    world.nextShotTick = world.tick + 9;
  });
  const dead = await game.advance(1);
  expect(dead.phase).toBe('gameOver');
  expect(Math.min(...Object.values(dead.counts))).toBeGreaterThan(0);

  await game.settle();
  await page.keyboard.press('Enter');
  await expect(panels(page)).toHaveText(['CRYPT SHUFFLE · Run 2', 'Lvl 1 · 0 pokonanych', 'HP 100']);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '0');
  expect(await game.inspect()).toMatchObject({
    tick: 0,
    player: { x: 0, y: 0, hp: 100 },
    counts: { enemies: 0, shots: 0, essences: 0, particles: 0 },
    // The hash covers the level, XP, stats and kills.
    hash: await page.evaluate(() => hashOfFreshWorld(world.seed)),
  });
  expect(await rooms()).not.toBe(firstRooms);
});
