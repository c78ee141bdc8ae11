import { centreOf, expect, expectAccessible, fixture, PHONE, test } from './fixtures.ts';

const title = (page) => page.locator('dialog[open] h2').last();
const focused = (page) => page.locator(':focus');

test('Esc, P and the button each pause, and the menu shows the build and the way to the lab', async ({
  page,
  game,
}) => {
  await game.open();
  for (const press of [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('p'),
    () => game.button('Pauza').click(),
  ]) {
    await press();
    await expect(page.getByRole('dialog', { name: 'Pauza' })).toContainText(
      /Obrażenia 16.*Ataki 1,82\/s.*Zasięg 280/s,
    );
    const { tick, paused } = await game.inspect();
    await game.clock.pass(150);
    expect([paused, (await game.inspect()).tick]).toEqual([true, tick]);
    await page.keyboard.press('p');
    await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(tick);
  }
  await game.openMenu();
  await page.getByRole('link', { name: 'Laboratorium roju' }).click();
  await expect(page.getByRole('heading', { name: 'Swarm lab' })).toBeVisible();
});

test('every screen passes axe', async ({ page, game }) => {
  await game.stage();
  await expectAccessible(page);
  await game.openMenu();
  await expectAccessible(page);
  for (const name of ['Ustawienia', 'Klawisze', 'Zacznij od nowa', 'Powtórki i dane']) {
    await game.button(name).click();
    await expect(title(page)).toHaveText(name);
    await expectAccessible(page);
    if (name !== 'Powtórki i dane') await page.keyboard.press('Escape');
  }
  await game.watch('Otwórz powtórkę', fixture('replay-v1.json'));
  await expect(game.button('Zamknij')).toBeVisible();
  await expectAccessible(page);

  await game.stage({ seed: 'other' });
  await game.levelUp();
  await expectAccessible(page);
  await page.keyboard.press('1');
  await game.die();
  await expectAccessible(page);
});

