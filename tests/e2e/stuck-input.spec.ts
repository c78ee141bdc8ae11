/** A key or a stick must not stay held after its release, and no input may appear by itself. */

import { appText } from '../../src/app/text/app-text.ts';
import { centreOf, expect, fixture, test } from './fixtures.ts';

async function begin(game, id) {
  await game.stageCompanion(id);
  await game.page.keyboard.press('Enter');
  if (id !== 'bit') return;
  await game.settle();
  await game.button('Get up').click();
}

test("the browser's menu, which takes the release of a key, pauses and lets the key go", async ({
  game,
  page,
}) => {
  await game.stage();
  await page.keyboard.down('w');
  await page.mouse.click(600, 200, { button: 'right' });
  await expect(game.button('Wznów')).toBeVisible();
  expect(await game.walk(10)).toEqual([0, 0]);
});

test('a right click that dashes leaves a held key held', async ({ game, page }) => {
  await begin(game, 'bit');
  await page.keyboard.down('d');
  await page.mouse.click(600, 200, { button: 'right' });
  await game.advance(20);
  expect([await game.walk(10), await page.getByRole('dialog').count()]).toEqual([[11, 0], 0]);
});

test('a mouse button that was let go out of sight stops steering and firing at the next move', async ({
  game,
  page,
}) => {
  const moveWithNoButton = (x, y) =>
    game.devtoolsSend('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y, buttons: 0 });
  await game.stage();
  const { x, y } = await centreOf(page.locator('.joystick'));
  await page.mouse.move(x + 50, y);
  await page.mouse.down();
  expect(await game.walk(10)).toEqual([25, 0]);
  await moveWithNoButton(x + 60, y);
  expect(await game.walk(10)).toEqual([0, 0]);
  await page.mouse.up();

  await begin(game, 'bit');
  await page.mouse.down();
  expect((await game.advance(1)).counts.shots).toBe(1);
  await moveWithNoButton(700, 300);
  expect((await game.advance(100)).counts.shots).toBe(0);
});

for (const id of ['bit', 'grimoire']) {
  test(`${id} is aimed by keyboard alone, and an unmapped pad's resting trigger fires nothing`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.getGamepads = () => [{ connected: true, mapping: '', axes: [0, 0, -1, 0], buttons: [] }];
    });
    await begin(game, id);
    await expect(page.getByText('IJKL')).toBeVisible();
    expect((await game.advance(30)).counts.shots).toBe(0);
    await game.hold(['i', 'j']);
    await game.advance(2);
    const [x, y] = await page.evaluate(() => [
      world.shots.columns.directionX[0],
      world.shots.columns.directionY[0],
    ]);
    expect([x, y]).toEqual([expect.closeTo(-Math.SQRT1_2, 1), expect.closeTo(-Math.SQRT1_2, 1)]);
  });
}

test('the screen is kept awake while time runs, and not in a pause', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () =>
      ++window.locks && Object.assign(new EventTarget(), { release: () => window.locks-- });
  });
  await game.open();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await page.evaluate(() => cryptShuffle.pause());
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("a replay's keys work after a click on the picture or the slider, and after keys with no job", async ({
  game,
  page,
}) => {
  await game.openPaused();
  await game.openMenu('Powtórki i dane');
  await game.watch('Otwórz powtórkę', fixture('replay-v1.json'));
  for (const disturb of [
    () => page.mouse.click(600, 200),
    () => page.getByRole('slider').click(),
    () => page.keyboard.press('x'),
  ]) {
    await expect(game.button('Pauza')).toBeVisible();
    await disturb();
    await page.keyboard.press('Space');
    await expect(game.button('Odtwórz')).toBeVisible();
    const from = Number(await page.getByRole('slider').inputValue());
    await page.keyboard.press('ArrowRight');
    await expect.poll(async () => (await game.inspect()).tick).toBe(from + 300);
    await page.keyboard.press('Space');
  }
});

test('in a fight of Typerogue, Backspace still erases after Home or an arrow', async ({ game, page }) => {
  await game.stageCompanion('typerogue');
  await game.button('New run').click();
  for (const key of ['1', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await game.advance(62);
  const word = await page.evaluate(() => world.fight.words[0].text);
  for (const key of [word[0], word[1], 'Home', 'ArrowLeft', 'Backspace']) await page.keyboard.press(key);
  await game.advance(1);
  expect(await page.evaluate(() => world.fight.typed)).toBe(word[0]);
});

test("Crypt Shuffle's Keys page never names a control of another game", async ({ game, page }) => {
  await game.stage();
  await game.openMenu('Klawisze');
  await game.button('W górę: W').click();
  await page.keyboard.press('Space');
  await expect(page.getByText('zastąpi go tam W')).toBeVisible();
  const { dash, aimUp, aimLeft, aimDown, aimRight } = appText().controls;
  for (const name of [dash, aimUp, aimLeft, aimDown, aimRight])
    await expect(page.getByText(name)).toHaveCount(0);
});
