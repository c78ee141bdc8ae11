import { centreOf, expect, expectAccessible, PHONE, test } from './fixtures.ts';

async function begin(game) {
  await game.button(/^Medium/).click();
  await game.settle();
  await game.button('Get up').click();
}

async function stage(game) {
  await game.stageCompanion('bit');
  await begin(game);
}

test('a sector is cleared by keys and mouse, a mutation is taken, and the door leads on', async ({
  game,
  page,
}) => {
  await stage(game);
  const box = await page.locator('canvas').boundingBox();
  expect([box.width, box.height]).toEqual([352 * 3, 208 * 3]);
  await page.evaluate(() => (window.bot = tools.createBot('hands', 'medium')));
  // The bot only chooses the moves. They reach the game as real keyboard and mouse input.
  const playUntil = async (isDone) => {
    for (let state = await game.inspect(); !isDone(state); state = await game.advance(10)) {
      const { moveX, moveY, aimX, aimY } = await page.evaluate(() => bot({ ...world, tick: 0 }));
      await game.steer({ moveX, moveY });
      await page.mouse.move(box.x + 3 * state.player.x + aimX / 3, box.y + 3 * state.player.y + aimY / 3);
    }
    await game.hold([]);
  };
  await page.mouse.move(640, 360);
  await page.mouse.down();
  await playUntil(({ phase }) => phase !== 'playing');
  await page.mouse.up();
  expect((await game.inspect()).counts.stains).toBeGreaterThan(10);
  await expect(page.locator('.card')).toHaveCount(3);
  await expectAccessible(page);
  await game.settle();
  await page.locator('.card').first().click();
  await playUntil(({ counts }) => counts.sector === 2);
  await expect(page.getByText('Sector 2/20')).toBeVisible();
  expect((await game.inspect()).counts).toMatchObject({ mutations: 1, stains: 0 });
});

test('the built game: opposite keys cancel, Shift and Space dash, a run is saved, and defeat leads to the menu and a record', async ({
  game,
  page,
}) => {
  await game.openPaused('?game=bit&seed=keys');
  await expectAccessible(page);
  await begin(game);
  await game.hold(['a', 'd']);
  expect(await game.walk(10)).toEqual([0, 0]);
  await game.hold([]);
  await page.keyboard.press('Shift');
  expect(await game.walk(85)).toEqual([38, 0]);
  await game.hold(['a']);
  await page.keyboard.press('Space');
  expect(await game.walk(10)).toEqual([-38, 0]);
  await game.hold([]);

  await game.openMenu('Keys');
  await expect(game.button('Dash: Shift Left')).toBeVisible();
  const { hash, tick } = await game.inspect();
  await expect.poll(() => game.savedTicks()).toEqual([tick]);
  await game.openPaused('?game=bit');
  expect((await game.inspect()).hash).toBe(hash);
  await game.button('Continue').click();
  expect((await game.advance(50_000)).phase).toBe('defeat');
  await game.settle();
  await game.button('Back to the title').click();
  await expect(game.button(/^Medium/)).toContainText('Deepest: sector 1');
});

test('a burst of clicks that runs into the mutations picks none, and the pause menu still opens on Resume', async ({
  game,
  page,
}) => {
  await stage(game);
  await page.evaluate(() => (world.wave = []));
  await game.clock.stop();
  await page.mouse.click(640, 400);
  await game.advance(60);
  for (let click = 0; click < 9; click++) {
    await game.clock.pass(150);
    await page.mouse.click(640, 400);
  }
  expect((await game.inspect()).phase).toBe('mutation');
  // A click in the same place counts once the player has stopped clicking there for 0.8 s.
  await game.clock.pass(900);
  await page.mouse.click(640, 400);
  await game.openMenu();
  await expect(game.button('Resume')).toBeFocused();
  await expect(page.getByLabel('Mutations').getByRole('listitem')).toHaveCount(1);
});

test('a boss is introduced by name, and the chapter map follows her defeat', async ({ game, page }) => {
  await stage(game);
  await page.evaluate(() => tools.enterSector(world, 12, 2));
  await game.advance(200);
  await expect(page.getByRole('heading', { name: 'Broodmother' })).toBeVisible();
  await game.advance(100);
  await expect(page.getByRole('progressbar', { name: 'Broodmother' })).toHaveAttribute(
    'aria-valuenow',
    '280',
  );
  await page.evaluate(() => {
    world.enemies.columns.hp[0] = 0;
    const bot = tools.createBot('map', 'medium');
    window.autopilot = () => (world.phase === 'chapterMap' ? null : bot(world));
    cryptShuffle.advance(2000);
    window.autopilot = null;
  });
  await game.settle();
  await game.button('Go under').click();
  expect((await game.inspect()).counts.sector).toBe(13);
});

test("a gamepad's sticks walk and fire, stick drift does not, and a trigger dashes once", async ({
  game,
  page,
}) => {
  await stage(game);
  const setPad = (axes, trigger = false) =>
    page.evaluate(
      (pad) => {
        navigator.getGamepads = () => [null, pad];
        return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      },
      {
        connected: true,
        axes,
        buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: trigger && index === 6 })),
      },
    );
  await setPad([0, 0, 0.12, -0.08]);
  expect((await game.advance(5)).counts.shots).toBe(0);
  await setPad([1, 0, 1, 0]);
  expect([await game.walk(10), (await game.inspect()).counts.shots]).toEqual([[11, 0], 1]);
  await setPad([0, 0, 0, 0], true);
  expect(await game.walk(100)).toEqual([38, 0]);
});

test('the pause button covers no part of the HUD, however closely the picture fits the window', async ({
  game,
  page,
}) => {
  await stage(game);
  for (const [width, height] of [
    [1056, 624],
    [1440, 900],
    [1280, 720],
    [844, 390],
    [568, 320],
    [768, 1024],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    const covered = await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const button = document.querySelector('.pause-button').getBoundingClientRect();
      return [...document.querySelectorAll('.picture-frame header > *')]
        .filter((part) => {
          const { right, top } = part.getBoundingClientRect();
          return right > button.left && top < button.bottom;
        })
        .map((part) => part.className);
    });
    expect(covered, `at ${width} × ${height}`).toEqual([]);
  }
});

test('a replay from Node ends on the same hash in the browser', async ({ game }) => {
  await game.expectReplayToHold('bit');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('held upright, the title and the game suggest turning the phone', async ({ game, page }) => {
    const hint = page.getByText('Turn your phone sideways');
    await game.stageCompanion('bit');
    await expect(hint).toBeVisible();
    await begin(game);
    await expect(hint).toBeVisible();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(hint).toBeHidden();
  });

  test('one thumb walks while the other fires, and the button dashes', async ({ game, page }) => {
    await game.stageCompanion('bit');
    await game.button(/^Easy/).tap();
    await game.settle();
    await game.tap(game.button('Get up'));
    const [left, right] = await Promise.all(
      ['.joystick:not(.aim-stick)', '.aim-stick'].map((selector) => centreOf(page.locator(selector))),
    );
    await game.touch(
      'touchStart',
      { x: left.x + 45, y: left.y, id: 1 },
      { x: right.x + 40, y: right.y, id: 2 },
    );
    expect([await game.walk(10), (await game.inspect()).counts.shots]).toEqual([[11, 0], 1]);
    await game.touch('touchEnd');
    await page.locator('.dash-button').tap();
    expect(await game.walk(12)).toEqual([38, 0]);
  });
});