test('a dialog keeps the focus, and gives it back', async ({ page, game }) => {
  await game.stage();
  await page.keyboard.press('Escape');
  await expect(focused(page)).toHaveText('Wznów');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(focused(page)).toContainText('Język');
  await page.keyboard.press('Escape');
  await expect(focused(page)).toHaveText('Ustawienia');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('settings take effect and persist, and the address can override the language for a visit', async ({
  page,
  game,
}) => {
  await game.openPaused();
  await game.openMenu('Ustawienia');
  await page.keyboard.press('Enter');
  await expect(page.locator('.hud-progress')).toHaveText('Lvl 1 · 0 defeated');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  for (const scale of ['Automatic', '100%'])
    await page.getByRole('button', { name: `Render scale ${scale}` }).click();
  for (let press = 0; press < 2; press++) await page.getByRole('button', { name: 'Particles' }).click();
  for (const name of ['FPS readout', 'Screen shake', 'Mute'])
    await page.getByRole('switch', { name }).click();
  await expect
    .poll(async () => (await game.stored()).settings)
    .toMatchObject({ version: 1, effectsVolume: 0.6, shake: false, muted: true });

  await game.open('?seed=abc');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(page.locator('canvas')).toHaveAttribute('width', '960');
  await expect(page.locator('.fps')).toHaveText(/^[1-9]\d* FPS$/);
  expect(await game.advance(10_000)).toMatchObject({ counts: { particles: 0 } });

  await game.open('?lang=pl&seed=other');
  await expect(page.locator('.hud-progress')).toHaveText('Lvl 1 · 0 pokonanych');
  expect((await game.stored()).settings.language).toBe('en');
  await page.goto(`${process.env.SITE_URL}?lang=de`);
  await expect(page.getByRole('alert')).toContainText(/„lang”.*„de”.*pl, en/);
});

test('a key is rebound, Shift too, and keys that the browser needs are refused', async ({ page, game }) => {
  await game.openPaused();
  await game.openMenu('Klawisze');
  await game.button('W górę: W').click();
  await page.keyboard.press('Control');
  await expect(page.getByText('Tego klawisza potrzebuje')).toBeVisible();
  await page.keyboard.press('i');
  await game.button('W dół: S').click();
  await page.keyboard.press('ShiftLeft');
  await expect(game.button('W dół: Shift Left')).toBeVisible();
  await expect(page.getByText('zastąpi go tam S.')).toBeVisible();
  await expect
    .poll(async () => (await game.stored()).settings?.keys.down)
    .toEqual(['ShiftLeft', 'ArrowDown']);

  await game.open();
  for (const [key, moved] of [
    ['w', 0],
    ['i', -25],
    ['ShiftLeft', 25],
    ['ArrowDown', 25],
  ]) {
    await page.keyboard.down(key);
    expect(await game.walk(10)).toEqual([0, moved]);
    await page.keyboard.up(key);
  }
});

test('the menu enters and leaves fullscreen', async ({ page, game }) => {
  await game.openPaused();
  await game.openMenu('Pełny ekran');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  await game.button('Zamknij pełny ekran').click();
  await expect(game.button('Pełny ekran')).toBeVisible();
});

test('each card shows its value before and after', async ({ page, game }) => {
  await game.stage();
  await game.levelUp();
  for (const [offer, changes] of [
    [
      ['scythe', 'circle', 'strike'],
      ['16 → 26', '80 → 135', '1,82/s → 2,22/s'],
    ],
    [
      ['skin', 'boots', 'split'],
      ['8 → 5', '150 → 186', '280 → 360'],
    ],
  ]) {
    await page.evaluate((cards) => {
      world.offer = cards;
      cryptShuffle.draw();
    }, offer);
    await expect(page.locator('.card-change')).toHaveText(changes);
  }
});

test('game over shows the time, the build, a chart, the records and a link to the seed', async ({
  page,
  game,
}) => {
  await game.stage({ seed: 'a <b>&c' });
  await game.advance(660);
  await game.levelUp();
  const card = await page.locator('.card-name').first().textContent();
  await page.keyboard.press('1');
  await game.die();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Czas 0:11 rekord: 0:11');
  await expect(dialog.getByRole('listitem')).toHaveText(`${card} ×1`);
  expect((await dialog.locator('polyline').first().getAttribute('points')).split(' ')).toHaveLength(13);
  expect(new URL(await dialog.getByRole('textbox').inputValue()).searchParams.get('seed')).toBe('a <b>&c');

  await game.button('Nowy run').click();
  await game.advance(800);
  await game.die();
  await expect(dialog).toContainText(/Poziom 1\s+rekord: 2.*Czas 0:13\s+nowy rekord!/s);
});

test.describe('with a gamepad', () => {
  const [A, B, START, DOWN, LEFT, RIGHT] = [0, 1, 9, 13, 14, 15];

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.pad = {
        connected: true,
        axes: [0.12, -0.08],
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      };
      navigator.getGamepads = () => [null, window.pad, null];
      window.twoFrames = () =>
        new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }),
  );

  const press = (page, ...buttons) =>
    page.evaluate(async (list) => {
      for (const [button, pressed] of list.flatMap((index) => [
        [index, true],
        [index, false],
      ])) {
        pad.buttons[button].pressed = pressed;
        await twoFrames();
      }
    }, buttons);

  test('a worn stick does not drift, a pushed one walks, and unplugging pauses', async ({ page, game }) => {
    await game.stage();
    for (const [axes, moved] of [
      [
        [0.12, -0.08],
        [0, 0],
      ],
      [[Number.NaN], [0, 0]],
      [
        [0, 1],
        [0, 150],
      ],
      [
        [-0.6, 0],
        [-74, 0],
      ],
    ]) {
      await page.evaluate((given) => Object.assign(pad, { axes: given }) && twoFrames(), axes);
      expect(await game.walk(60)).toEqual(moved);
    }
    await page.evaluate(() => {
      window.pad = null;
      dispatchEvent(new Event('gamepaddisconnected'));
      return twoFrames();
    });
    await expect(title(page)).toHaveText('Pauza');
    expect(await game.walk(10)).toEqual([0, 0]);
  });

  test('the gamepad works the pause menu, a slider, the cards and the last screen', async ({
    page,
    game,
  }) => {
    await game.stage();
    await press(page, START, DOWN, A, DOWN, LEFT, LEFT);
    await expect(page.getByRole('slider', { name: 'Głośność efektów' })).toHaveValue('50');
    await press(page, B, START);
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await game.levelUp();
    const offer = await page.evaluate(() => world.offer);
    await press(page, RIGHT, A);
    expect(await page.evaluate(() => world.build)).toEqual([offer[1]]);
    await game.die();
    await press(page, A);
    await expect(page.locator('.hud-run')).toContainText('Run 2');
  });
});

