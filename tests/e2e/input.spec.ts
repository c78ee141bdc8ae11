import { centreOf, expect, PHONE, test } from './fixtures.ts';

const build = (page) => page.evaluate(() => world.build);
const offer = (page) => page.evaluate(() => world.offer);

test('WASD and the arrows move, diagonals are normalised, and opposite keys cancel', async ({
  page,
  game,
}) => {
  await game.stage({ setup: { invulnerable: true } });
  for (const [keys, expected] of [
    [['w'], [0, -150]],
    [['a'], [-150, 0]],
    [['s'], [0, 150]],
    [['d'], [150, 0]],
    [
      ['ArrowUp', 'ArrowLeft'],
      [-106, -106],
    ],
    [
      ['ArrowDown', 'ArrowRight', 'd'],
      [106, 106],
    ],
    [
      ['a', 'ArrowRight'],
      [0, 0],
    ],
  ]) {
    for (const key of keys) await page.keyboard.down(key);
    expect(await game.walk(60)).toEqual(expected);
    for (const key of keys) await page.keyboard.up(key);
  }
});

test('the joystick follows the mouse, beyond its rim too, and centres on release', async ({ page, game }) => {
  await game.openPaused();
  const { x, y } = await centreOf(page.locator('.joystick'));
  expect(x < 200 && y > 520).toBe(true);
  await page.mouse.move(x, y);
  await page.mouse.down();
  expect(await game.walk(10)).toEqual([0, 0]);
  await page.mouse.move(x + 400, y - 300);
  expect(await game.walk(60)).toEqual([120, -90]);
  await page.mouse.up();
  expect(await game.walk(10)).toEqual([0, 0]);
});

for (const [name, keys, card] of [
  ['1', ['1'], 0],
  ['2', ['2'], 1],
  ['3 on the keypad', ['Numpad3'], 2],
  ['Enter', ['Enter'], 0],
  ['Right and Enter', ['ArrowRight', 'Enter'], 1],
  ['Left, which wraps, and Enter', ['ArrowLeft', 'Enter'], 2],
  ['Tab, which stays in the dialog, and Enter', ['Tab', 'Tab', 'Tab', 'Tab', 'Enter'], 1],
  ['a digit, after keys that do nothing', ['4', 'Escape', 'Escape', '2'], 1],
]) {
  test(`a card is picked by ${name}`, async ({ page, game }) => {
    await game.stage();
    await game.levelUp();
    const cards = await offer(page);
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await build(page)).toEqual([cards[card]]);
  });
}

test('Enter takes the card under the mouse, and hovering washes out no other', async ({ page, game }) => {
  await game.stage();
  await game.levelUp();
  const cards = await offer(page);
  const before = (await game.pixels()).at(720, 345);
  await page.getByRole('dialog').getByRole('button').nth(2).hover();
  await game.settle();
  expect((await game.pixels()).at(720, 345)[2]).toBeLessThan(before[2] + 25);
  await page.keyboard.press('Enter');
  expect(await build(page)).toEqual([cards[2]]);
});

test('a key whose release may be lost, to Command or to another window, is let go', async ({
  page,
  game,
}) => {
  await game.stage();
  await page.keyboard.down('d');
  await page.keyboard.press('Meta');
  expect(await game.walk(10)).toEqual([0, 0]);
  await page.keyboard.down('s');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.button('Wznów').click();
  expect(await game.walk(10)).toEqual([0, 0]);
});

test('the keyboard still picks after a stray click outside the dialog', async ({ page, game }) => {
  await game.stage();
  await game.levelUp();
  await page.mouse.click(20, 300);
  await page.keyboard.press('Enter');
  expect(await build(page)).toHaveLength(1);
});

test('a press that began before a dialog opened picks nothing, and a fresh one picks once', async ({
  page,
  game,
}) => {
  await game.stage();
  await page.mouse.move(640, 420);
  await page.mouse.down();
  await page.keyboard.down('Enter');
  await game.levelUp(32);
  await game.settle('afterPresses');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.mouse.up();
  expect(await build(page)).toEqual([]);

  await page.mouse.click(640, 420);
  await expect(page.getByRole('heading')).toHaveText('Poziom 3');
  expect(await build(page)).toHaveLength(1);
  await game.settle('afterPresses');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.evaluate(() => [world.level, world.xp])).toEqual([3, 1]);
});

test('a click 100 ms after a dialog opens picks nothing, and a click at 400 ms picks a card', async ({
  page,
  game,
}) => {
  await game.stage();
  await game.clock.stop();
  await page.evaluate(() => (world.xp = 12));
  await game.advance(1);
  await expect(page.getByRole('dialog')).toBeVisible();
  await game.clock.pass(100);
  await page.mouse.click(640, 420);
  expect(await build(page)).toEqual([]);
  await game.clock.pass(300);
  await page.mouse.click(640, 420);
  expect(await build(page)).toHaveLength(1);
});

test('a key held through a pick moves on the first tick, and one released inside it does not', async ({
  page,
  game,
}) => {
  await game.stage();
  await page.keyboard.down('d');
  await page.keyboard.down('s');
  await game.levelUp();
  await page.keyboard.up('s');
  await page.keyboard.press('1');
  expect(await game.walk(2)).toEqual([5, 0]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the stick follows a finger, centres when the touch is cancelled, and works again', async ({
    page,
    game,
  }) => {
    await game.openPaused();
    const { x, y } = await centreOf(page.locator('.joystick'));
    await game.touch('touchStart', { x, y });
    await game.touch('touchMove', { x, y: y - 120 });
    await expect.poll(() => game.walk(4)).toEqual([0, -10]);
    await game.touch('touchCancel');
    expect(await game.walk(10)).toEqual([0, 0]);
    await game.touch('touchStart', { x: x + 55, y });
    expect(await game.walk(60)).toEqual([150, 0]);
  });

  test('a tap picks a card', async ({ page, game }) => {
    await game.stage();
    await game.levelUp();
    const cards = await offer(page);
    await page.getByRole('dialog').getByRole('button').nth(2).tap();
    expect(await build(page)).toEqual([cards[2]]);
  });

  test('a second finger takes a card while the first holds the stick', async ({ page, game }) => {
    await game.stage();
    const stick = await centreOf(page.locator('.joystick'));
    const thumb = { id: 1, x: stick.x + 55, y: stick.y };
    await game.touch('touchStart', thumb);
    await game.levelUp();
    const finger = { id: 2, ...(await centreOf(page.getByRole('dialog').getByRole('button').first())) };
    await game.touch('touchStart', thumb, finger);
    await game.touch('touchEnd', finger);
    expect(await build(page)).toHaveLength(1);
    expect(await game.walk(60)).toEqual([Math.round(await page.evaluate(() => world.stats.speed)), 0]);
  });
});