for (const viewport of [PHONE.viewport, { width: 844, height: 320 }, { width: 320, height: 568 }]) {
  test.describe(`by touch at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test('the menus work, and neither a double tap nor a drag moves the page', async ({ page, game }) => {
      await game.stage();
      const middle = { x: viewport.width / 2, y: viewport.height / 2 };
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(middle.x, middle.y);
      await game.touch('touchStart', middle);
      await game.touch('touchMove', { ...middle, y: viewport.height - 5 });
      await game.touch('touchEnd');
      expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);

      const thumb = { id: 1, ...(await centreOf(page.locator('.joystick'))) };
      const finger = { id: 2, ...(await centreOf(game.button('Pauza'))) };
      await game.touch('touchStart', thumb);
      await game.touch('touchStart', thumb, finger);
      await game.touch('touchEnd');
      await expect(game.button('Wznów')).toBeInViewport({ ratio: 1 });
      await game.button('Ustawienia').tap();
      await page.getByRole('switch', { name: 'Licznik FPS' }).tap();
      await game.button('Wróć').tap();
      await game.button('Wznów').tap();
      await expect(page.locator('.fps')).toBeVisible();

      await game.die();
      await expect(game.button('Nowy run')).toBeInViewport({ ratio: 1 });
      await game.button('Menu').tap();
      await game.button('Wróć').tap();
      // The two buttons lie on the same spot, so a quick second tap would be ignored as half of a double tap.
      await game.settle();
      await game.tap(game.button('Nowy run'));
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the pause button opens the menu over a choice, and closes it again', async ({ page, game }) => {
    await game.stage();
    await game.levelUp();
    const { x, y } = await centreOf(page.locator('.pause-button'));
    await page.touchscreen.tap(x, y);
    await expect(game.button('Wznów')).toBeVisible();
    await game.settle();
    await game.tap({ x, y });
    await expect(game.button('Wznów')).toHaveCount(0);
    expect((await game.inspect()).phase).toBe('levelUp');
  });
});

test("the chart's legend gives 0 for a figure that never rose", async ({ page, game }) => {
  await game.stage();
  await game.die();
  await expect(page.locator('.run-chart')).toContainText('pokonani 0');
});

test("links keep the address's language, hints follow the keys, and a game's own keys are not for binding", async ({
  page,
  game,
}) => {
  await game.openPaused('?lang=en');
  await game.openMenu();
  await page.getByRole('link', { name: 'Grimoire' }).click();
  await game.button('Open the book').click();
  await game.openMenu('Keys');
  await game.button('Up: W').click();
  await page.keyboard.press('b');
  await expect(page.getByText('the game needs that key')).toBeVisible();
  await page.keyboard.press('i');
  await expect(page.getByText('“Aim up” now has the key W.')).toBeVisible();
  await expect(page.getByText('IASD moves, the mouse or WJKL casts, Shift or Space dashes')).toBeAttached();
  await game.button('Back').click();
  await page.getByRole('link', { name: 'Crypt Shuffle' }).click();
  await expect(page.getByText('IASD / arrows')).toBeVisible();
});
